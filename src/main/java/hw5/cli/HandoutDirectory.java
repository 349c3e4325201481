package hw5.cli;

import hw5.cli.options.FileRegistry;
import hw5.gradebook.Course;
import hw5.gradebook.NameIndex;
import hw5.gradebook.Student;
import hw5.gradebook.StudentName;
import hw5.io.BadInputException;
import hw5.io.InputFile;
import hw5.worksheet.parse.WorksheetFileReader;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** Reads a directory of handouts. A file's name, without its extension, is its student's name. */
final class HandoutDirectory {
  private HandoutDirectory() {}

  /**
   * Reads every file below {@code directory} as a handout.
   *
   * @throws BadInputException if one cannot be read, or two conflict
   */
  static Course readCourse(InputPath directory, FileRegistry files, GradingSetupFactory factory) {
    List<Student> students = new ArrayList<>();
    for (ScannedFile file : ScannedFile.scanArgument(directory, _ -> false)) {
      String handoutPath = file.path().displayName();
      try {
        InputFile input =
            files.readFile(file.requireReadablePath(), WorksheetFileReader.MAX_MEGABYTES);
        students.add(new Student(parseName(file), handoutPath, factory.createFromHandout(input)));
      } catch (BadInputException e) {
        throw e.withLocation(handoutPath);
      }
    }
    return new Course(students);
  }

  /** Returns the names that have a handout below {@code directory}, which need not exist. */
  static NameIndex indexNames(InputPath directory) {
    NameIndex index = new NameIndex();
    if (Files.isDirectory(directory.getPath())) {
      ScannedFile.scanArgument(directory, _ -> false).stream()
          .filter(file -> file.error().isEmpty())
          .forEach(file -> index.add(parseName(file)));
    }
    return index;
  }

  private static StudentName parseName(ScannedFile handout) {
    return StudentName.of(handout.path().getBaseName());
  }
}
