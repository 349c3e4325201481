package hw5.cli;

import hw5.cli.options.FileRegistry;
import hw5.gradebook.Attribution;
import hw5.gradebook.Course;
import hw5.gradebook.ReportEntry;
import hw5.gradebook.Student;
import hw5.grading.Grade;
import hw5.grading.Grader;
import hw5.grading.GradingSetup;
import hw5.grading.MistakeType;
import hw5.grading.SubmissionGrader;
import hw5.grading.SubmissionResult;
import hw5.io.BadInputException;
import hw5.worksheet.WorksheetColumn;
import hw5.worksheet.WorksheetSettings;
import hw5.worksheet.parse.WorksheetFile;
import hw5.worksheet.parse.WorksheetFileReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Reads one submission, and grades it with the model that applies to it.
 *
 * @param tableNumber the value of {@code --table}
 */
record SubmissionProcessor(
    FileRegistry files, SamplerConfigResolver resolver, OptionalInt tableNumber) {
  /** Grades {@code submission} against {@code setup}. Any failure makes it unreadable. */
  ReportEntry.Submitted gradeSubmission(ScannedFile submission, GradingSetup setup) {
    String fileName = submission.path().displayName();
    try {
      WorksheetFile file = readFile(submission, setup.getRequiredColumns());
      return ReportEntry.Submitted.of(gradeFile(fileName, file, setup));
    } catch (RuntimeException | Error e) {
      return ReportEntry.Submitted.of(describeFailure(fileName, e));
    }
  }

  /**
   * Grades {@code submission} against the handout of its student in {@code course}. Any failure
   * makes it unreadable, so that one file never stops a class.
   *
   * @param identifyingPath the part of its path that may name a student
   */
  ReportEntry.Submitted gradeSubmission(
      ScannedFile submission, String identifyingPath, Course course) {
    String fileName = submission.path().displayName();
    Optional<Student> student = course.findStudentInPath(identifyingPath);
    List<String> graderNotes = List.of();
    SubmissionResult result;
    try {
      WorksheetFile file = readFile(submission, WorksheetColumn.COMPUTED_COLUMNS);
      Attribution attribution = course.attributeFile(student, file);
      student = attribution.student();
      graderNotes = attribution.notes();
      result =
          attribution.error().isPresent()
              ? new SubmissionResult.Unreadable(fileName, attribution.error().get())
              : gradeFile(fileName, file, student.orElseThrow().setup());
    } catch (RuntimeException | Error e) {
      result = describeFailure(fileName, e);
    }
    return new ReportEntry.Submitted(result, student, graderNotes);
  }

  private WorksheetFile readFile(ScannedFile submission, List<WorksheetColumn> requiredColumns) {
    return WorksheetFileReader.read(
        files.readFile(submission.requireReadablePath(), WorksheetFileReader.MAX_MEGABYTES),
        requiredColumns);
  }

  private static SubmissionResult describeFailure(String fileName, Throwable failure) {
    if (failure instanceof BadInputException error) {
      return new SubmissionResult.Unreadable(fileName, error);
    }
    String message =
        failure instanceof OutOfMemoryError
            ? ErrorHandler.OUT_OF_MEMORY_MESSAGE
            : "caused an internal error (" + failure + "); save it again, as .xlsx or CSV";
    return new SubmissionResult.Unreadable(fileName, new BadInputException(message));
  }

  /** The file's own settings apply only if {@code setup} has no handout. */
  private SubmissionResult gradeFile(String fileName, WorksheetFile file, GradingSetup setup) {
    List<String> notes = new ArrayList<>();
    Grader grader = setup.grader();
    Optional<WorksheetSettings> settings = setup.settings();
    if (!grader.hasHandout()) {
      settings = resolver.readSubmissionSettings(file);
      if (settings.isPresent()) {
        grader = new Grader(resolver.resolveForSubmission(settings.get()), grader.requirements());
        String differences = settings.get().formatDifferences(WorksheetSettings.HOMEWORK);
        if (!differences.isEmpty()) {
          notes.add("graded with its own settings " + differences);
        }
      }
    }
    SubmissionGrader submissionGrader = new SubmissionGrader(grader);
    SubmissionGrader.Result result =
        tableNumber.isPresent()
            ? submissionGrader.gradeCandidate(file, tableNumber.getAsInt())
            : submissionGrader.gradeSubmission(file);
    notes.addAll(result.notes());
    if (settings.isEmpty() && hasFormulaFinding(result.grade())) {
      notes.add(
          "no settings were found, so the model was assumed to be "
              + WorksheetSettings.from(grader.config()).formatSettings());
    }

    return new SubmissionResult.Graded(
        fileName, result.grade(), grader.config(), result.answers().findSingleIteration(), notes);
  }

  /** A column that is mostly incorrect may have been computed correctly for another model. */
  private static boolean hasFormulaFinding(Grade grade) {
    return grade.findings().stream()
        .anyMatch(finding -> finding.getMistakeType() == MistakeType.FORMULA);
  }
}
