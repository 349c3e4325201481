package hw5.cli;

import hw5.cli.options.FileRegistry;
import hw5.io.BadInputException;
import hw5.io.InputFile;
import hw5.io.OutputFile;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code check} that write files. */
final class CheckFileOptions {
  @Option(
      names = "--gradebook",
      paramLabel = "FILE",
      description = "Write CSV with one result for each student")
  private @Nullable Path gradebookFile;

  @Option(
      names = "--feedback",
      paramLabel = "DIRECTORY",
      description = "Write a text file of feedback on each submission")
  private @Nullable File feedbackDirectory;

  @Option(names = "--force", description = "Replace the gradebook and outdated feedback")
  private boolean replacesFiles;

  Optional<Path> getGradebookFile() {
    return Optional.ofNullable(gradebookFile);
  }

  Optional<Path> getFeedbackDirectory() {
    return Optional.ofNullable(feedbackDirectory).map(file -> InputFile.parsePath(file.getPath()));
  }

  boolean replacesFiles() {
    return replacesFiles;
  }

  /**
   * Validates the options.
   *
   * @param handoutDirectory the value of {@code --deviates}, if it is a directory
   */
  void requireValid(Optional<Path> handoutDirectory) {
    if (new File("").equals(feedbackDirectory)) {
      throw new BadInputException("--feedback: the name is empty; specify a directory");
    }
    if (replacesFiles && feedbackDirectory == null && gradebookFile == null) {
      throw new BadInputException(
          "--force requires --gradebook or --feedback; add one of them, or remove --force");
    }
    if (gradebookFile != null
        && gradebookFile.toString().equals(FileRegistry.STANDARD_STREAM_NAME)) {
      throw new BadInputException(
          "--gradebook cannot write to standard output (-); specify a file");
    }
    if (gradebookFile != null && gradebookFile.toString().matches("(?is).*\\.(xlsx?|ods)")) {
      throw new BadInputException(
          "--gradebook %s: the gradebook is CSV, not a workbook; use the extension .csv"
              .formatted(gradebookFile));
    }
    if (handoutDirectory.isPresent()) {
      requireOutside("--gradebook", getGradebookFile(), handoutDirectory.get());
      requireOutside("--feedback", getFeedbackDirectory(), handoutDirectory.get());
    } else if (gradebookFile != null) {
      throw new BadInputException(
          "--gradebook requires a directory of handouts as --deviates; create one with 'hw5 assign', or use --grades");
    }
  }

  /** The next call would read a file in the directory of handouts as a handout. */
  private static void requireOutside(
      String optionName, Optional<Path> path, Path handoutDirectory) {
    if (path.isPresent() && OutputFile.isInside(path.get(), handoutDirectory)) {
      throw new BadInputException(
          "%s %s is inside the directory of handouts; specify a path outside it"
              .formatted(optionName, path.get()));
    }
  }
}
