package hw5.cli;

import static hw5.CommandResult.runHw5;
import static org.assertj.core.api.Assertions.assertThat;

import hw5.CommandResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WalkCommandTest {
  /** The answer key for the deviates of the course's 2022 worksheet. */
  static final Path ANSWER_KEY_FILE = Path.of("src/test/resources/hw5/cli/worksheets/key-2022.tsv");

  @TempDir Path temporaryDirectory;

  @Test
  void reproducesCourseAnswerKey() throws IOException {
    assertThat(runHw5("walk --format tsv --deviates", ANSWER_KEY_FILE).requireSuccess().lines())
        .containsExactlyElementsOf(Files.readAllLines(ANSWER_KEY_FILE));
    assertThat(runHw5("walk --deviates", ANSWER_KEY_FILE).requireSuccess())
        .endsWith("final state is v = 0.03476\n");
  }

  /** Both proposals are examples from the homework. The expected log kernels come from mpmath. */
  @Test
  void computesSingleStepFromOptions() {
    assertThat(runHw5("walk --format tsv --u1 0.75 --log-u2 -1").parseRows())
        .containsExactly(
            List.of("1", "0.10000", "0.75000", "0.11250", "-1.39196", "-1.00000", "no"));
    assertThat(runHw5("walk --start 0.0125 --u1 0.125 --u2 0.5 --explain").requireSuccess())
        .contains(
            "from -0.01250 to 0.03750",
            "reflect it: v' = 0.00625",
            "-52.92445 - (-52.35839) = -0.56607",
            "accept, and move to 0.00625");
  }

  @Test
  void rejectsProposalWhenLogU2EqualsLogR() {
    assertThat(
            runHw5("walk --format csv --start 0.5 --window 0.25 --u1 0.5 --u2 1").requireSuccess())
        .contains(",no,");
  }

  /** Expected: SplitMix64 from seed 1, in Python. */
  @Test
  void generatesReferenceDeviatesFromSeed() {
    assertThat(runHw5("walk --seed 1 --steps 2 --blank --format csv").requireSuccess())
        .endsWith("\n1,0.10000,0.56656,,,-1.36956,\n2,,0.97100,,,-0.58763,\n");
  }

  @Test
  void reproducesWorksheetFromReportedSeedOrHandout() throws IOException {
    CommandResult firstResult = runHw5("walk");
    assertThat(
            runHw5("walk --seed " + firstResult.stderr().replaceAll("(?s).*--seed (\\d+).*", "$1"))
                .requireSuccess())
        .isEqualTo(firstResult.stdout());
    Path handoutFile =
        Files.writeString(
            temporaryDirectory.resolve("handout"),
            runHw5("walk --seed 5 --reveal 1,2,8").requireSuccess());
    assertThat(runHw5("walk --deviates", handoutFile).requireSuccess())
        .isEqualTo(runHw5("walk --seed 5").requireSuccess().replace("from seed 5", "from handout"));
  }

  @Test
  void acceptsU2InsteadOfLogU2() throws IOException {
    Path deviateFile =
        Files.writeString(temporaryDirectory.resolve("deviates"), "U2;U1\n0,5;0,75\n");
    assertThat(runHw5("walk --deviates", deviateFile).requireSuccess())
        .contains("0.11250", "-0.69315");
  }

  @Test
  void rejectsStepWithMissingDeviate() throws IOException {
    Path deviateFile = temporaryDirectory.resolve("deviates");
    runHw5(
            "walk --deviates",
            Files.writeString(deviateFile, "iteration,u1,u2\n1,0.5,0.5\n2,0.5,\n"))
        .assertRejected("row 2", "missing");
    runHw5(
            "walk --deviates",
            Files.writeString(deviateFile, "v,u1,v',u2\n0.1,,0.11,\n0.11,0.5,0.11,0.5\n"))
        .assertRejected("row 1", "missing");
    // A final row without deviates is not a step. Columns other than the deviates are not parsed.
    Files.writeString(deviateFile, "iteration,v,u1,v',u2\n1,0.1,0.75,oops,0.5\n2,0.1,,,\n");
    assertThat(runHw5("walk --format tsv --deviates", deviateFile).parseRows())
        .extracting(row -> row.get(3))
        .containsExactly("0.11250");
  }

  @Test
  void rejectsInvalidDeviatesAndOptions() throws IOException {
    Path deviateFile = temporaryDirectory.resolve("deviates");
    runHw5("walk --deviates", Files.writeString(deviateFile, "u1,u2\n0.5,0.5\n0.5,\n0.5,0.5"))
        .assertRejected("row 2", "missing");
    runHw5("walk --deviates", Files.writeString(deviateFile, "u1,u2\n0.5,0.5\n0.5,0\n"))
        .assertRejected("row 2", "between 0 and 1");
    runHw5("walk --seed 1 --deviates", deviateFile)
        .assertRejected("--seed and --deviates are mutually exclusive");
    runHw5("walk --u1 0.5").assertRejected("--log-u2");
    runHw5("walk --u1 1.5 --u2 0.5").assertRejected("--u1", "between 0 and 1");
    runHw5("walk --reveal 16").assertRejected("--reveal", "[1, 15]");
    runHw5("walk --start 0").assertRejected("--start");
    runHw5("walk --window 0").assertRejected("--window");
    runHw5("walk --explain --format csv").assertRejected("--explain");
  }

  /** Expected: the homework's first example, with mpmath's kernels. */
  @Test
  void roundsAllColumnsExceptDeviates() {
    assertThat(runHw5("walk --format csv --u1 0.75 --log-u2 -1 --digits 3").requireSuccess())
        .endsWith("\n1,0.100,0.75000,0.113,-1.392,-1.00000,no\n");
  }

  @Test
  void prefillsRowsListedInRevealOption() {
    assertThat(runHw5("walk --format tsv --reveal 2,8 --deviates", ANSWER_KEY_FILE).parseRows())
        .filteredOn(row -> !row.get(4).isEmpty())
        .extracting(row -> row.get(0) + " " + row.get(1))
        .containsExactly("2 0.10523", "8 0.08530");
  }

  /** Expected: hw5.py. */
  @Test
  void explainsLogKernelAsSumOfTerms() {
    assertThat(runHw5("walk --u1 0.75 --log-u2 -0.5 --explain").requireSuccess())
        .startsWith("Iteration 1:")
        .contains("at v:  -54.24457 + (-5.39483) = -59.63940");
  }

  /** Expected: the formula in Python gives -5.51354e-05. */
  @Test
  void addsDecimalPlacesForSmallValues() {
    assertThat(
            runHw5("walk --format tsv --window 2e-6 --u1 0.75 --u2 0.5").parseRows().get(0).get(4))
        .isEqualTo("-0.00005514");
    assertThat(
            runHw5("walk --format tsv --start 3e-6 --u1 0.75 --u2 0.5").parseRows().get(0).get(1))
        .isEqualTo("0.00000300");
  }

  @Test
  void limitsRevealOptionToStepCount() {
    assertThat(runHw5("walk --seed 1e0 --steps 2 --reveal 1-2 --format csv").requireSuccess())
        .isEqualTo(runHw5("walk --seed 1 --steps 2 --format csv").requireSuccess());
    runHw5("walk --seed 1 --steps 2 --reveal 3").assertRejected("row 3", "[1, 2]");
  }

  @Test
  void rejectsDeviateFileWithMissingU1() {
    CommandResult.runWithInput("u1,u2\n0.5,0.5\n,0.5\n", "walk --deviates -")
        .assertRejected("row 2", "missing");
  }

  @Test
  void appliesFileSizeLimitToStandardInput() {
    CommandResult.runWithInput("x".repeat(50_000_001), "walk --deviates -").assertRejected("50 MB");
  }

  /** R from the course's hw5.py: exp(-1.39196) = 0.249. The mode, 0.01525, is mpmath's. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--u1 0.75 --u2 0.5 | R = 0.25, so such a move is accepted 25 times in 100 | 0.10000: at its start (0.10000), and right of",
        "--u1 0.75 --u2 0.2 | R = 0.25 | 0.11250: right of its start (0.10000), and right of",
        "--u1 0.25 --u2 0.5 | uphill, which is always accepted | 0.08750: left of its start (0.10000), and right of",
        "--u1 0.5001 --u2 0.5 | nearly always accepted | 0.10001: right of its start (0.10000), and right of",
        "--u1 1 --u2 0.5 --window 1 | hardly ever accepted | 0.10000: at its start (0.10000), and right of",
        "--u1 0.5 --u2 0.5 --start 0.0078125 --window 0.0078125 | level | 0.00781: at its start (0.00781), and left of"
      })
  void explainsAcceptanceProbabilityAndFinalState(
      String stepOptions, String expectedInterpretation, String expectedFinalState) {
    String explanation = runHw5("walk --explain " + stepOptions).requireSuccess();
    // Append a rejected step: the summary is printed only for two or more steps, and the final
    // state is unchanged.
    String[] arguments = stepOptions.split(" ", -1);
    String samplerOptions = stepOptions.replaceFirst("--u1 \\S+ --u2 \\S+", "");
    String deviateCsv = "u1,u2\n" + arguments[1] + "," + arguments[3] + "\n0.5,1\n";
    assertThat(explanation)
        .contains(expectedInterpretation)
        .doesNotContain("It ended", "The robot accepted");
    assertThat(
            CommandResult.runWithInput(deviateCsv, "walk --explain --deviates -" + samplerOptions)
                .requireSuccess())
        .endsWith("The walk ended at " + expectedFinalState + " the posterior mode (0.01525).\n");
    assertThat(explanation.contains("counts the same v again as a sample"))
        .isEqualTo(explanation.contains("reject, and stay"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "log10(u2)",
        "log2(u2)",
        "-log(u2)",
        "\u2212ln u2",
        "log_10_u2",
        "log base 10 of u2"
      })
  void rejectsDeviateColumnWithOtherLogarithm(String header) {
    CommandResult.runWithInput("u1," + header + "\n0.75,-0.2\n", "walk --deviates -")
        .assertRejected("natural log", "column B");
  }

  @Test
  void explainsOnlyRevealedSteps() {
    String fullExplanation = runHw5("walk --seed 7 --explain").requireSuccess();
    String seventhStep =
        fullExplanation.substring(
            fullExplanation.indexOf("Iteration 7:"), fullExplanation.indexOf("Iteration 8:"));

    assertThat(runHw5("walk --seed 7 --explain --reveal 7").requireSuccess())
        .isEqualTo(seventhStep + runHw5("walk --seed 7 --reveal 7").requireSuccess());
  }
}
