package hw5.gradebook;

import hw5.grading.Verdict;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The one result of a student.
 *
 * @param entry the file that determines the verdict, or {@link ReportEntry.Missing}
 * @param otherFiles the student's other files
 */
public record StudentResult(
    Student student, ReportEntry entry, List<ReportEntry.Submitted> otherFiles) {
  /**
   * Selects the highest score among {@code files}. Unless that is 100, a file that may hold unread
   * work takes precedence, so that the student gets no score.
   */
  static StudentResult of(Student student, List<ReportEntry.Submitted> files) {
    if (files.isEmpty()) {
      return new StudentResult(student, new ReportEntry.Missing(student), List.of());
    }
    Optional<ReportEntry.Submitted> bestFile =
        files.stream()
            .filter(file -> file.findGrade().isPresent())
            .max(
                Comparator.comparingDouble(
                    file -> file.findGrade().orElseThrow().computePercent()));
    ReportEntry.Submitted selectedFile =
        bestFile
            .filter(file -> file.getVerdict() == Verdict.CORRECT)
            .or(() -> files.stream().filter(StudentResult::mayHoldUnreadWork).findFirst())
            .or(() -> bestFile)
            .orElse(files.getFirst());
    String selectedName = selectedFile.result().fileName();
    return new StudentResult(
        student,
        selectedFile,
        files.stream().filter(file -> !file.result().fileName().equals(selectedName)).toList());
  }

  public Verdict getVerdict() {
    return entry.getVerdict();
  }

  /**
   * Returns whether the grader should look at this result: there is no score, or the attribution of
   * the scored file has a note.
   */
  public boolean needsAttention() {
    return entry.findGrade().isEmpty()
        || (entry instanceof ReportEntry.Submitted file && !file.graderNotes().isEmpty());
  }

  private static boolean mayHoldUnreadWork(ReportEntry.Submitted file) {
    return file.findGrade().isEmpty() && file.mayHoldWork();
  }
}
