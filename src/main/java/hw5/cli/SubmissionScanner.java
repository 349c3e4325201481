package hw5.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import hw5.io.BadInputException;
import hw5.report.FeedbackPrinter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Lists the submissions of {@code check}. Handouts and feedback that lie among them are omitted.
 *
 * @param handoutDirectory the value of {@code --deviates}, if it is a directory
 * @param feedbackDirectory the value of {@code --feedback}, if it exists
 */
record SubmissionScanner(
    Optional<InputPath> handoutDirectory, Optional<InputPath> feedbackDirectory) {
  /** The first line of a feedback file holds a path, which is shorter than this. */
  private static final int MAX_TITLE_BYTES = 8192;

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
    submissions.removeIf(submission -> isSamePath(submission.path(), feedbackDirectory));
    if (submissions.isEmpty()) {
      throw new BadInputException("contains no submissions; specify the directory that has them")
          .addLocation(arguments.getFirst().displayName());
    }
    return submissions;
  }

  private boolean isExcluded(InputPath path) {
    return !path.isArgument() && (isFeedbackFile(path) || isSamePath(path, handoutDirectory));
  }

  /**
   * Returns whether {@code path} is feedback that hw5 wrote. This is decided from its first line,
   * so that it holds whichever directory the feedback is in.
   */
  private static boolean isFeedbackFile(InputPath path) {
    if (!path.displayName().endsWith(FeedbackDirectory.EXTENSION)
        || !Files.isRegularFile(path.getPath())) {
      return false;
    }
    try (InputStream stream = Files.newInputStream(path.getPath())) {
      return FeedbackPrinter.isFeedbackOn(
          new String(stream.readNBytes(MAX_TITLE_BYTES), UTF_8), path.getBaseName());
    } catch (IOException e) {
      throw BadInputException.createForReadFailure(e);
    }
  }

  private static boolean isSamePath(InputPath path, Optional<InputPath> directory) {
    return directory.isPresent()
        && path.isValid()
        && path.getAbsolutePath().equals(directory.get().getAbsolutePath());
  }
}
