package hw5.cli;

import hw5.cli.options.FileRegistry;
import hw5.grading.SubmissionResult;
import hw5.io.BadInputException;
import hw5.io.FileNames;
import hw5.io.InputFile;
import hw5.io.OutputFile;
import hw5.io.TextOutput;
import hw5.io.TextSanitizer;
import hw5.report.FeedbackPrinter;
import hw5.worksheet.WorksheetColumn;
import hw5.worksheet.parse.WorksheetFileReader;
import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Writes the files of {@code --feedback}. The feedback on a submission has the submission's path,
 * relative to the deepest directory that contains all arguments, followed by {@code .txt}.
 *
 * <p>Another call may have other arguments, and so another relative path for the same submission.
 * The first line of a feedback file therefore names its submission with more directories, by which
 * later calls recognize it.
 *
 * @param baseDirectory the deepest directory that contains all arguments; an absolute path
 * @param replacesFiles the value of {@code --force}
 * @param hasHandout whether the deviates were compared with a handout
 */
record FeedbackDirectory(
    Path directory,
    Path baseDirectory,
    FileRegistry files,
    boolean replacesFiles,
    boolean hasHandout) {
  private static final String EXTENSION = ".txt";

  /**
   * The file for the feedback on one submission.
   *
   * @param submissionName how its first line names the submission
   */
  private record Destination(Path path, String submissionName) {}

  /** Returns the deepest directory that contains the arguments of all {@code submissions}. */
  static Path findBaseDirectory(List<ScannedFile> submissions) {
    return submissions.stream()
        .filter(submission -> submission.path().isValid())
        .map(submission ->
            submission.path().isArgument()
                ? getParent(submission.path().getAbsolutePath())
                : submission.argument().getAbsolutePath())
        .reduce(FeedbackDirectory::findCommonAncestor)
        .orElse(Path.of(""));
  }

  /**
   * Returns whether the regular file {@code file} is feedback that hw5 wrote. That follows from its
   * content, whichever directory it is in: it has the title of feedback, and no table.
   */
  static boolean isFeedbackFile(InputPath file) {
    return file.displayName().endsWith(EXTENSION)
        && readSubmissionName(file.getPath())
            .filter(name -> isSuffix(file.getBaseName(), name))
            .isPresent()
        && !hasTable(file.getPath());
  }

  /**
   * Writes the feedback on {@code submission}, unless its file already has that content.
   *
   * @throws BadInputException if the file cannot be written, or differs and must be kept
   */
  void writeFeedback(InputPath submission, SubmissionResult result) {
    Destination destination = selectDestination(submission.getAbsolutePath());
    ByteArrayOutputStream buffer = new ByteArrayOutputStream();
    TextOutput out = new TextOutput(buffer);
    new FeedbackPrinter(out, hasHandout).printStudentFeedback(destination.submissionName(), result);
    out.flush();
    byte[] content = buffer.toByteArray();

    OutputFile file = new OutputFile(destination.path());
    if (file.hasContent(content)) {
      return;
    }
    if (file.isExistingFile() && !replacesFiles) {
      throw file.createError(
          "was kept, but differs from the new feedback; add --force to replace it");
    }
    OutputFile.createDirectories(getParent(destination.path().toAbsolutePath()));
    files
        .registerOutput(destination.path(), replacesFiles)
        .writeContent(stream -> stream.write(content));
  }

  /**
   * Selects the file that already has feedback on {@code submission}, or else the one with the
   * shortest path that has no feedback on another submission.
   */
  private Destination selectDestination(Path submission) {
    String submissionPath = FileNames.decodePath(submission);
    Path pathWithExtension = FileNames.appendExtension(submission, EXTENSION);
    int nameCount = submission.getNameCount();
    List<Destination> unusedDestinations = new ArrayList<>();
    for (int startIndex = baseDirectory.getNameCount(); startIndex >= 0; startIndex--) {
      Path path = directory.resolve(pathWithExtension.subpath(startIndex, nameCount));
      Destination destination = new Destination(path, formatSubmissionName(submission, startIndex));
      Optional<String> recordedName = readSubmissionName(path);
      if (recordedName.isEmpty()) {
        unusedDestinations.add(destination);
      } else if (isSuffix(recordedName.get(), submissionPath)) {
        return destination;
      }
    }
    if (unusedDestinations.isEmpty()) {
      throw new BadInputException(
          directory
              + ": has feedback on other files with the name "
              + submissionPath
              + "; specify another --feedback");
    }
    return unusedDestinations.getFirst();
  }

  /**
   * Returns the path of {@code submission} below the deepest directory that it shares with the
   * feedback directory, but with one or two more directories than the feedback's own relative path.
   * For /course/returns/late/a.csv and /course/feedback/late/a.csv.txt, that is returns/late/a.csv.
   *
   * @param startIndex the index in {@code submission} at which that relative path begins
   */
  private String formatSubmissionName(Path submission, int startIndex) {
    Path feedbackPath = directory.toAbsolutePath().normalize();
    int sharedCount =
        Objects.equals(feedbackPath.getRoot(), submission.getRoot())
            ? findCommonAncestor(feedbackPath, submission).getNameCount()
            : 0;
    int firstIndex = Math.max(0, Math.clamp(sharedCount, startIndex - 2, startIndex - 1));
    int elementCount = submission.getNameCount() - firstIndex;
    List<String> elements = List.of(FileNames.decodePath(submission).split("/", -1));
    return String.join("/", elements.subList(elements.size() - elementCount, elements.size()));
  }

  /** Returns the submission that the file at {@code path} is feedback on, if it is feedback. */
  private static Optional<String> readSubmissionName(Path path) {
    try {
      return Files.isRegularFile(path)
          ? FeedbackPrinter.findFileName(InputFile.readStart(path))
          : Optional.empty();
    } catch (BadInputException e) {
      throw e.withLocation(path.toString());
    }
  }

  /** Returns whether the last elements of {@code path} are those of {@code suffix}. */
  private static boolean isSuffix(String suffix, String path) {
    return normalizePath(path).endsWith(normalizePath(suffix));
  }

  /** Returns {@code path} as a first line has it, with one / in place of any leading ./ or ../. */
  private static String normalizePath(String path) {
    return TextSanitizer.escapeControlCharacters(path)
        .replace('\\', '/')
        .replaceFirst("^(\\.{0,2}/)*", "/");
  }

  private static boolean hasTable(Path path) {
    try {
      WorksheetFileReader.read(
          InputFile.read(path, WorksheetFileReader.MAX_MEGABYTES),
          WorksheetColumn.COMPUTED_COLUMNS);
      return true;
    } catch (BadInputException _) {
      return false;
    }
  }

  private static Path findCommonAncestor(Path first, Path second) {
    Path ancestor = first;
    while (!second.startsWith(ancestor)) {
      ancestor = getParent(ancestor);
    }
    return ancestor;
  }

  private static Path getParent(Path path) {
    Path parent = path.getParent();
    if (parent == null) {
      throw new BadInputException(
          "--feedback requires submissions below one directory; grade each drive separately");
    }
    return parent;
  }
}
