package hw5.cli;

import static hw5.CommandResult.runHw5;
import static hw5.PropertyRunner.checkProperty;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hw5.CommandResult;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the handouts and answer keys that {@code walk} generates. */
class HandoutTest {
  @TempDir Path temporaryDirectory;

  /** Expected values simulate a student who uses hw5.py's formulas with five decimal places. */
  @Test
  void generatesInstructiveWorksheetWithEveryEventAndReproducibleValues() {
    checkProperty(
        150,
        random -> {
          double windowWidth = random.chooseOne(0.05, 0.037);
          String options =
              random.recordInput("--seed " + random.nextLong() + " --window " + windowWidth);
          List<List<String>> rows =
              runHw5("walk --instructive --format tsv " + options).parseRows();
          Set<String> stepEvents = new HashSet<>();
          BigDecimal v = new BigDecimal("0.10000");
          for (List<String> row : rows) {
            BigDecimal unreflectedProposal =
                v.add(
                    new BigDecimal(row.get(2))
                        .subtract(new BigDecimal("0.5"))
                        .multiply(BigDecimal.valueOf(windowWidth)));
            double logR =
                computeReferenceLogKernel(unreflectedProposal.abs()) - computeReferenceLogKernel(v);
            double logU2 = Double.parseDouble(row.get(5));
            assertThat(new BigDecimal(row.get(1))).isEqualByComparingTo(v);
            assertThat(new BigDecimal(row.get(3))).isEqualByComparingTo(unreflectedProposal.abs());
            assertThat(Double.parseDouble(row.get(4))).isCloseTo(logR, within(1.001e-5));
            assertThat(Math.abs(logR - logU2)).isGreaterThan(0.05);
            stepEvents.add(unreflectedProposal.signum() < 0 ? "reflection" : "");
            stepEvents.add(logU2 >= logR ? "rejection" : logR < 0 ? "downhill" : "");
            v = logU2 < logR ? unreflectedProposal.abs() : v;
          }
          assertThat(rows).hasSize(15);
          assertThat(stepEvents).contains("reflection", "rejection", "downhill");
        });
  }

  @ParameterizedTest
  @CsvSource({
    "--sites 32 --differences 0 --start 0 --window 1e-9, a rejection",
    "--sites 1e9 --differences 0 --start 0, an accepted downhill move",
    "--start 0.01 --steps 1, together; increase --steps"
  })
  void reportsEventThatModelCannotProduce(String options, String expectedMessage) {
    runHw5("walk --instructive " + options).assertRejected(expectedMessage);
  }

  @Test
  void omitsReflectionWhenModeIsFarFromZero() {
    CommandResult result =
        runHw5("walk --instructive --seed 1 --sites 896 --differences 80 --rate 10 --explain");
    assertThat(result.stdout())
        .contains("reject, and stay")
        .containsPattern("downhill.*\\n.*accept, and move")
        .doesNotContain("reflect it");
    assertThat(result.stderr()).contains("too far from v = 0 for a reflection").hasLineCount(1);
    assertThat(result.exitStatus()).isZero();
  }

  @Test
  void reproducesReleasedWorksheetFromSeed() throws IOException {
    assertThat(runHw5("walk --instructive --seed 2027 --format csv").requireSuccess().lines())
        .containsExactlyElementsOf(
            Files.readAllLines(
                Path.of("src/test/resources/hw5/cli/returns/keys/instructive-2027.csv")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " --blank", " --format html", " --blank --format html"})
  void printsDeviateSourceOnHandoutAndAnswerKey(String options) throws IOException {
    Path deviateFile = Files.writeString(temporaryDirectory.resolve("ada.csv"), "u1,u2\n0.5,0.5\n");
    assertThat(runHw5("walk --seed 41" + options).requireSuccess())
        .contains("seed 41")
        .doesNotContain("instructive");
    assertThat(runHw5("walk --seed 41 --instructive" + options).requireSuccess())
        .contains("seed 41, instructive");
    assertThat(runHw5("walk" + options + " --deviates", deviateFile).requireSuccess())
        .contains("ada.csv")
        .doesNotContain(temporaryDirectory.toString());
  }

  @Test
  void findsInstructiveWorksheetWithLowProbability() {
    assertThat(runHw5("walk --instructive --seed 1 --start 0.25 --explain").requireSuccess())
        .contains("reflect it");
    assertThat(runHw5("walk --instructive --seed 1 --steps 6 --explain").requireSuccess())
        .contains("reflect it");
  }

  @Test
  void printsSettingsOnTextHandoutAndGradesFilledCopy() throws IOException {
    List<String> handoutLines =
        runHw5("walk --seed 5 --rate 10 --start 0.2 --window 0.1 --blank")
            .requireSuccess()
            .lines()
            .toList();
    List<String> answerKeyLines =
        runHw5("walk --seed 5 --rate 10 --start 0.2 --window 0.1")
            .requireSuccess()
            .lines()
            .dropWhile(line -> !line.startsWith("iteration"))
            .toList();
    assertThat(String.join("\n", handoutLines))
        .contains(
            "gorilla    GAAGTCCTTGAGAAATAAACTGCACACACTGG", "rate 10", "start 0.2, window 0.1");
    int headerIndex = handoutLines.indexOf(answerKeyLines.get(0));
    assertThat(headerIndex).isPositive();
    List<String> submissionLines = new ArrayList<>(handoutLines.subList(0, headerIndex));
    submissionLines.addAll(answerKeyLines.subList(0, 6));
    submissionLines.addAll(handoutLines.subList(headerIndex + 6, handoutLines.size()));
    assertThat(
            runHw5(
                    "check --rate 10 --start 0.2 --window 0.1",
                    Files.write(temporaryDirectory.resolve("mine.txt"), submissionLines))
                .stdout())
        .endsWith("\n  blank cells: 40, starting at row 6, v\n  10 of 30 points (33.3%)\n");
  }

  @Test
  void acceptsRangesInRevealOption() {
    assertThat(runHw5("walk --seed 5 --reveal 1-3,8").requireSuccess())
        .isEqualTo(runHw5("walk --seed 5 --reveal 1,2,3,8").requireSuccess());
    runHw5("walk --reveal 3-1").assertRejected("--reveal", "from 3");
    runHw5("walk --reveal 14-16").assertRejected("--reveal", "[1, 15]");
  }

  /** The step is the homework's example of a reflection. */
  @Test
  void showsTitleAndReflectionsInHtmlAnswerKey() {
    String walkCommand = "walk --format html --start 0.0125 --u1 0.125 --u2 0.5";
    assertThat(runHw5(walkCommand).requireSuccess())
        .contains(
            "This is the answer key",
            "Name:",
            "GGACTCCTTGAG",
            "rate 100",
            "v = 0.0125",
            "v &#8722; 0.025 + u1 &#215; 0.05")
        .contains(
            "<td>1</td><td>0.01250</td><td>0.12500</td><td>0.00625<small>reflected</small></td><td>&#8722;0.56607</td><td>&#8722;0.69315</td><td>yes</td>");
    assertThat(runHw5(walkCommand + " --blank").requireSuccess())
        .contains(
            "<td>1</td><td>0.01250</td><td>0.12500</td><td></td><td></td><td>&#8722;0.69315</td><td></td>")
        .doesNotContain("key", "reflected", "0.00625");
    runHw5("--format html 0.05").assertRejected("not a format of this command");
  }

  @Test
  void writesSelfContainedHtmlWithEscapedTaxonNames() throws IOException {
    Path alignmentFile =
        Files.writeString(
            temporaryDirectory.resolve("pair"),
            "><script>x</script>\nACGT\n>{{start}}&é𝛙\nACGA\n");
    assertThat(runHw5("walk --seed 1 --format html --alignment", alignmentFile).requireSuccess())
        .contains("&lt;script&gt;", "{{start}}&amp;&#233;&#120537;")
        .matches("\\p{ASCII}*")
        .doesNotContain("<script", "http", "src=", "href=", "url(");
  }

  @Test
  void scalesPrecisionAndToleranceForNarrowWindow() throws IOException {
    String options = " --format csv --window 2e-6 --start 1e-6 --sites 3e9 --differences 3000";
    String answerKey = runHw5("walk --seed 5" + options).requireSuccess();
    // 1e-6 - 1e-6 + 0.38677 * 2e-6
    assertThat(answerKey).contains("\n1,0.000001000,0.38677,0.000000774,");
    Path submissionFile = temporaryDirectory.resolve("sheet");
    assertThat(
            runHw5("check" + options, Files.writeString(submissionFile, answerKey))
                .requireSuccess())
        .contains(",correct,");
    assertThat(
            runHw5(
                    "check" + options,
                    Files.writeString(
                        submissionFile, answerKey.replace("0.000000774", "0.000000747")))
                .stdout())
        .contains(",wrong,1,v_proposed,");
  }

  private static double computeReferenceLogKernel(BigDecimal edgeLength) {
    double v = edgeLength.doubleValue();
    double x = Math.exp(-4 * v / 3);
    return Math.rint(
            1e5
                * (2 * Math.log((1 - x) / 16)
                    + 30 * Math.log((1 + 3 * x) / 16)
                    + Math.log(100)
                    - 100 * v))
        / 1e5;
  }

  /**
   * The maximum rounding tolerance is 1/50 of the window width: 0.001 for the default window, and
   * 0.0001 for a width of 0.005.
   */
  @ParameterizedTest
  @CsvSource({
    "--blank, 5 decimals",
    "--blank --digits 4, 4 decimals",
    "--blank --digits 1, 3 decimals",
    "--blank --digits 1 --window 0.005, 4 decimals (3 for log(R))"
  })
  void printsRequiredDecimalPlacesOnHandout(String options, String expectedPrecision) {
    assertThat(runHw5("walk --seed 1 " + options).requireSuccess())
        .contains("work:  to " + expectedPrecision + "\n");
    assertThat(runHw5("walk --seed 1 --format html " + options).requireSuccess())
        .contains(">to " + expectedPrecision + "<");
  }

  @Test
  void insertsPageBreakBetweenConcatenatedHtmlWorksheets() {
    assertThat(runHw5("walk --seed 1 --format html").requireSuccess())
        .contains("table ~ header { break-before: page; }", "<body>\n<header>");
  }

  @ParameterizedTest
  @CsvSource({
    "--rate 10 --sites 900 --differences 80, hw5 --sites 900 --differences 80 --rate 10 V",
    "--rate 10, hw5 --rate 10 V",
    "--start 0.2, hw5 V"
  })
  void printsKernelCommandOnHandoutOfOtherModel(String options, String expectedCommand) {
    assertThat(runHw5("walk --seed 1 --blank " + options).requireSuccess())
        .contains("\nrun:   " + expectedCommand + "\n");
    assertThat(runHw5("walk --seed 1 --blank --format html " + options).requireSuccess())
        .contains("<code>" + expectedCommand + "</code>");
    assertThat(runHw5("walk --seed 1 --blank").requireSuccess()).doesNotContain("run:");
  }

  @Test
  void quotesTaxonNamesInKernelCommand() {
    assertThat(
            CommandResult.runWithInput(
                    ">it's;x\nACGTACGTA\n>b\nACGTACGAR\n", "walk --seed 1 --blank --alignment -")
                .requireSuccess())
        .contains("run:   hw5 --alignment FILE --taxa 'it'\\''s;x' b V\n");
  }
}
