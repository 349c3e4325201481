package hw5.report;

import hw5.gradebook.Gradebook;
import hw5.gradebook.ReportEntry;
import hw5.gradebook.StudentResult;
import hw5.grading.Grade;
import hw5.grading.Verdict;
import hw5.io.TextOutput;
import hw5.io.TextSanitizer;
import java.util.ArrayList;
import java.util.List;

/** Prints the result of each student: as the CSV file of {@code --gradebook}, or as a summary. */
public record GradebookPrinter(Gradebook gradebook) {
  private static final List<String> HEADER =
      List.of("student", "verdict", "percent", "file", "note");

  /** Without it, Excel decodes a CSV file in the system's legacy encoding. */
  private static final String BYTE_ORDER_MARK = "\ufeff";

  /** Returns whether {@code text} begins as the output of {@link #printTable} does. */
  public static boolean isGradebook(String text) {
    return text.replace(BYTE_ORDER_MARK, "").startsWith(String.join(",", HEADER));
  }

  /** Prints a row for each student, and then one for each file that belongs to nobody. */
  public void printTable(TextOutput out) {
    out.printText(BYTE_ORDER_MARK);
    TableWriter table = new TableWriter(out, OutputFormat.CSV, HEADER);
    for (StudentResult result : gradebook.listResults()) {
      writeRow(table, result.student().name().text(), result.entry(), formatNote(result));
    }
    for (ReportEntry.Submitted file : gradebook.listUnattributedFiles()) {
      writeRow(table, "", file, NoteFormatter.format(file));
    }
  }

  /** Prints the count of each verdict, the students who need attention, and the files of nobody. */
  public void printSummary(TextOutput out) {
    FeedbackPrinter printer = new FeedbackPrinter(out, /* hasHandout= */ true);
    List<StudentResult> results = gradebook.listResults();
    out.printLine(
        FeedbackPrinter.formatVerdictCounts(
            "student", results.stream().map(StudentResult::getVerdict).toList()));
    for (StudentResult result : results) {
      if (result.needsAttention()) {
        printer.printTitle(result.student().name().text(), result.getVerdict().getLabel());
        printer.printNote(
            result.entry() instanceof ReportEntry.Submitted file
                ? file.result().fileName() + ": " + formatNote(result)
                : FeedbackPrinter.MISSING_NOTE);
      }
    }
    for (ReportEntry.Submitted file : gradebook.listUnattributedFiles()) {
      printer.printTitle(file.result().fileName(), "belongs to no student");
      printer.printNote(NoteFormatter.format(file));
    }
  }

  private static void writeRow(
      TableWriter table, String studentName, ReportEntry entry, String note) {
    table.writeText(studentName);
    table.writeText(entry.getVerdict().getLabel());
    table.writeText(entry.findGrade().map(Grade::formatPercent).orElse(""));
    table.writeText(entry instanceof ReportEntry.Submitted file ? file.result().fileName() : "");
    table.writeText(note);
  }

  private static String formatNote(StudentResult result) {
    if (!(result.entry() instanceof ReportEntry.Submitted file)) {
      return "";
    }
    List<String> notes = NoteFormatter.listNotes(file);
    if (!result.otherFiles().isEmpty()) {
      notes.add(
          "also submitted "
              + TextSanitizer.formatList(result.otherFiles(), GradebookPrinter::describeOtherFile));
    }
    return String.join("; ", notes);
  }

  private static String describeOtherFile(ReportEntry.Submitted file) {
    List<String> parts = new ArrayList<>(file.graderNotes());
    parts.addFirst(
        file.findGrade()
            .map(grade -> grade.formatPercent() + "%")
            .orElse(file.mayHoldWork() ? Verdict.UNREADABLE.getLabel() : "no table"));
    return file.result().fileName() + " (" + String.join(", ", parts) + ")";
  }
}
