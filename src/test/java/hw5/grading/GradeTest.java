package hw5.grading;

import static hw5.CommandResult.runHw5;
import static org.assertj.core.api.Assertions.assertThat;

import hw5.CommandResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests scoring. Expected points are counted from the grading rule in methods.md. The submissions
 * are modified copies of handed-in/key.csv.
 */
class GradeTest {
  private static final Path FIXTURE_DIRECTORY = Path.of("src/test/resources/hw5/cli/handed-in");
  private static final Path ANSWER_KEY_FILE = FIXTURE_DIRECTORY.resolve("key.csv");
  private static final Path HANDOUT_FILE = FIXTURE_DIRECTORY.resolve("handout.csv");

  private final String answerKey = Files.readString(ANSWER_KEY_FILE);

  GradeTest() throws IOException {}

  /** Row 4 is 4,0.09605,0.14980,0.07854,1.88095,-1.26047,yes; its unrounded log(R) is 1.880949. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
              0.09606,0.14980,0.07855,1.88095,-1.26047,yes | 30 0 0
              0.09605,0.14980,0.07856,1.88095,-1.26047,yes | 29 1 0
              0.09605,0.14980,0.079,1.88095,-1.26047,yes   | 30 0 0
              0.09605,0.14980,0.08,1.88095,-1.26047,yes    | 29 1 0
              0.09605,0.14980,0.07854,1.88281,-1.26047,yes | 30 0 0
              0.09605,0.14980,0.07854,1.88351,-1.26047,yes | 29 1 0
              0.09605,0.14980,0.07854,1.86,-1.26047,yes    | 30 0 0
              0.09605,0.14980,0.07854,1.85,-1.26047,yes    | 29 1 0
              0.09605,0.14980,0.07854,2,-1.26047,yes       | 29 1 0
              0.09605,0.15,0.07854,1.88095,-1.26,yes       | 30 0 0
              0.09605,0.1,0.07854,1.88095,-1.26047,yes     | 29 1 0
              0.09605,0.14980,0.07854,1.88095,-1.62047,yes | 29 1 0
              0.09605,?,0.07854,1.88095,,yes               | 30 0 0
              0.09605,0.14980,,1.88095,-1.26047,yes        | 29 0 1
              ,0.14980,0.07854,1.88095,-1.26047,yes        | 30 0 0
          same,0.14980,0.07854,1.88351,-1.26047,yes    | 29 1 0
          ,0.14980,,1.88095,-1.26047,yes               | 29 0 1
          0.09705,0.14980,,1.88095,-1.26047,yes        | 28 1 1
          ,0.14980,,,-1.26047,no                       | 28 0 2
          0.09605,0.14980,,,-1.26047,no                | 28 1 1
              0.09605,0.14980,0.07854,1.88095,-1.26047,    | 29 0 1
              0.09605,0.14980,-0.07854,1.88095,-1.26047,yes | 28 2 0
              0.09605,0.14980,-0.07854,,-1.26047,yes       | 28 1 1
              0.09605,0.14980,0.09605,0,-1.26047,yes       | 28 2 0
              0.09605,0.14980,0.10547,-1.03996,-1.26047,yes | 28 2 0
          """)
  void awardsTwoPointsPerStep(String row, String expectedPointCounts) {
    String submission = answerKey.replace("0.09605,0.14980,0.07854,1.88095,-1.26047,yes", row);

    assertThat(computePointCounts(submission, ANSWER_KEY_FILE)).isEqualTo(expectedPointCounts);
  }

  /** Row 3 follows an acceptance. */
  @ParameterizedTest
  @CsvSource({"'', 0.10547, 29 0 1", "same, 0.10547, 29 0 1", "'', '', 28 0 2"})
  void requiresVAfterAcceptedStep(String v, String proposedV, String expectedPointCounts) {
    String row = String.join(",", v, "0.68840", proposedV);
    assertThat(
            computePointCounts(answerKey.replace("0.09605,0.68840,0.10547", row), ANSWER_KEY_FILE))
        .isEqualTo(expectedPointCounts);
  }

  /** exp(-1.26047) = 0.28352. */
  @ParameterizedTest
  @CsvSource({"0.28352, 2 0", "0.28532, 1 1"})
  void deductsDecisionPointForMiscopiedU2(String u2, String expectedCorrectAndIncorrect) {
    String submission = "iteration,v,v',log(R),u2,Accept?\n4,,0.07854,1.88095," + u2 + ",yes";

    assertThat(computePointCounts(submission, ANSWER_KEY_FILE))
        .isEqualTo(expectedCorrectAndIncorrect + " 28");
  }

  @Test
  void excludesPrefilledRowsFromScore() {
    assertThat(computePointCounts(answerKey, HANDOUT_FILE)).isEqualTo("24 0 0");
    assertThat(
            computePointCounts(
                answerKey.replace("0.43405", "9").replaceAll("\n8,.*", ""), HANDOUT_FILE))
        .isEqualTo("24 0 0");
    assertThat(computePointCounts(answerKey.replace("1.88095", "9"), HANDOUT_FILE))
        .isEqualTo("23 1 0");
    assertThat(runHw5("check --steps 3 --deviates", HANDOUT_FILE, ANSWER_KEY_FILE).requireSuccess())
        .contains("correct through row 3");
    runHw5("check --steps 2 --deviates", HANDOUT_FILE, ANSWER_KEY_FILE)
        .assertRejected("--steps 2 covers only prefilled rows; set it to at least 3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0.01465,0.03540,-0.95523,no  | its one row is correct
          0.01456,0.03531,-0.95,no     | wrote 0.01456, should be 0.01465
          0.03554,0.05629,-1.79,no     | stayed-after-acceptance
          0.01465,0.03540,-0.95523,yes | wrote yes, should be no
          """)
  void gradesSingleNumberedRowFromAnswerKeyV(String row, String expectedFeedback) {
    String feedbackWithHandout =
        CommandResult.runWithInput(
                "step,v,v',log(R),Accept?\n11," + row, "check - --deviates", HANDOUT_FILE)
            .stdout();

    assertThat(
            CommandResult.runWithInput(
                    "step,v,v',log(R),Accept?\n11," + row, "check - --deviates", ANSWER_KEY_FILE)
                .stdout())
        .contains(expectedFeedback);
    assertThat(feedbackWithHandout.contains("wrong"))
        .isNotEqualTo(expectedFeedback.endsWith("correct"));
  }

  @Test
  void reportsFullScoreOnlyForCorrectSubmission() {
    String submission =
        runHw5("walk --seed 1 --steps 2000 --format csv")
            .requireSuccess()
            .replaceFirst("1,0.10000", "1,");

    assertThat(CommandResult.runWithInput(submission, "check --grades --format csv -").stdout())
        .endsWith(",unfinished,3999,0,1,99.9,the deviates were not verified\n");
  }

  @Test
  void requiresRowsWithDeviatesWithoutAnswerKey() {
    assertThat(
            CommandResult.runWithInput(answerKey + "16,0.0172,,0.0078,,#NUM!,\n", "check -")
                .requireSuccess())
        .contains("through row 15");
    assertThat(CommandResult.runWithInput(answerKey + "16,,0.5,,,-1,\n", "check -").stdout())
        .contains("starting at row 16, v");
  }

  /** The expected log likelihood and log prior at the start value come from hw5.py. */
  @Test
  void reportsWrongFormulaOnceWithReferenceValues() {
    Path submissionFile = FIXTURE_DIRECTORY.resolve("31-same-sites.xlsx");

    assertThat(runHw5("check", submissionFile).stdout())
        .containsOnlyOnce("wrote -1.752563696,")
        .containsOnlyOnce("formula:")
        .contains("-54.24457", "-5.39483");
    assertThat(runHw5("check --format tsv", submissionFile).parseRows()).hasSize(1);
  }

  /** log(R) is about 1e-5 here, so a tolerance of 0.001 would accept an incorrect value. */
  @Test
  void reducesToleranceForSmallLogRatios() {
    String submissionTemplate = "v,u1,v',log(R),log(u2),Accept?\n0.1,0.75,0.1000005,%s,-1,yes";
    String checkCommand = "check --window 2e-6 --steps 1 -";

    assertThat(
            CommandResult.runWithInput(submissionTemplate.formatted("-0.00005514"), checkCommand)
                .requireSuccess())
        .contains("correct");
    assertThat(
            CommandResult.runWithInput(submissionTemplate.formatted("-0.00006514"), checkCommand)
                .stdout())
        .contains("should be -0.00005514");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--sites 1e12 --differences 1e10",
        "--window 1e-15",
        "--window 0.001 --start 0.0003",
        "--window 1e15",
        "--sites 9 --differences 0 --start 0",
        "--start 1e-7",
        "--rate 1e9"
      })
  void acceptsWalkOutputForExtremeModels(String modelOptions) {
    String submission =
        runHw5("walk --seed 3 --steps 300 --format csv " + modelOptions).requireSuccess();

    assertThat(CommandResult.runWithInput(submission, "check - " + modelOptions).stdout())
        .startsWith("-: correct through row 300\n");
  }

  /**
   * Grades {@code submission}, and returns its correct, incorrect and blank point counts, separated
   * by spaces.
   */
  private static String computePointCounts(String submission, Path deviateFile) {
    return String.join(
        " ",
        CommandResult.runWithInput(
                submission, "check - --grades --format tsv --deviates", deviateFile)
            .parseRows()
            .get(0)
            .subList(2, 5));
  }

  /**
   * From hw5.py, at v = 0.1 and v' = 0.1125: the log likelihoods differ by 0.14196, and the log
   * kernels are -59.63940 and -61.03136.
   */
  @ParameterizedTest
  @CsvSource({
    "0.5, -0.16696, no-prior",
    "100, 1.02334, divided-logs",
    "100, 0.97719, divided-logs",
    "100, -inf, other",
    "100, \u221e, other"
  })
  void classifiesRareVariantsOfMistakeTypes(String rate, String logR, String expectedMistakeType) {
    String submission = "v,u1,v',log(R),log(u2),Accept?\n0.1,0.75,0.1125," + logR + ",-9,yes";
    assertThat(
            CommandResult.runWithInput(submission, "check - --format tsv --rate " + rate)
                .parseRows())
        .containsExactly(List.of("'-", "wrong", "1", "log_R", expectedMistakeType));
  }

  /** At v = 0, the likelihood of two sequences that differ is 0. */
  @Test
  void expectsNegativeInfiniteLogRatioForZeroProposal() {
    String submissionTemplate = "v,u1,v',log(R),log(u2),Accept?\n0.025,0,0,%s,-1,no";
    String checkCommand = "check - --start 0.025 --steps 1";
    assertThat(
            CommandResult.runWithInput(submissionTemplate.formatted("-Inf"), checkCommand)
                .exitStatus())
        .isZero();
    assertThat(
            CommandResult.runWithInput(submissionTemplate.formatted("Inf"), checkCommand).stdout())
        .contains("wrong");
  }

  /**
   * log(R) is negated in rows 1 to 4. In the next {@code otherMistakeCount} rows, the iteration
   * number is added to it.
   */
  @ParameterizedTest
  @CsvSource({"3, reversed-ratio", "4, formula"})
  void requiresMistakeTypeToMatchMajorityOfFindings(
      int otherMistakeCount, String expectedMistakeType) {
    List<String> lines = new ArrayList<>(answerKey.lines().toList());
    for (int iteration = 1; iteration <= 4 + otherMistakeCount; iteration++) {
      String[] cells = lines.get(iteration).split(",", -1);
      double logR = Double.parseDouble(cells[4]);
      cells[4] = String.valueOf(iteration <= 4 ? -logR : logR + iteration);
      lines.set(iteration, String.join(",", cells));
    }
    assertThat(CommandResult.runWithInput(String.join("\n", lines), "check - --grades").stdout())
        .contains("row 1, log(R): " + expectedMistakeType);
  }

  @Test
  void awardsNoPointsForStartValueAndDecisionAlone() {
    String submission = "step,v,v',log(R),Accept?\n1,0.1,,,yes\n";
    assertThat(computePointCounts(submission, ANSWER_KEY_FILE)).isEqualTo("0 0 30");
  }

  @ParameterizedTest
  @CsvSource({"0, true", "9, false"})
  void distinguishesTwoMistakesFromOneThatCostsBothPoints(String logR, boolean isSingleMistake) {
    String submission = answerKey.replace("0.07854,1.88095", "0.09605," + logR);
    assertThat(
            CommandResult.runWithInput(submission, "check -")
                .stdout()
                .contains("in row 4, one mistake cost both"))
        .isEqualTo(isSingleMistake);
  }

  @Test
  void doesNotReportIncorrectSingleRowAsCorrect() {
    assertThat(
            CommandResult.runWithInput(
                    "step,v,v',log(R),Accept?\n4,0.09605,0.07854,9,yes",
                    "check - --deviates",
                    ANSWER_KEY_FILE)
                .stdout())
        .contains("row 4, log(R): wrote 9")
        .doesNotContain("is correct", "blank cells", "points", "%");
  }

  @Test
  void reportsBlankCellsOfSingleRowAndRowThatIsNotChecked() {
    String header = "step,v,v',log(R),Accept?\n";

    assertThat(
            CommandResult.runWithInput(
                    header + "4,0.09605,0.07854,,", "check - --deviates", HANDOUT_FILE)
                .stdout())
        .endsWith("  blank cells: 2, starting at row 4, log(R)\n");
    assertThat(
            CommandResult.runWithInput(
                    header + "2,0.1,0.09605,9,yes", "check - --deviates", HANDOUT_FILE)
                .stdout())
        .endsWith("not checked, because row 2 is prefilled or not required\n");
  }

  @Test
  void deductsIncorrectAndBlankPointsEqually() {
    String submission = answerKey.replace("1.88095", "9").replace("0.43405", "");
    assertThat(CommandResult.runWithInput(submission, "check --grades --format csv -").stdout())
        .contains(",wrong,28,1,1,93.3,");
  }

  /** Four mistakes are a majority of seven filled cells, but not of eight. */
  @ParameterizedTest
  @CsvSource({"8, formula", "9, other", "16, other"})
  void reportsFormulaMistakeOnlyForMajorityOfFilledCells(
      int lineCount, String expectedMistakeType) {
    String submission =
        answerKey
            .replace("-1.73757", "-1.93757")
            .replace("0.43405", "0.63405")
            .replace("-1.03996", "-1.53996")
            .replace("1.88095", "1.18095");
    String truncatedSubmission = String.join("\n", submission.lines().limit(lineCount).toList());
    assertThat(
            CommandResult.runWithInput(
                    truncatedSubmission, "check - --format tsv --deviates", ANSWER_KEY_FILE)
                .parseRows())
        .allMatch(row -> row.subList(3, 5).equals(List.of("log_R", expectedMistakeType)));
  }

  /**
   * If log(R) equals log(u2) and the decision is blank, the next v may be v or v'. If the decision
   * is filled, the next v must follow from it.
   */
  @ParameterizedTest
  @CsvSource({
    "'', 0.1, unfinished",
    "'', 0.1125, unfinished",
    "yes, 0.1125, unfinished",
    "no, 0.1125, wrong"
  })
  void acceptsEitherNextVAfterBlankDecisionAtTie(
      String decision, String nextV, String expectedVerdict) {
    String submission =
        "v,u1,v',log(R),log(u2),Accept?\n0.1,0.75,0.1125,-1.39,-1.39,%s\n%s,0.5,,,-1,"
            .formatted(decision, nextV);
    assertThat(CommandResult.runWithInput(submission, "check -").stdout())
        .startsWith("-: " + expectedVerdict);
  }
}
