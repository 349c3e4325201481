package hw5.cli;

import hw5.cli.options.FileRegistry;
import hw5.gradebook.Gradebook;
import hw5.gradebook.ReportEntry;
import hw5.io.BadInputException;
import hw5.io.OutputFile;
import hw5.report.GradebookPrinter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes the gradebook and the feedback of one call of {@code check}, if they were requested. */
record CheckFileWriter(
    List<ScannedFile> submissions,
    Optional<OutputFile> gradebookFile,
    Optional<FeedbackDirectory> feedbackDirectory) {
  /**
   * Creates the feedback directory and reserves the gradebook, before anything is graded.
   *
   * @throws BadInputException if either cannot be written, or the gradebook must not be replaced
   */
  static CheckFileWriter prepareFiles(
      CheckFileOptions options,
      List<ScannedFile> submissions,
      FileRegistry files,
      boolean hasHandout) {
    for (ScannedFile submission : submissions) {
      if (submission.path().isValid()) {
        files.registerInput(submission.path().getPath());
      }
    }
    Optional<FeedbackDirectory> feedbackDirectory =
        options
            .getFeedbackDirectory()
            .map(directory ->
                new FeedbackDirectory(
                    directory,
                    FeedbackDirectory.findBaseDirectory(submissions),
                    files,
                    options.replacesFiles(),
                    hasHandout));
    options.getFeedbackDirectory().ifPresent(OutputFile::createDirectories);
    return new CheckFileWriter(
        submissions,
        options
            .getGradebookFile()
            .map(path -> files.reserveOutputFile(path, options.replacesFiles())),
        feedbackDirectory);
  }

  void writeGradebook(Gradebook gradebook) {
    gradebookFile.ifPresent(file -> file.writeContent(new GradebookPrinter(gradebook)::printTable));
  }

  /**
   * Writes the feedback on each submission. With a gradebook, receipts and scripts get none. A
   * failure does not stop the remaining files.
   *
   * @param entries the entry of each submission, in order
   * @return a message for each file that was not written
   */
  List<String> writeFeedback(List<ReportEntry.Submitted> entries) {
    List<String> errors = new ArrayList<>();
    for (int index = 0; feedbackDirectory.isPresent() && index < entries.size(); index++) {
      InputPath path = submissions.get(index).path();
      ReportEntry.Submitted entry = entries.get(index);
      try {
        if (path.isValid() && (gradebookFile.isEmpty() || entry.mayHoldWork())) {
          feedbackDirectory.get().writeFeedback(path, entry.result());
        }
      } catch (BadInputException e) {
        errors.add(e.getMessage());
      }
    }
    return errors;
  }
}
