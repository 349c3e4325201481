package hw5.cli;

import hw5.cli.options.FileRegistry;
import hw5.io.BadInputException;
import hw5.io.InputFile;
import hw5.report.GradebookPrinter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Lists the submissions of {@code check}. The handouts and hw5's own output are omitted if they lie
 * among them, however their paths are spelled.
 *
 * @param files has the handouts as its only inputs so far, apart from an alignment
 * @param handoutDirectory the value of {@code --deviates}, if it is a directory
 * @param feedbackDirectory the value of {@code --feedback}
 * @param gradebookFile the value of {@code --gradebook}
 */
record SubmissionScanner(
    FileRegistry files,
    Optional<Path> handoutDirectory,
    Optional<Path> feedbackDirectory,
    Optional<Path> gradebookFile) {
  /**
   * Lists the files that {@code arguments} name or contain, in order.
   *
   * @throws BadInputException if there are none
   */
  List<ScannedFile> scanSubmissions(List<InputPath> arguments) {
    List<ScannedFile> submissions = new ArrayList<>();
    for (InputPath argument : arguments) {
      submissions.addAll(ScannedFile.scanArgument(argument, this::isExcluded));
    }
    // Before the first run, the feedback directory may exist and be empty.
    submissions.removeIf(submission ->
        submission.path().isValid() && isSameFile(submission.path().getPath(), feedbackDirectory));
    if (submissions.isEmpty()) {
      throw new BadInputException("contains no submissions; specify the directory that has them")
          .withLocation(arguments.getFirst().displayName());
    }
    return submissions;
  }

  /** An output is omitted even as an argument, because a shell pattern may have matched it. */
  private boolean isExcluded(InputPath entry) {
    Path path = entry.getPath();
    if (!Files.isRegularFile(path)) {
      return isSameFile(path, handoutDirectory);
    }
    return (!entry.isArgument() && files.isRegistered(path))
        || files.isRedirectedOutput(path)
        || (isSameFile(path, gradebookFile)
            && GradebookPrinter.isGradebook(InputFile.readStart(path)))
        || FeedbackDirectory.isFeedbackFile(entry);
  }

  private static boolean isSameFile(Path path, Optional<Path> otherPath) {
    try {
      return otherPath.isPresent()
          && Files.exists(otherPath.get())
          && Files.isSameFile(path, otherPath.get());
    } catch (IOException _) {
      // The path does not exist, which reading it will report.
      return false;
    }
  }
}
