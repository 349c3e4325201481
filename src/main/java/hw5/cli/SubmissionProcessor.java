package hw5.cli;

import hw5.cli.options.FileRegistry;
import hw5.grading.Grade;
import hw5.grading.Grader;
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
import java.util.function.Function;

/**
 * Reads one submission, and grades it with the model that applies to it.
 *
 * @param tableNumber the value of {@code --table}
 */
record SubmissionProcessor(
    FileRegistry files, SamplerConfigResolver resolver, OptionalInt tableNumber) {
  /**
   * Returns the result for {@code submission}. Any failure makes it unreadable, so that one file
   * never stops a class.
   *
   * @param setupSelector selects what the file is graded against, or throws a {@link
   *     BadInputException}
   */
  SubmissionResult processSubmission(
      ScannedFile submission,
      List<WorksheetColumn> requiredColumns,
      Function<WorksheetFile, GradingSetup> setupSelector) {
    String fileName = submission.path().displayName();
    try {
      WorksheetFile file =
          WorksheetFileReader.readFile(
              files.readFile(submission.requireReadablePath(), WorksheetFileReader.MAX_MEGABYTES),
              requiredColumns);
      return gradeFile(fileName, file, setupSelector.apply(file));
    } catch (RuntimeException | Error e) {
      String message =
          switch (e) {
            case BadInputException badInput -> badInput.getMessage();
            case OutOfMemoryError _ -> ErrorHandler.OUT_OF_MEMORY_MESSAGE;
            default -> "caused an internal error (" + e + "); save it again, as .xlsx or CSV";
          };
      return new SubmissionResult.Unreadable(fileName, message);
    }
  }

  /** The file's own settings apply only if {@code setup} has no handout. */
  private SubmissionResult gradeFile(String fileName, WorksheetFile file, GradingSetup setup) {
    List<String> notes = new ArrayList<>();
    Grader grader = setup.grader();
    Optional<WorksheetSettings> settings = setup.settings();
    if (grader.requirements().handout().isEmpty()) {
      settings = resolver.readSettings(file);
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
              + WorksheetSettings.createFromConfig(grader.config()).formatSettings());
    }
    boolean isSingleRow = result.answers().rowsByIteration().size() == 1;
    return new SubmissionResult.Graded(
        fileName, result.grade(), grader.config(), isSingleRow, notes);
  }

  /** A column that is mostly incorrect may have been computed correctly for another model. */
  private static boolean hasFormulaFinding(Grade grade) {
    return grade.findings().stream()
        .anyMatch(finding -> finding.getMistakeType() == MistakeType.FORMULA);
  }
}
