package hw5.gradebook;

import hw5.io.BadInputException;
import java.util.List;
import java.util.Optional;

/**
 * Whose submission a file is, and whether it can be scored.
 *
 * @param student absent if the file belongs to nobody; there is then an error
 * @param error the reason why the file gets no score, which names no student
 * @param notes for the grader alone, because they may name other students
 */
public record Attribution(
    Optional<Student> student, Optional<BadInputException> error, List<String> notes) {
  static Attribution of(Student student, List<String> notes) {
    return new Attribution(Optional.of(student), Optional.empty(), notes);
  }

  static Attribution ofError(
      Optional<Student> student, BadInputException error, List<String> notes) {
    return new Attribution(student, Optional.of(error), notes);
  }
}
