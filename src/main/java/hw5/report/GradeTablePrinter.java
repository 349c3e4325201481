package hw5.report;

import hw5.gradebook.ReportEntry;
import hw5.gradebook.Student;
import hw5.grading.Finding;
import hw5.grading.Grade;
import hw5.grading.MistakeType;
import hw5.io.TextOutput;
import hw5.worksheet.WorksheetColumn;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * Prints the results of {@code check} as tables for a grader. Each row begins with the file and the
 * verdict.
 *
 * @param hasHandout whether the deviates were compared with a handout
 * @param hasHandoutColumn whether each row ends with its student's handout
 */
public record GradeTablePrinter(
    TextOutput out, OutputFormat format, boolean hasHandout, boolean hasHandoutColumn) {
  private static final Set<String> TEXT_COLUMNS = Set.of("verdict", "note", "handout");

  /**
   * Prints a row for each finding, or one row for an entry without any. All findings of type {@link
   * MistakeType#FORMULA} in one column share a row.
   */
  public void printFindings(List<ReportEntry> entries) {
    TableWriter table = createTable(List.of("iteration", "column", "cause"));
    for (ReportEntry entry : entries) {
      List<Finding> findings = entry.findGrade().map(Grade::findings).orElse(List.of());
      if (findings.isEmpty()) {
        writeRow(table, entry, List.of("", "", ""));
      }
      Set<WorksheetColumn> reportedFormulaColumns = EnumSet.noneOf(WorksheetColumn.class);
      for (Finding finding : findings) {
        if (finding.getMistakeType() != MistakeType.FORMULA
            || reportedFormulaColumns.add(finding.getColumn())) {
          writeRow(
              table,
              entry,
              List.of(
                  String.valueOf(finding.getIteration()),
                  finding.getColumn().getPrintedColumn().getMachineName(),
                  finding.getMistakeType().getLabel()));
        }
      }
    }
    table.finishTable();
  }

  /** Prints a row for each entry, with its points and percent. */
  public void printGrades(List<ReportEntry> entries) {
    TableWriter table = createTable(List.of("right", "wrong", "blank", "percent", "note"));
    for (ReportEntry entry : entries) {
      List<String> cells =
          new ArrayList<>(
              entry
                  .findGrade()
                  .map(GradeTablePrinter::formatScore)
                  .orElse(List.of("", "", "", "")));
      cells.add(entry instanceof ReportEntry.Submitted submitted ? formatNote(submitted) : "");
      writeRow(table, entry, cells);
    }
    table.finishTable();
  }

  private TableWriter createTable(List<String> resultHeaders) {
    List<String> headers = new ArrayList<>(List.of("file", "verdict"));
    headers.addAll(resultHeaders);
    if (hasHandoutColumn) {
      headers.add("handout");
    }
    TableWriter table = new TableWriter(out, format, headers);
    headers.stream()
        .filter(TEXT_COLUMNS::contains)
        .forEach(header -> table.alignColumnLeft(headers.indexOf(header)));
    return table;
  }

  private void writeRow(TableWriter table, ReportEntry entry, List<String> resultCells) {
    table.writeText(
        entry instanceof ReportEntry.Submitted submitted ? submitted.result().fileName() : "");
    table.writeText(entry.getVerdict().getLabel());
    table.writeTextCells(resultCells);
    if (hasHandoutColumn) {
      table.writeText(entry.findStudent().map(Student::handoutPath).orElse(""));
    }
  }

  private static List<String> formatScore(Grade grade) {
    return List.of(
        String.valueOf(grade.correctPoints()),
        String.valueOf(grade.incorrectPoints()),
        String.valueOf(grade.blankPoints()),
        grade.formatPercent());
  }

  private String formatNote(ReportEntry.Submitted entry) {
    List<String> notes = NoteFormatter.listNotes(entry);
    if (!hasHandout && entry.findGrade().isPresent()) {
      notes.add("the deviates were not verified");
    }
    return String.join("; ", notes);
  }
}
