package hw5.cli;

import hw5.io.BadInputException;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A file that was named on the command line, or found below a directory that was.
 *
 * @param argument the command-line argument that led to it
 * @param error why it cannot be read, if scanning showed that; it may then be a directory
 */
record ScannedFile(InputPath path, InputPath argument, Optional<BadInputException> error) {
  /**
   * Lists {@code argument} if it is a file, and otherwise the files below it, sorted by name.
   *
   * @param isExcluded selects files and directories to omit
   */
  static List<ScannedFile> scanArgument(InputPath argument, Predicate<InputPath> isExcluded) {
    List<ScannedFile> files = new ArrayList<>();
    scanPath(argument, argument, isExcluded, files);
    return files;
  }

  private static void scanPath(
      InputPath path,
      InputPath argument,
      Predicate<InputPath> isExcluded,
      List<ScannedFile> files) {
    try {
      if (isExcluded.test(path)) {
        return;
      }
      if (path.isDirectory()) {
        path.listEntries().forEach(entry -> scanPath(entry, argument, isExcluded, files));
      } else {
        files.add(new ScannedFile(path, argument, Optional.empty()));
      }
    } catch (BadInputException e) {
      files.add(new ScannedFile(path, argument, Optional.of(e)));
    }
  }

  /**
   * Returns the part of the path that may name a student. Directories further up are the grader's.
   *
   * <p>That is the part below a directory argument. A shell pattern may expand to one directory or
   * file for each student, so the name of a directory argument is included if there are others, and
   * a file argument includes its directory's name.
   */
  String getIdentifyingPath(boolean hasOtherArguments) {
    File argumentFile = new File(argument.displayName());
    if (path.isArgument()) {
      File directory = argumentFile.getParentFile();
      return (directory == null ? "" : directory.getName() + "/") + argumentFile.getName();
    }
    return (hasOtherArguments ? argumentFile.getName() + "/" : "")
        + path.displayName().substring(argument.displayName().length());
  }

  /**
   * Returns the path to read.
   *
   * @throws BadInputException if scanning found an error
   */
  Path requireReadablePath() {
    if (error.isPresent()) {
      throw error.get();
    }
    return path.getPath();
  }
}
