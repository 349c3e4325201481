package hw5.gradebook;

import hw5.grading.Grade;
import hw5.grading.SubmissionResult;
import hw5.grading.Verdict;
import hw5.worksheet.parse.NoWorkException;
import java.util.List;
import java.util.Optional;

/** One entry in the report of {@code check}: a file, or a student who has none. */
public sealed interface ReportEntry {
  Verdict getVerdict();

  Optional<Student> findStudent();

  Optional<Grade> findGrade();

  /**
   * A file and its result.
   *
   * @param student the student that it belongs to, if there is a directory of handouts
   * @param graderNotes notes that may name other students, and so never appear in a feedback file
   */
  record Submitted(SubmissionResult result, Optional<Student> student, List<String> graderNotes)
      implements ReportEntry {
    public static Submitted of(SubmissionResult result) {
      return new Submitted(result, Optional.empty(), List.of());
    }

    /** Returns whether the file is a submission at all, unlike a receipt or a script. */
    public boolean mayHoldWork() {
      return !(result instanceof SubmissionResult.Unreadable(_, NoWorkException _));
    }

    @Override
    public Verdict getVerdict() {
      return result.getVerdict();
    }

    @Override
    public Optional<Student> findStudent() {
      return student;
    }

    @Override
    public Optional<Grade> findGrade() {
      return result.findGrade();
    }
  }

  /** A student to whom no file belongs. */
  record Missing(Student student) implements ReportEntry {
    @Override
    public Verdict getVerdict() {
      return Verdict.MISSING;
    }

    @Override
    public Optional<Student> findStudent() {
      return Optional.of(student);
    }

    @Override
    public Optional<Grade> findGrade() {
      return Optional.empty();
    }
  }
}
