package hw5.cli;

import hw5.io.BadInputException;
import hw5.io.FileNames;
import hw5.io.InputFile;
import hw5.worksheet.parse.NoWorkException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A file or directory that {@code check} or {@code assign} reads.
 *
 * @param displayName the path as it appears in reports
 * @param pathSupplier defers parsing, so that an invalid name affects only its own submission
 * @param isArgument whether it was named on the command line, not found in a directory
 */
record InputPath(String displayName, Supplier<Path> pathSupplier, boolean isArgument) {
  /** Hidden files, and the metadata that macOS, Windows and Office create. */
  private static final Pattern IGNORED_FILE_PATTERN =
      Pattern.compile(
          "(?is)\\..*|~\\$.*|__MACOSX|Thumbs\\.db|desktop\\.ini|Icon\r|.*[:\uf03a]Zone\\.Identifier");

  static InputPath ofArgument(String name) {
    return new InputPath(name, () -> InputFile.parsePath(name), true);
  }

  Path getPath() {
    return pathSupplier.get();
  }

  Path getAbsolutePath() {
    return getPath().toAbsolutePath().normalize();
  }

  /** Returns the last element of the name, without its extension. */
  String getBaseName() {
    return new File(displayName).getName().replaceFirst("\\.[^.]*$", "");
  }

  /** Returns whether the name is a valid path on this system. */
  boolean isValid() {
    try {
      getPath();
      return true;
    } catch (BadInputException _) {
      return false;
    }
  }

  /**
   * Returns whether this is a directory to search.
   *
   * @throws BadInputException for a .numbers bundle, and for a directory link or special file
   *     inside a directory, which could form a cycle or block forever
   */
  boolean isDirectory() {
    Path path = getPath();
    boolean isDirectory = Files.isDirectory(path) && (isArgument || !Files.isSymbolicLink(path));
    if (isDirectory && displayName.endsWith(".numbers")) {
      throw new BadInputException("is a .numbers file; export it as .xlsx or CSV");
    }
    if (!isDirectory && !isArgument && !Files.isRegularFile(path)) {
      throw new BadInputException(
          "is not a regular file, but a link or special file that is not followed; specify it as an argument to grade it");
    }
    return isDirectory;
  }

  /**
   * Lists this directory's entries, sorted by name, without hidden and metadata files.
   *
   * @throws BadInputException if there are none, or the directory cannot be read
   */
  List<InputPath> listEntries() {
    String prefix = displayName.replaceFirst("[/\\\\]$", "") + File.separator;
    try (Stream<Path> paths = Files.list(getPath())) {
      List<InputPath> entries =
          paths
              .filter(
                  path -> !IGNORED_FILE_PATTERN.matcher(path.getFileName().toString()).matches())
              .sorted()
              .map(
                  path -> new InputPath(prefix + FileNames.decodeFileName(path), () -> path, false))
              .toList();
      if (entries.isEmpty()) {
        throw new NoWorkException(
            new BadInputException("is an empty directory; put the worksheet files in it"));
      }
      return entries;
    } catch (IOException | UncheckedIOException e) {
      throw BadInputException.fromReadFailure(e);
    }
  }
}
