package hw5.cli;

import hw5.cli.options.FileRegistry;
import hw5.grading.ReportEntry;
import hw5.grading.SubmissionResult;
import hw5.io.BadInputException;
import hw5.io.OutputFile;
import hw5.report.FeedbackPrinter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The files of {@code --feedback}. The feedback on a submission has the submission's path, relative
 * to the deepest directory that contains all arguments, followed by {@code .txt}.
 *
 * @param filesByIndex the file for each index in the list of submissions. A submission that is
 *     listed twice has one file, and one whose name is not a valid path has none.
 */
record FeedbackDirectory(Map<Integer, OutputFile> filesByIndex) {
  static final String EXTENSION = ".txt";

  /**
   * Creates the directories below {@code directory}, and reserves a file for each submission.
   *
   * @throws BadInputException if a file is an input, cannot be written, or exists and {@code force}
   *     is false
   */
  static FeedbackDirectory reserveFiles(
      Path directory, List<ScannedFile> submissions, FileRegistry files, boolean force) {
    List<ScannedFile> validSubmissions =
        submissions.stream().filter(submission -> submission.path().isValid()).toList();
    validSubmissions.forEach(submission -> files.registerInput(submission.path().getPath()));
    Path baseDirectory = findBaseDirectory(validSubmissions);
    Map<Path, Integer> indexesByPath = new LinkedHashMap<>();
    for (int index = 0; index < submissions.size(); index++) {
      InputPath source = submissions.get(index).path();
      if (source.isValid()) {
        Path relativePath = baseDirectory.relativize(appendExtension(source.getAbsolutePath()));
        indexesByPath.putIfAbsent(directory.resolve(relativePath), index);
      }
    }
    // Existing files are reserved first, so that refusing one leaves no new directory behind.
    Map<Integer, OutputFile> filesByIndex = new TreeMap<>();
    indexesByPath.forEach((path, index) -> {
      if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
        filesByIndex.put(index, files.reserveOutputFile(path, force));
      }
    });
    indexesByPath.keySet().stream()
        .map(path -> path.toAbsolutePath().getParent())
        .distinct()
        .forEach(OutputFile::createDirectories);
    indexesByPath.forEach((path, index) ->
        filesByIndex.computeIfAbsent(index, _ -> files.reserveOutputFile(path, force)));
    return new FeedbackDirectory(filesByIndex);
  }

  /**
   * Writes the feedback on each submission. A failure does not stop the remaining files.
   *
   * @param entries begins with the entries of the submissions, in order
   * @return a message for each file that could not be written
   */
  List<String> writeFiles(List<ReportEntry> entries, boolean hasHandout) {
    List<String> errors = new ArrayList<>();
    filesByIndex.forEach((index, file) -> {
      SubmissionResult result = ((ReportEntry.Submitted) entries.get(index)).result();
      try {
        file.writeContent(out -> new FeedbackPrinter(out, hasHandout).printStudentFeedback(result));
      } catch (BadInputException e) {
        errors.add(e.getMessage());
      }
    });
    return errors;
  }

  private static Path findBaseDirectory(List<ScannedFile> submissions) {
    return submissions.stream()
        .map(submission ->
            submission.path().isArgument()
                ? getParent(submission.path().getAbsolutePath())
                : submission.argument().getAbsolutePath())
        .reduce(FeedbackDirectory::findCommonAncestor)
        .orElse(Path.of(""));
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

  /** Uses the URI, because {@code Path.toString} loses non-ASCII characters in the C locale. */
  private static Path appendExtension(Path path) {
    return Path.of(URI.create(path.toUri().toString().replaceFirst("/$", "") + EXTENSION));
  }
}
