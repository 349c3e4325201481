package hw5.worksheet.parse;

import static hw5.CommandResult.runHw5;
import static hw5.PropertyRunner.checkProperty;
import static org.assertj.core.api.Assertions.assertThat;

import hw5.PropertyRunner;
import hw5.spreadsheet.WorkbookFixtures;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests that the layout of a submission does not change its grade. The expected grade is that of
 * the same rows in the plain layout.
 */
class LayoutPropertiesTest {
  private static final int SUBMISSION_COUNT = Integer.getInteger("submissionCount", 500);

  @TempDir Path temporaryDirectory;

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void gradesEveryLayoutLikePlainLayout(boolean usesHandout) {
    checkProperty(
        SUBMISSION_COUNT,
        random -> {
          String walkCommand = "walk --format csv --seed " + random.nextInt(1_000_000);
          String answerKey = runHw5(walkCommand).requireSuccess();
          String handout = runHw5(walkCommand + " --reveal 1-2,8").requireSuccess();
          Path handoutFile = Files.writeString(temporaryDirectory.resolve("handout.csv"), handout);
          String checkCommand =
              "check --grades --format tsv" + (usesHandout ? " --deviates " + handoutFile : "");
          List<List<String>> submissionRows = generateSubmissionRows(answerKey, handout, random);
          String plainSubmission =
              random.recordInput(
                  WorksheetLayoutGenerator.HEADER_LINE
                      + "\n"
                      + WorksheetLayoutGenerator.formatCsv(submissionRows));
          List<String> tabs =
              random.recordInput(
                  new WorksheetLayoutGenerator(
                          submissionRows, answerKey, handout, usesHandout, random)
                      .generateTabs());

          // These mistakes do not propagate, so many in one column leave no score to compare with.
          List<String> plainGrade = gradeTabs(checkCommand, List.of(plainSubmission));
          if (!plainGrade.getFirst().equals("unreadable")) {
            assertThat(gradeTabs(checkCommand, tabs)).isEqualTo(plainGrade);
          }
        });
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void gradesTableBesideAnswerKeyOnlyIfScoresAreEqual(boolean isAnswerKeyFirst) {
    checkProperty(
        SUBMISSION_COUNT / 5,
        random -> {
          String answerKey =
              runHw5("walk --format csv --seed " + random.nextInt(1_000_000)).requireSuccess();
          List<List<String>> submissionRows = generateSubmissionRows(answerKey, answerKey, random);
          String plainSubmission =
              WorksheetLayoutGenerator.HEADER_LINE
                  + "\n"
                  + WorksheetLayoutGenerator.formatCsv(submissionRows);
          String tab =
              random.recordInput(
                  String.join(
                      "\n",
                      new WorksheetLayoutGenerator(submissionRows, answerKey, "", false, random)
                          .generateTabs()));
          String checkCommand = "check --grades --format tsv";

          List<String> gradeWithoutAnswerKey = gradeTabs(checkCommand, List.of(plainSubmission));
          List<String> gradeWithAnswerKey =
              gradeTabs(
                  checkCommand,
                  isAnswerKeyFirst ? List.of(answerKey, tab) : List.of(tab, answerKey));

          assertThat(gradeWithAnswerKey.getFirst())
              .isEqualTo(
                  gradeWithoutAnswerKey.getFirst().equals("correct") ? "correct" : "unreadable");
        });
  }

  /**
   * Generates rows that are correct, partly incorrect, all incorrect or incomplete. Rows 1, 2 and 8
   * keep their prefilled values.
   */
  private static List<List<String>> generateSubmissionRows(
      String answerKey, String handout, PropertyRunner.Case random) {
    List<List<String>> rows = WorksheetLayoutGenerator.parseDataRows(answerKey);
    List<List<String>> handoutRows = WorksheetLayoutGenerator.parseDataRows(handout);
    double mistakeProbability = random.chooseOne(0.0, 0.15, 1.0);
    int completedRowCount = random.chooseOne(15, 15, random.nextInt(4, 15));
    for (int rowIndex : new int[] {2, 3, 4, 5, 6, 8, 9, 10, 11, 12, 13, 14}) {
      List<String> row = rows.get(rowIndex);
      if (rowIndex >= completedRowCount) {
        row.clear();
        row.addAll(handoutRows.get(rowIndex));
      } else if (random.nextDouble() < mistakeProbability) {
        int columnIndex =
            random.chooseOne(
                WorksheetLayoutGenerator.V_INDEX,
                WorksheetLayoutGenerator.PROPOSAL_INDEX,
                WorksheetLayoutGenerator.LOG_R_INDEX,
                WorksheetLayoutGenerator.LOG_R_INDEX,
                WorksheetLayoutGenerator.DECISION_INDEX);
        String cell = row.get(columnIndex);
        row.set(
            columnIndex,
            switch (cell) {
              case "yes" -> "no";
              case "no" -> "yes";
              default ->
                  new BigDecimal(cell)
                      .add(
                          new BigDecimal(
                              columnIndex == WorksheetLayoutGenerator.LOG_R_INDEX
                                  ? "0.7"
                                  : "0.007"))
                      .toPlainString();
            });
      }
    }
    return rows;
  }

  /**
   * Grades a workbook, and returns its verdict, its correct, incorrect and blank point counts, and
   * its percent.
   */
  private List<String> gradeTabs(String checkCommand, List<String> tabs) throws IOException {
    byte[] workbookBytes =
        WorkbookFixtures.createXlsx(
            tabs.stream().map(WorkbookFixtures::formatXlsxRows).toArray(String[]::new));
    return runHw5(checkCommand, Files.write(temporaryDirectory.resolve("book.xlsx"), workbookBytes))
        .parseRows()
        .getFirst()
        .subList(1, 6);
  }
}
