package hw5.cli;

import static hw5.CommandResult.runHw5;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import hw5.CommandResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckCommandTest {
  private static final Path FIXTURE_DIRECTORY = Path.of("src/test/resources/hw5/cli");

  @TempDir Path temporaryDirectory;

  @Test
  void reportsSubmittedValueExpectedValueAndMistakeType() throws IOException {
    Path submissionFile =
        Files.writeString(
            temporaryDirectory.resolve("mine.tsv"), readAnswerKey().replace("-1.26345", "1.26345"));
    CommandResult result = runHw5("check", submissionFile);
    assertThat(result.stdout())
        .contains("wrong", "row 3, log(R): wrote 1.26345, should be -1.26345", "reversed-ratio");
    assertThat(result.exitStatus()).isEqualTo(1);
    assertThat(runHw5("check", WalkCommandTest.ANSWER_KEY_FILE).requireSuccess())
        .contains(": correct");
  }

  @Test
  void gradesWholeDirectoryDespiteUnreadableFile() throws IOException {
    Path corruptWorkbook =
        Files.write(temporaryDirectory.resolve("a.xlsx"), new byte[] {'P', 'K', 3, 4, 20, 0});
    Path correctFile =
        Files.writeString(temporaryDirectory.resolve("b.txt"), readAnswerKey(), UTF_16);
    Path unfinishedFile =
        Files.writeString(
            temporaryDirectory.resolve("c.tsv"), readAnswerKey().replace("-0.19504", ""));
    Path incorrectFile =
        Files.writeString(
            Files.createDirectory(temporaryDirectory.resolve("late")).resolve("d.tsv"),
            readAnswerKey().replace("-0.06570\tno", "-0.06570\tyes"));
    Files.createDirectory(temporaryDirectory.resolve("__MACOSX"));
    for (String ignoredFileName :
        List.of(".DS_Store", "Thumbs.db", "desktop.ini", "~$b.xlsx", "__MACOSX/b.txt")) {
      Files.writeString(temporaryDirectory.resolve(ignoredFileName), "\0");
    }

    CommandResult result = runHw5("check --format tsv", temporaryDirectory);

    assertThat(result.stdout()).startsWith("file\tverdict\titeration\tcolumn\tcause\n");
    assertThat(result.parseRows())
        .containsExactly(
            List.of(corruptWorkbook.toString(), "unreadable", "", "", ""),
            List.of(correctFile.toString(), "correct", "", "", ""),
            List.of(unfinishedFile.toString(), "unfinished", "", "", ""),
            List.of(incorrectFile.toString(), "wrong", "15", "accept", "decision"));
    assertThat(result.stderr()).contains("a.xlsx", "damaged").hasLineCount(1);
    assertThat(result.exitStatus()).isEqualTo(2);
  }

  @Test
  void escapesLineBreaksInFileNamesAndCells() throws IOException {
    assertThat(runHw5("check", "a\nb").stdout())
        .startsWith("a\\u000ab: unreadable\n")
        .hasLineCount(2);
    assertThat(
            CommandResult.runWithInput(readAnswerKey().replace("-1.26345", "\"x\ny\""), "check -")
                .stdout())
        .contains("wrote x\\u000ay\n");
  }

  @Test
  void escapesFileNameThatResemblesFormula() {
    assertThat(runHw5("check --format csv =1+1").stdout()).endsWith("\n'=1+1,unreadable,,,\n");
  }

  /** Returns a text worksheet in file format 1, which does not state its model. */
  private static String removeCaptions(String worksheet) {
    return worksheet.substring(worksheet.indexOf("iteration"));
  }

  private static String readAnswerKey() throws IOException {
    return Files.readString(WalkCommandTest.ANSWER_KEY_FILE);
  }

  @Test
  void detectsMiscopiedDeviateWithDeviateFile() throws IOException {
    Path submissionFile =
        Files.writeString(
            temporaryDirectory.resolve("mine.tsv"),
            readAnswerKey().replace("-5.83200", "-5.38200"));
    assertThat(runHw5("check", submissionFile).requireSuccess()).contains(": correct");
    assertThat(
            runHw5("check --format tsv --deviates", WalkCommandTest.ANSWER_KEY_FILE, submissionFile)
                .parseRows())
        .containsExactly(List.of(submissionFile.toString(), "wrong", "1", "log_u2", "deviate"));
  }

  @ParameterizedTest
  @CsvSource({
    "--start 0.2, v, other",
    "--window 0.1, v_proposed, window",
    "--window 0.025, v_proposed, window",
    "--rate 10, log_R, formula",
    "--sites 30 --differences 2, log_R, formula"
  })
  void gradesAgainstSpecifiedModel(
      String options, String expectedColumn, String expectedMistakeType) throws IOException {
    Path submissionFile =
        Files.writeString(
            temporaryDirectory.resolve("mine"),
            removeCaptions(runHw5("walk --seed 5 " + options).requireSuccess()));
    assertThat(runHw5("check " + options, submissionFile).requireSuccess()).contains(": correct");
    assertThat(runHw5("check --format tsv", submissionFile).parseRows().get(0))
        .endsWith("1", expectedColumn, expectedMistakeType);
  }

  @Test
  void exitsWith1AndPrintsVerdictCountsForUnfinishedSubmission() throws IOException {
    Files.writeString(temporaryDirectory.resolve("a"), readAnswerKey());
    Files.writeString(temporaryDirectory.resolve("b"), readAnswerKey());
    Files.writeString(temporaryDirectory.resolve("c"), readAnswerKey().replace("-0.19504", ""));
    CommandResult result = runHw5("check", temporaryDirectory);
    assertThat(result.stdout())
        .contains("blank cells: 1, starting at row 15, log(R)")
        .endsWith("\n3 submissions: 2 correct, 1 unfinished\n");
    assertThat(result.exitStatus()).isEqualTo(1);
  }

  /** The expected verdicts are model-labelled. An empty field in expected.tsv matches any value. */
  @ParameterizedTest
  @CsvFileSource(resources = "returns/expected.tsv", delimiter = '\t', numLinesToSkip = 1)
  void gradesFixtureSubmissionsAsExpected(
      String fileName,
      String options,
      String expectedVerdict,
      String expectedIteration,
      String expectedColumn,
      String expectedMistakeType) {
    Path submissionDirectory = FIXTURE_DIRECTORY.resolve("returns");
    String resolvedOptions =
        options == null
            ? ""
            : " " + options.replace("--deviates ", "--deviates " + submissionDirectory + "/");
    List<String> firstRow =
        runHw5("check --format tsv" + resolvedOptions, submissionDirectory.resolve(fileName))
            .parseRows()
            .get(0);
    assertThat(firstRow.get(1)).isEqualTo(expectedVerdict);
    if (expectedMistakeType != null) {
      assertThat(firstRow).endsWith(expectedIteration, expectedColumn, expectedMistakeType);
    }
  }

  @ParameterizedTest
  @CsvFileSource(resources = "worksheets/expected.tsv", delimiter = '\t', numLinesToSkip = 1)
  void reportsExactlyTheInjectedMistake(
      String fileName,
      String expectedVerdict,
      String expectedIteration,
      String expectedColumn,
      String expectedMistakeType) {
    Path submissionFile = FIXTURE_DIRECTORY.resolve("worksheets").resolve(fileName);
    assertThat(runHw5("check --format tsv", submissionFile).parseRows())
        .containsExactly(
            Stream.of(
                    submissionFile.toString(),
                    expectedVerdict,
                    expectedIteration,
                    expectedColumn,
                    expectedMistakeType)
                .map(cell -> Objects.toString(cell, ""))
                .toList());
  }

  /**
   * The fixtures are file formats 1 (seed-5, rate-10) and 2 (instructive), as earlier releases
   * wrote them.
   */
  @ParameterizedTest
  @CsvSource({
    "seed-5.csv, seed-5.csv, 100",
    "seed-5.txt, seed-5.csv, 100",
    "seed-5-handout.csv, seed-5.csv, 100",
    "seed-5-handout.txt, seed-5.csv, 100",
    "rate-10.csv, rate-10.csv, 10",
    "instructive-2027.csv, instructive-2027.csv, 100",
    "instructive-2027.txt, instructive-2027.csv, 100",
    "instructive-2027-handout.txt, instructive-2027.csv, 100"
  })
  void readsAnswerKeysOfEarlierReleases(String deviateFileName, String answerKeyName, int rate)
      throws IOException {
    Path answerKeyDirectory = FIXTURE_DIRECTORY.resolve("returns/keys");
    Path answerKeyFile = answerKeyDirectory.resolve(answerKeyName);

    assertThat(
            runHw5(
                    "walk --format csv --rate " + rate + " --deviates",
                    answerKeyDirectory.resolve(deviateFileName))
                .requireSuccess()
                .replaceAll(",(settings|rate=10|)\n", "\n")
                .lines())
        .containsExactlyElementsOf(Files.readAllLines(answerKeyFile));
    assertThat(
            runHw5(
                    "check --rate " + rate + " --deviates",
                    answerKeyDirectory.resolve(deviateFileName),
                    answerKeyFile)
                .requireSuccess())
        .contains(": correct through row 15");
  }

  @ParameterizedTest
  @CsvSource({
    "--rate 10, --rate",
    "--sites 40 --differences 2, --sites",
    "--window 0.04, --window",
    "--start 0.12, --start 0.12000"
  })
  void rejectsAnswerKeyForDifferentModel(String options, String expectedHint) throws IOException {
    Path answerKeyFile =
        Files.writeString(
            temporaryDirectory.resolve("key"),
            removeCaptions(runHw5("walk --seed 5 --reveal 8 " + options).requireSuccess()));
    runHw5("check --deviates", answerKeyFile, answerKeyFile)
        .assertRejected(answerKeyFile.toString(), "does not follow", expectedHint);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 2, 5})
  void readsDeviatesFromOverRoundedAnswerKeyButGradesItWrong(int decimalPlaces) throws IOException {
    Path lowPrecisionFile =
        Files.writeString(
            temporaryDirectory.resolve("coarse"),
            runHw5("walk --seed 5 --window 2e-6 --digits " + decimalPlaces).requireSuccess());
    Path highPrecisionFile =
        Files.writeString(
            temporaryDirectory.resolve("fine"),
            runHw5("walk --seed 5 --window 2e-6 --digits 9").requireSuccess());
    assertThat(
            runHw5(
                    "check --window 2e-6 --deviates",
                    lowPrecisionFile,
                    highPrecisionFile,
                    lowPrecisionFile)
                .stdout())
        .contains("fine: correct", "coarse: wrong");
  }

  /**
   * Expected points follow from the grading rule: each row has two. Row 2 loses the proposal point,
   * and rows 3 and 15 lose the decision point.
   */
  @Test
  void countsTwoPointsPerStepInGradeTable() throws IOException {
    Files.writeString(temporaryDirectory.resolve("a"), readAnswerKey());
    Files.writeString(
        temporaryDirectory.resolve("b"),
        readAnswerKey()
            .replace("0.32287", "0.32827")
            .replace("-1.26345", "-1.62345")
            .replace("-0.19504", "?"));
    Files.writeString(
        temporaryDirectory.resolve("c"),
        readAnswerKey().substring(0, readAnswerKey().indexOf("\n13\t")));
    Files.writeString(temporaryDirectory.resolve("d"), "%PDF-1.7");
    CommandResult result =
        runHw5(
            "check --grades --format tsv --deviates",
            WalkCommandTest.ANSWER_KEY_FILE,
            temporaryDirectory);
    assertThat(result.stdout()).startsWith("file\tverdict\tright\twrong\tblank\tpercent\tnote\n");
    assertThat(result.parseRows())
        .extracting(row -> String.join("|", row.subList(1, 7)))
        .containsExactly(
            "correct|30|0|0|100.0|",
            "wrong|27|2|1|90.0|row 2, u1: deviate",
            "unfinished|24|0|6|80.0|",
            "unreadable|||||is a PDF; type or save the worksheet as .xlsx, .ods or CSV");
    assertThat(runHw5("check --grades", temporaryDirectory).stdout())
        .containsPattern("c +unfinished +24 +0 +6 +80.0 +the deviates were not verified\n");
  }

  @Test
  void setsRequiredRowCountFromStepsOption() {
    assertThat(
            runHw5("check --grades --format tsv --steps 10", WalkCommandTest.ANSWER_KEY_FILE)
                .parseRows()
                .get(0))
        .contains("correct", "20");
    assertThat(
            runHw5("check --grades --format tsv --steps 16", WalkCommandTest.ANSWER_KEY_FILE)
                .parseRows()
                .get(0))
        .contains("unfinished", "30", "2");
    assertThat(
            runHw5(
                    "check --steps 15 --deviates",
                    WalkCommandTest.ANSWER_KEY_FILE,
                    WalkCommandTest.ANSWER_KEY_FILE)
                .requireSuccess())
        .contains("through row 15");
    runHw5("check --steps 16 --deviates", WalkCommandTest.ANSWER_KEY_FILE, "sheet")
        .assertRejected("--steps", "15 rows");
  }

  /** The expected log kernels come from hw5.py. */
  @Test
  void printsDerivationAndGroupsRepeatedMistakes() {
    Path submissionDirectory = FIXTURE_DIRECTORY.resolve("returns");
    assertThat(runHw5("check", submissionDirectory.resolve("stale-kernel.csv")).stdout())
        .contains(
            "log kernel(0.12699) - log kernel(0.10779) = -62.67352 - (-60.50384)",
            "likewise in rows 7, 9, 14")
        .containsOnlyOnce("stale-kernel:");
    assertThat(runHw5("check", submissionDirectory.resolve("three-rows-one-slip.csv")).stdout())
        .contains(
            "wrote 0.08079, should be 0.08098\n    v' = 0.09434 - 0.025 + 0.23271 * 0.05 = 0.08098\n");
    assertThat(runHw5("check", submissionDirectory.resolve("flipped-decision.csv")).stdout())
        .contains("wrote no, should be yes\n    log(u2) = -0.41352 is below log(R) = -0.31000\n");
    assertThat(
            runHw5("check", FIXTURE_DIRECTORY.resolve("worksheets/moved-after-rejection.csv"))
                .stdout())
        .contains("should be 0.10779\n    row 6 rejected its proposal, so v is unchanged\n");
  }

  /** 0.1 + (0.60454 - 1) * 0.05 = 0.08023, and exp(0.97783) = 2.65868. */
  @ParameterizedTest
  @CsvSource({
    "0.10523, 0.08023, 'row 1, v'': window'",
    "0.97783, 2.65868, 'row 2, log(R): not-log-ratio'"
  })
  void classifiesUncenteredWindowAndUnloggedRatio(
      String expectedValue, String submittedValue, String expectedNote) throws IOException {
    assertThat(
            CommandResult.runWithInput(
                    readAnswerKey().replaceFirst(expectedValue, submittedValue), "check --grades -")
                .stdout())
        .contains(expectedNote);
  }

  @Test
  void awardsNoPointForCellWithMissingDeviate() throws IOException {
    assertThat(
            CommandResult.runWithInput(
                    readAnswerKey().replace("0.60454", ""), "check --grades --format csv -")
                .stdout())
        .endsWith(",unfinished,29,0,1,96.7,the deviates were not verified\n");
  }

  @Test
  void suggestsDeviatesOptionWhenDeviateColumnsAreMissing() {
    assertThat(
            runHw5("check", FIXTURE_DIRECTORY.resolve("returns/no-deviate-columns.csv")).stderr())
        .contains("specify the handout with --deviates");
    assertThat(CommandResult.runWithInput("v,u1\n", "check -").stderr())
        .contains("one row must contain the headers");
  }

  @Test
  void groupsUnclassifiedMistakesOnlyAboveThree() throws IOException {
    String submissionWithThreeMistakes =
        readAnswerKey()
            .replace("-0.57888", "-0.47888")
            .replace("0.97783", "0.77783")
            .replace("-1.26345", "-1.16345");
    assertThat(CommandResult.runWithInput(submissionWithThreeMistakes, "check -").stdout())
        .contains("row 1, log(R)", "row 2, log(R)", "row 3, log(R)")
        .doesNotContain("likewise");
    assertThat(
            CommandResult.runWithInput(
                    submissionWithThreeMistakes.replace("-1.75433", "-1.45433"), "check -")
                .stdout())
        .contains("likewise in rows 2, 3, 4");
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void reportsSymlinkCycleAndNumbersBundleInDirectory() throws IOException {
    Files.createSymbolicLink(temporaryDirectory.resolve("loop"), temporaryDirectory);
    Files.createDirectory(temporaryDirectory.resolve("mine.numbers"));
    CommandResult result = runHw5("check", temporaryDirectory);
    assertThat(result.stderr())
        .contains("loop: is not a regular file", "mine.numbers: is a .numbers file");
    assertThat(result.stdout())
        .contains("mine.numbers: unreadable\n  is a .numbers file")
        .endsWith("\n\n2 submissions: 2 unreadable\n");
  }
}
