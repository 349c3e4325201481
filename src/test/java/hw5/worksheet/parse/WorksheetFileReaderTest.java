package hw5.worksheet.parse;

import static hw5.CommandResult.runHw5;
import static org.assertj.core.api.Assertions.assertThat;

import hw5.CommandResult;
import hw5.spreadsheet.WorkbookFixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests the selection of tables, columns and rows. The values come from handed-in/key.csv. */
class WorksheetFileReaderTest {
  private static final Path FIXTURE_DIRECTORY = Path.of("src/test/resources/hw5/cli/handed-in");
  private static final Path ANSWER_KEY_FILE = FIXTURE_DIRECTORY.resolve("key.csv");

  @TempDir Path temporaryDirectory;
  private final String answerKey = Files.readString(ANSWER_KEY_FILE).replace("\r", "");
  private final String handout =
      Files.readString(FIXTURE_DIRECTORY.resolve("handout.csv")).replace("\r", "");
  private final String submissionWithOneMistake = answerKey.replace("1.88095", "-1.88095");

  WorksheetFileReaderTest() throws IOException {}

  static List<Object[]> readFixtureCases() throws IOException {
    List<Object[]> cases = new ArrayList<>();
    for (Path directory : List.of(FIXTURE_DIRECTORY, FIXTURE_DIRECTORY.resolveSibling("layouts"))) {
      for (String line :
          Files.readAllLines(directory.resolve("expected.tsv")).stream().skip(1).toList()) {
        Stream<String> fields =
            Stream.of(line.split("\t", -1)).map(field -> field.isEmpty() ? null : field);
        cases.add(Stream.concat(Stream.of(directory), fields).toArray());
      }
    }
    return cases;
  }

  /** The expected results are model-labelled. An empty field in expected.tsv matches any value. */
  @ParameterizedTest
  @MethodSource("readFixtureCases")
  void gradesFixtureSubmissionsAsExpected(
      Path directory,
      String fileName,
      String options,
      String verdictPattern,
      String expectedIteration,
      String expectedColumn,
      String mistakeTypePattern,
      String expectedPercentRange,
      String expectedText) {
    String checkCommand =
        "check" + (options == null ? "" : " " + options.replace(" ", " " + directory + "/"));
    Path submissionFile = directory.resolve(fileName);

    List<String> gradeRow =
        runHw5(checkCommand + " --grades --format tsv", submissionFile).parseRows().get(0);
    List<List<String>> findings =
        runHw5(checkCommand + " --format tsv", submissionFile).parseRows();
    CommandResult feedbackResult = runHw5(checkCommand, submissionFile);

    assertThat(gradeRow.get(1)).matches(Objects.toString(verdictPattern, ".*"));
    assertThat(feedbackResult.stdout() + feedbackResult.stderr())
        .contains(Objects.toString(expectedText, ""));
    assertThat(findings)
        .allMatch(finding -> finding.get(4).matches(Objects.toString(mistakeTypePattern, ".*")));
    if (expectedIteration != null) {
      assertThat(findings.get(0)).containsSequence(expectedIteration, expectedColumn);
    }
    if (expectedPercentRange != null) {
      String[] percentBounds = expectedPercentRange.split("-", -1);
      assertThat(Double.valueOf(gradeRow.get(5)))
          .isBetween(Double.valueOf(percentBounds[0]), Double.valueOf(percentBounds[1]));
    }
  }

  @Test
  void reportsSelectedSourceOnlyWhenAlternativesExist() throws IOException {
    assertThat(gradeTabs(submissionWithOneMistake, "notes"))
        .isEqualTo("96.7 row 4, log(R): reversed-ratio");
    assertThat(gradeTabs(handout, submissionWithOneMistake))
        .isEqualTo("96.7 row 4, log(R): reversed-ratio; merged tab 's1' and tab 's2'");
    assertThat(gradeTabs(handout + "\n" + answerKey))
        .isEqualTo("100.0 merged header in row 1 and header in row 18");
    assertThat(gradeTabs(answerKey.replace("\n", ",0.5\n").replace("accept,0.5", "accept,new v")))
        .isEqualTo("100.0 ");
    assertThat(
            gradeTabs(answerKey.replace("\n", ",0.5\n").replace("accept,0.5", "accept,proposal")))
        .isEqualTo("100.0 read v' from column D 'v_proposed'");
  }

  @Test
  void mergesHandoutBelowOrBesideSubmittedTable() throws IOException {
    Iterator<String> submissionLines = submissionWithOneMistake.lines().iterator();
    String sideBySideTables =
        handout
            .lines()
            .map(line -> line + ",," + submissionLines.next())
            .collect(Collectors.joining("\n"));

    assertThat(gradeTabs(submissionWithOneMistake + handout))
        .startsWith("96.7 ")
        .endsWith("merged header in row 1 and header in row 17");
    assertThat(gradeTabs(sideBySideTables))
        .startsWith("96.7 ")
        .endsWith("merged columns A to G and columns I to O");
  }

  @Test
  void prefersZeroScoreTableToBlankHandout() throws IOException {
    String blankHandout =
        runHw5("walk --blank --format csv --deviates", ANSWER_KEY_FILE).requireSuccess();

    assertThat(
            gradeTabs(blankHandout, Files.readString(FIXTURE_DIRECTORY.resolve("junk-ones.csv"))))
        .startsWith("0.0 ")
        .contains("read tab 's2'; no work in tab 's1'");
  }

  @Test
  void rejectsUnreadableTabOnlyIfItIsCandidate() throws IOException {
    String uncalculated = answerKey.replace("0.11557", "=");

    assertThat(
            gradeTabs(
                runHw5("walk --seed 9 --format csv").requireSuccess().replaceFirst("yes", "="),
                submissionWithOneMistake))
        .startsWith("96.7 ");
    assertThat(gradeTabs(uncalculated, submissionWithOneMistake)).contains("never calculated");
    assertThat(gradeTabs(handout, uncalculated))
        .startsWith(" tab 's2': has formulas that were never calculated");
  }

  @Test
  void reportsCompleteTablesWithDifferentScores() throws IOException {
    assertThat(gradeTabs(answerKey, submissionWithOneMistake))
        .startsWith(
            " has tables that differ at row 4, log(R) and in score (table 1, tab 's1': 100.0%; table 2, tab 's2': 96.7%); ");
    assertThat(gradeTabs(submissionWithOneMistake + answerKey))
        .contains("(table 1, header in row 1: 96.7%; table 2, header in row 17: 100.0%)");
    assertThat(gradeTabs(submissionWithOneMistake + answerKey.replaceAll("\n[128],.*", "")))
        .contains("table 1, header in row 1: 96.7%; table 2, header in row 17: 80.0%");
    assertThat(gradeTabs(submissionWithOneMistake, answerKey.replace("0.43405", "9")))
        .startsWith("96.7 ")
        .endsWith("read tab 's1'; ignored tab 's2' (same score)");
  }

  @Test
  void detectsAdjacentAnswerKeyAsSeparateTable() throws IOException {
    Iterator<String> submissionLines = submissionWithOneMistake.lines().iterator();
    String sideBySideTables =
        answerKey
            .lines()
            .map(line -> line + "," + submissionLines.next())
            .collect(Collectors.joining("\n"));
    assertThat(gradeTabs(sideBySideTables))
        .contains("(table 1, columns A to G: 100.0%; table 2, columns H to N: 96.7%)");
  }

  @Test
  void reportsDeviateMistakeForTableFromAnotherHandout() throws IOException {
    String otherAnswerKey = runHw5("walk --seed 9 --format csv").requireSuccess();
    String blankHandout =
        runHw5("walk --blank --format csv --deviates", ANSWER_KEY_FILE).requireSuccess();
    assertThat(gradeTabs(blankHandout, otherAnswerKey))
        .startsWith("0.0 row 1, u1: deviate")
        .endsWith("read tab 's2'; no work in tab 's1'");
    assertThat(gradeTabs(otherAnswerKey, submissionWithOneMistake)).startsWith("96.7 ");
    assertThat(gradeTabs(otherAnswerKey.replaceAll("(?m)^[^,]*,", "")))
        .startsWith("0.0 row 1, u1: deviate");
  }

  /**
   * Row 6 has the deviates 0.41380 and -2.76055. The first three cases substitute other pairs, and
   * the last two miscopy one deviate.
   */
  @ParameterizedTest
  @CsvSource({
    "0.27800, -0.56797, 93.3, u1",
    "0.41240, -0.20356, 93.3, u1",
    "0.98560, -1.02669, 93.3, u1",
    "0.43180, -2.76055, 96.7, u1",
    "0.41380, -2.67055, 96.7, log(u2)"
  })
  void matchesRowWithWrongDeviatesToItsIteration(
      String u1, String logU2, String expectedPercent, String expectedColumn) throws IOException {
    String submission = answerKey.replace("0.41380", u1).replace("-2.76055", logU2);
    String expected = expectedPercent + " row 6, " + expectedColumn + ": deviate";
    assertThat(gradeTabs(submission)).isEqualTo(expected);
    assertThat(gradeTabs(submission.replaceAll("(?m)^[^,]*,", ""))).isEqualTo(expected);
    assertThat(
            gradeTabs(submission.replaceAll("(?m)^(\\d+),", "$10,").replace("iteration", "note")))
        .isEqualTo(expected);
  }

  @Test
  void matchesUnorderedRowByOneDeviate() throws IOException {
    String unnumbered = answerKey.replace("0.41380", "0.43180").replaceAll("(?m)^[^,]*,", "");
    String sorted =
        unnumbered.lines().sorted(Comparator.reverseOrder()).collect(Collectors.joining("\n"));
    assertThat(gradeTabs(sorted)).isEqualTo("96.7 row 6, u1: deviate");
  }

  /** The log(u2) values of steps 1 and 3 differ by less than the rounding tolerance of -1.165. */
  @Test
  void matchesAmbiguousRowToNearestDeviates() throws IOException {
    String deviates = "u1,log_u2\n0.73754,-1.16557\n0.2,-0.3\n0.73754,-1.16500\n";
    String nearDuplicateAnswerKey =
        CommandResult.runWithInput(deviates, "walk --deviates - --format csv").requireSuccess();
    List<String> rows = nearDuplicateAnswerKey.replaceAll("(?m)^[^,]*,", "").lines().toList();
    String shuffled = String.join("\n", rows.get(0), rows.get(2), rows.get(1), rows.get(3));
    CommandResult result =
        CommandResult.runWithInput(
            shuffled,
            "check - --deviates",
            Files.writeString(temporaryDirectory.resolve("key"), nearDuplicateAnswerKey));
    assertThat(result.requireSuccess()).contains("correct through row 3");
  }

  /** A quadratic algorithm that compares each row with every step would take minutes here. */
  @Test
  void matchesReversedRowsOfMaximumLengthWorksheet() throws IOException {
    String longestAnswerKey = runHw5("walk --seed 1 --steps 1e5 --format csv").requireSuccess();
    List<String> rows = longestAnswerKey.replaceAll("(?m)^[^,]*,", "").lines().toList();
    String reversed =
        rows.getFirst() + "\n" + String.join("\n", rows.subList(1, rows.size()).reversed());
    CommandResult result =
        CommandResult.runWithInput(
            reversed,
            "check - --deviates",
            Files.writeString(temporaryDirectory.resolve("key"), longestAnswerKey));
    assertThat(result.requireSuccess()).contains("correct through row 100000");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "oops | 2 | 93.3 row 2, Accept?: illegible",
        "oops | 3 | has 3 unparseable cells, such as 'oops' in row 2, Accept?; write",
        "#NUM! | 3 | 90.0 row 2, Accept?: illegible"
      })
  void rejectsThreeUnparseableCells(String cellText, int cellCount, String expected)
      throws IOException {
    String submission = answerKey;
    for (int i = 0; i < cellCount; i++) {
      submission = submission.replaceFirst("yes", cellText);
    }
    assertThat(gradeTabs(submission).strip()).startsWith(expected);
  }

  @Test
  void readsLoneQuoteInCsvAsDittoMark() {
    String submission = answerKey.replace("2,0.10000", "2,\"").replace("4,0.09605", "4,\"");
    assertThat(CommandResult.runWithInput(submission, "check -").requireSuccess())
        .contains("correct through row 15");
  }

  @Test
  void listsEveryUnrecognizedHeader() throws IOException {
    String wideSubmission = answerKey.replace("log_R", "a,b,c,d,e,f,g,h,j,k,l,m,n,o,height gained");
    assertThat(gradeTabs(wideSubmission))
        .contains("no column with the header log(R) (unrecognized: 'a', ", "'height gained')");
  }

  @Test
  void identifiesColumnsBySpreadsheetLetters() throws IOException {
    String shiftedSubmission =
        answerKey.replaceAll("(?m)^(?=.)", ",".repeat(23)).replace("accept", "accept,ln(R)");
    assertThat(gradeTabs(shiftedSubmission)).isEqualTo("100.0 read log(R) from column AB 'log_R'");
  }

  @Test
  void selectsFullerColumnForDuplicateHeader() throws IOException {
    assertThat(
            gradeTabs(
                answerKey
                    .replace("u1,", "u1,log_R,")
                    .replaceAll("(?m)^(\\d+,[^,]*,[^,]*,)", "$1,")))
        .isEqualTo("100.0 read log(R) from column F 'log_R'");
  }

  @Test
  void rejectsDuplicateIterationInDeviateFile() {
    CommandResult.runWithInput("step,u1,u2\n1,0.5,0.5\n2,0.6,0.6\n2,0.7,0.7\n", "walk --deviates -")
        .assertRejected("two rows numbered 2");
  }

  @Test
  void doesNotPreferFullerOfTwoConflictingTables() throws IOException {
    assertThat(gradeTabs(answerKey.replaceAll("\n15,.*", ""), submissionWithOneMistake))
        .contains("table 1, tab 's1': 93.3%; table 2, tab 's2': 96.7%");
  }

  @Test
  void treatsRowWithDeviatesOfEarlierStepAsRepetition() throws IOException {
    assertThat(gradeTabs(answerKey + "5,0.09605,0.14980,0.07854,9,-1.26047,yes"))
        .contains("differ at row 4, log(R)", "the repetition in row 17: 96.7%");
  }

  @Test
  void reportsThatHiddenRowsWereRead() throws IOException {
    assertThat(gradeTabs(answerKey.replace("\n4,", "\n~4,")))
        .isEqualTo("100.0 read hidden rows too");
  }

  /** exp(-1.26047) = 0.28352. */
  @Test
  void matchesRowByU2InsteadOfLogU2() throws IOException {
    assertThat(
            gradeTabs(
                "step,v,u1,v',log(R),u2,Accept?\n1,0.09605,0.14980,0.07854,1.88095,0.28352,yes"))
        .isEqualTo("6.7 read the row numbered 1 as step 4");
  }

  /** The example row is the worked example of the homework. */
  @Test
  void ignoresExampleRowOutsideNumberedRowsWithoutHandout() {
    String exampleRow = ",0.1,0.75,0.1125,-1.39196,-0.5,no\n";
    for (String submission :
        List.of(
            answerKey.replace("\n1,", "\n0" + exampleRow + "1,"),
            answerKey + ",,,,,,\n" + exampleRow,
            answerKey.replace("\n15,", "\n,"))) {
      assertThat(CommandResult.runWithInput(submission, "check -").requireSuccess())
          .startsWith("-: correct through row 15\n");
    }
  }

  /** Row 4 of a worksheet from another seed gets the deviates of the answer key's row 9. */
  @Test
  void keepsOtherIterationsWhenOneRowMatchesHandout() {
    String otherAnswerKey =
        runHw5("walk --seed 9 --format csv")
            .requireSuccess()
            .replaceFirst("\n4,.*", "\n4,0.1,0.03580,0.1,0,-0.39589,yes");
    assertThat(
            CommandResult.runWithInput(
                    otherAnswerKey, "check - --format tsv --deviates", ANSWER_KEY_FILE)
                .parseRows()
                .getFirst())
        .endsWith("1", "u1", "deviate");
  }

  @Test
  void explainsInvertedValueOfRejectColumn() {
    assertThat(
            CommandResult.runWithInput(answerKey.replace("accept", "Reject?"), "check --table 1 -")
                .stdout())
        .contains("row 1, Accept?: wrote yes (Reject? no), should be no\n");
  }

  @Test
  void rejectsEmptyFileName() {
    runHw5("check", "").assertRejected("name is empty");
  }

  @Test
  void ignoresHeaderRowWithoutNumericRows() throws IOException {
    String legend =
        answerKey.lines().findFirst().orElseThrow() + "\nstep,here,given,there,ratio,given,choice";
    assertThat(gradeTabs(legend, answerKey)).isEqualTo("100.0 ");
  }

  @Test
  void limitsCandidateTableCount() throws IOException {
    assertThat(gradeTabs(submissionWithOneMistake.repeat(1000))).startsWith("96.7 ");
    assertThat(
            gradeTabs(
                IntStream.range(0, 11)
                    .mapToObj(i -> answerKey.replace("1.88095", "9" + i))
                    .collect(Collectors.joining())))
        .contains("11 tables with work");
    assertThat(gradeTabs(answerKey.replaceAll("(?m)^.+$", "$0,".repeat(21))))
        .contains("over 20 tables side by side");
  }

  @Test
  void readsTwoRowHeaderBelowTitle() throws IOException {
    String dataRows = submissionWithOneMistake.substring(submissionWithOneMistake.indexOf('\n'));

    assertThat(
            gradeTabs(
                "Homework,5\nStep,current,u1,proposed,log,log,Accept?\n,value,,value,R,u2,"
                    + dataRows))
        .startsWith("96.7 row 4");
    assertThat(
            gradeTabs(
                "Step,,u1,,,log(u2),\n,v,,v',log(R),,Accept?"
                    + dataRows.replace("0.42100", "0.24100")))
        .startsWith("93.3 row 2, u1");
    assertThat(gradeTabs("Ada,the result\n" + submissionWithOneMistake))
        .isEqualTo("96.7 row 4, log(R): reversed-ratio");
  }

  @Test
  void reportsTablesWithConflictingDeviates() throws IOException {
    assertThat(
            runHw5(
                    "walk --format csv --deviates",
                    writeWorkbook(handout, answerKey.replace("0.42100", "0.421002")))
                .requireSuccess())
        .isEqualTo(answerKey);
    for (String otherAnswerKey :
        List.of(
            answerKey.replace("0.42100", "0.42102"),
            answerKey.replace("-0.48413", "-0.48415"),
            answerKey + "16,,0.5,,,-1,")) {
      runHw5("walk --deviates", writeWorkbook(answerKey, otherAnswerKey))
          .assertRejected("two sets of deviates", "tab 's1'", "tab 's2'");
    }
  }

  @Test
  void acceptsAnswerKeyWithTwoProposalColumns() {
    assertThat(
            runHw5(
                    "check --deviates",
                    FIXTURE_DIRECTORY.resolve("reflected-beside-raw.xlsx"),
                    ANSWER_KEY_FILE)
                .requireSuccess())
        .contains(": correct");
  }

  /**
   * Grades a workbook with one tab for each CSV text, and returns its percent and note, separated
   * by a space.
   */
  private String gradeTabs(String... tabs) throws IOException {
    List<String> gradeRow =
        runHw5("check --grades --format tsv --deviates", ANSWER_KEY_FILE, writeWorkbook(tabs))
            .parseRows()
            .get(0);
    return gradeRow.get(5) + " " + gradeRow.get(6);
  }

  private Path writeWorkbook(String... tabs) throws IOException {
    String[] tabXml = Stream.of(tabs).map(WorkbookFixtures::formatXlsxRows).toArray(String[]::new);
    return Files.write(
        temporaryDirectory.resolve("book.xlsx"), WorkbookFixtures.createXlsx(tabXml));
  }
}
