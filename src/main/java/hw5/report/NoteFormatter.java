package hw5.report;

import hw5.gradebook.ReportEntry;
import hw5.grading.SubmissionResult;
import java.util.ArrayList;
import java.util.List;

/** Formats the notes on a file that a grader reads. */
public final class NoteFormatter {
  private NoteFormatter() {}

  /**
   * Returns the reason for no score or else the first finding, followed by what was read and whose
   * file it is. The result is empty if there is nothing to say.
   */
  public static String format(ReportEntry.Submitted entry) {
    return String.join("; ", listNotes(entry));
  }

  /** Returns the parts of {@link #format}, in a mutable list. */
  static List<String> listNotes(ReportEntry.Submitted entry) {
    List<String> notes = new ArrayList<>();
    if (entry.result() instanceof SubmissionResult.Unreadable unreadable) {
      notes.add(unreadable.error().getMessage());
    } else if (entry.result() instanceof SubmissionResult.Graded graded) {
      graded.grade().findings().stream()
          .limit(1)
          .map(finding -> finding.location() + ": " + finding.getMistakeType().getLabel())
          .forEach(notes::add);
      notes.addAll(graded.notes());
    }
    notes.addAll(entry.graderNotes());
    return notes;
  }
}
