package hw5;

import static hw5.CommandResult.runHw5;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Tests the root command. The expected output is that of the course's hw5.py and hw5.R. */
class Hw5Test {
  /** The output for v = 0.05. */
  private static final String EXPECTED_OUTPUT =
      """
      v                     =      0.05000
      log(likelihood)       =    -54.10377
      log(prior)            =     -0.39483
      log(posterior kernel) =    -54.49860
      """;

  @Test
  void ignoresInvisibleCharactersInArgumentsAndStandardInput() {
    String expected = runHw5("0.05 0.05").requireSuccess();
    assertThat(runHw5("\u202d0.05\u202c 0.0\u200b5").requireSuccess()).isEqualTo(expected);
    assertThat(
            CommandResult.runWithInput("\u200e 0.05\u202c \u2060\n0.0\ufeff5", "-")
                .requireSuccess())
        .isEqualTo(expected);
  }

  @Test
  void matchesOutputOfPythonScript() {
    assertThat(runHw5("0.05").requireSuccess()).isEqualTo(EXPECTED_OUTPUT);
    assertThat(runHw5("0.05 5e-2").requireSuccess()).isEqualTo(EXPECTED_OUTPUT + EXPECTED_OUTPUT);
    assertThat(runHw5("0.046051702").requireSuccess())
        .contains("log(prior)            =     -0.00000\n");
  }

  @Test
  void matchesOutputOfRScript() {
    assertThat(runHw5("--format r 0").requireSuccess())
        .isEqualTo(
            """
            edge_length           =      0.00000
            log(likelihood)       =         -Inf
            log(prior)            =      4.60517
            log(posterior kernel) =         -Inf
            """);
  }

  @Test
  void printsDelimitedTable() {
    assertThat(runHw5("0.05 --format CSV --digits 2 0").requireSuccess())
        .isEqualTo(
            """
            v,log_likelihood,log_prior,log_posterior_kernel
            0.05,-54.10,-0.39,-54.50
            0.00,-inf,4.61,-inf
            """);
  }

  @Test
  void skipsCommentsAndWhitespaceOnStandardInput() {
    String input = "\uFEFF# a grid\r\n\r\n 0.05\t0,05 # two\r.05#three\n5e-2";
    assertThat(CommandResult.runWithInput(input, "-").requireSuccess())
        .isEqualTo(EXPECTED_OUTPUT.repeat(4));
  }

  @Test
  void reportsInvalidLineAfterPrintingEarlierRows() {
    CommandResult result = CommandResult.runWithInput("0.05\r\n\r# note\noops\n0.05\n", "-");
    assertThat(result.stdout()).isEqualTo(EXPECTED_OUTPUT);
    assertThat(result.stderr()).contains("line 4", "'oops'").hasLineCount(1);
    assertThat(result.exitStatus()).isEqualTo(2);
  }

  @Test
  void validatesAllArgumentsBeforePrinting() {
    runHw5("--format tsv 0.05 -0.00625").assertRejected("reflects it to 0.00625");
    runHw5("\u22120,05").assertRejected("reflects it to 0.05");
    runHw5("-0,05").assertRejected("reflects it to 0.05");
    runHw5("0.05", "").assertRejected("'' is not a number");
    runHw5("1,000").assertRejected("write 1000 or 1");
    runHw5("0.05 -").assertRejected("either");
    runHw5("--digits 18 0.05").assertRejected("--digits", "0 to 17");
    runHw5("--format xml 0.05").assertRejected("text, r, tsv, csv");
    runHw5("@pom.xml").assertRejected("'@pom.xml' is not a number");
  }

  @Test
  void rejectsOverlongTokenWithTruncatedMessage() {
    CommandResult result = CommandResult.runWithInput("1".repeat(100_000), "-");
    result.assertRejected("line 1", "too long");
    assertThat(result.stderr()).hasSizeLessThan(200);
  }

  @Test
  void ignoresStandardInputWithoutArguments() {
    CommandResult.runWithInput("0.05\n", "").assertRejected("hw5 0.05", "--help");
  }

  @Test
  void printsEdgeLengthsInTableAtRoundTripPrecision() {
    assertThat(
            runHw5("--format tsv 1e-7 0.0500001 0.05 0.30000000000000004 1e-300 1234.5")
                .parseRows())
        .extracting(row -> row.get(0))
        .containsExactly(
            "0.0000001", "0.0500001", "0.05000", "0.30000000000000004", "1.0e-300", "1234.50000");
    assertThat(runHw5("--format tsv --digits 5 1e-7").parseRows().get(0)).startsWith("0.00000");
    assertThat(runHw5("1e-7").requireSuccess())
        .startsWith("v                     =      0.00000\n");
  }

  @Test
  void omitsOnlyHeaderWithNoHeaderOption() {
    assertThat(runHw5("--format csv --no-header 0.05").requireSuccess())
        .isEqualTo("0.05000,-54.10377,-0.39483,-54.49860\n");
    runHw5("--no-header 0.05").assertRejected("--format tsv or csv");
  }
}
