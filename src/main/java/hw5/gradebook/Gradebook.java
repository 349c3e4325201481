package hw5.gradebook;

import hw5.io.TextSanitizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The graded files of a class, by student. */
public final class Gradebook {
  private final Course course;
  private final List<ReportEntry.Submitted> files;
  private final Map<StudentName, List<ReportEntry.Submitted>> filesByStudentName = new HashMap<>();

  public Gradebook(Course course, List<ReportEntry.Submitted> files) {
    this.course = course;
    this.files = files;
    for (ReportEntry.Submitted file : files) {
      file.student()
          .ifPresent(student ->
              filesByStudentName.computeIfAbsent(student.name(), _ -> new ArrayList<>()).add(file));
    }
  }

  /** Returns one result for each student, in the order of the handouts. */
  public List<StudentResult> listResults() {
    return course.listStudents().stream()
        .map(student -> StudentResult.of(student, listFiles(student)))
        .toList();
  }

  /** Returns the files that belong to no student. */
  public List<ReportEntry.Submitted> listUnattributedFiles() {
    return files.stream().filter(file -> file.student().isEmpty()).toList();
  }

  /** Returns an entry for each file, in order, and then one for each student without any. */
  public List<ReportEntry> listEntries() {
    return Stream.<ReportEntry>concat(
            files.stream().map(this::addNoteOnOtherFiles),
            course.listStudents().stream()
                .filter(student -> listFiles(student).isEmpty())
                .map(ReportEntry.Missing::new))
        .toList();
  }

  private List<ReportEntry.Submitted> listFiles(Student student) {
    return filesByStudentName.getOrDefault(student.name(), List.of());
  }

  private ReportEntry addNoteOnOtherFiles(ReportEntry.Submitted file) {
    List<String> otherNames =
        file.student().map(this::listFiles).orElse(List.of()).stream()
            .map(other -> other.result().fileName())
            .filter(name -> !name.equals(file.result().fileName()))
            .toList();
    if (otherNames.isEmpty()) {
      return file;
    }
    List<String> notes = new ArrayList<>(file.graderNotes());
    notes.add(
        "belongs to the same student as " + TextSanitizer.formatList(otherNames, name -> name));
    return new ReportEntry.Submitted(file.result(), file.student(), notes);
  }
}
