package hw5.gradebook;

import hw5.io.BadInputException;
import hw5.io.TextSanitizer;
import hw5.worksheet.parse.WorksheetFile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;

/**
 * The students of a class, and the rule that attributes a file to one of them: its path says who
 * submitted it, and its deviates say whose handout was worked.
 */
public final class Course {
  private final SequencedMap<StudentName, Student> studentsByName = new LinkedHashMap<>();
  private final NameIndex nameIndex = new NameIndex();
  private final HandoutIndex handoutIndex;

  /**
   * Creates the course that has these handouts.
   *
   * @param handoutOwners one element for each handout file, so that a student may be repeated
   * @throws BadInputException if two handouts of one student disagree, or two students' names
   *     cannot be distinguished in a path
   */
  public Course(List<Student> handoutOwners) {
    for (Student student : handoutOwners) {
      Optional<Student> earlierStudent =
          nameIndex.findEquivalent(student.name()).map(studentsByName::get);
      if (earlierStudent.isPresent()) {
        requireSameStudent(earlierStudent.get(), student);
      } else {
        nameIndex.add(student.name());
        studentsByName.put(student.name(), student);
      }
    }
    handoutIndex = new HandoutIndex(listStudents());
  }

  public List<Student> listStudents() {
    return List.copyOf(studentsByName.sequencedValues());
  }

  /** Finds the student that {@code path} names. */
  public Optional<Student> findStudentInPath(String path) {
    return nameIndex.findInPath(path).map(studentsByName::get);
  }

  /**
   * Attributes {@code file} to a student.
   *
   * @param namedStudent the student that its path names
   */
  public Attribution attributeFile(Optional<Student> namedStudent, WorksheetFile file) {
    List<HandoutIndex.Group> groups = handoutIndex.findGroups(file);
    return namedStudent.isPresent()
        ? attributeNamedFile(namedStudent.get(), groups)
        : attributeByDeviates(listMembers(groups));
  }

  /** Another student's deviates get no score, not 0: a handout may have been sent in error. */
  private static Attribution attributeNamedFile(Student student, List<HandoutIndex.Group> groups) {
    List<HandoutIndex.Group> otherGroups =
        groups.stream().filter(group -> !group.deviates().equals(student.getDeviates())).toList();
    if (otherGroups.isEmpty() || otherGroups.size() < groups.size()) {
      return Attribution.of(student, describeOwners("also has", listMembers(otherGroups)));
    }
    return Attribution.ofError(
        Optional.of(student),
        new BadInputException(
            "its u1 and log(u2) are from another student's handout; submit the work on the handout that has your name",
            "grade this file alone, with that other handout as --deviates"),
        describeOwners("has", listMembers(otherGroups)));
  }

  private static Attribution attributeByDeviates(List<Student> owners) {
    if (owners.size() == 1) {
      return Attribution.of(owners.getFirst(), List.of("identified only by its deviates"));
    }
    return Attribution.ofError(
        Optional.empty(),
        new BadInputException(
            "its path names no student, and its deviates are those of %s; put the student's name in its file name"
                .formatted(owners.isEmpty() ? "no handout" : "several handouts")),
        describeOwners("has", owners));
  }

  private static List<Student> listMembers(List<HandoutIndex.Group> groups) {
    return groups.size() == 1
        ? groups.getFirst().students()
        : groups.stream().flatMap(group -> group.students().stream()).toList();
  }

  private static List<String> describeOwners(String verb, List<Student> owners) {
    return owners.isEmpty()
        ? List.of()
        : List.of(
            verb
                + " the deviates of "
                + TextSanitizer.formatList(owners, owner -> owner.name().text()));
  }

  private static void requireSameStudent(Student first, Student second) {
    String paths = first.handoutPath() + " and " + second.handoutPath();
    if (!first.name().text().equalsIgnoreCase(second.name().text())) {
      throw new BadInputException(
          paths + " have names that cannot be distinguished in a path; rename or remove one");
    }
    if (!first.hasEquivalentHandout(second)) {
      throw new BadInputException(
          paths
              + " are handouts for one student, but differ in their deviates, settings or prefilled rows; keep the one that was issued");
    }
  }
}
