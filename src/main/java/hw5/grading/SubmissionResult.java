package hw5.grading;

import hw5.io.BadInputException;
import hw5.worksheet.SamplerConfig;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The result of {@code check} for one file. */
public sealed interface SubmissionResult {
  /** Returns the file's name as the user gave it. */
  String fileName();

  Verdict getVerdict();

  Optional<Grade> findGrade();

  /**
   * A submission that was graded.
   *
   * @param config the sampler config that it was graded against
   * @param singleIteration present if the file has just one step, such as a row typed from paper
   * @param notes what was read and assumed, wherever there was a choice
   */
  record Graded(
      String fileName,
      Grade grade,
      SamplerConfig config,
      OptionalInt singleIteration,
      List<String> notes)
      implements SubmissionResult {
    @Override
    public Verdict getVerdict() {
      return grade.getVerdict();
    }

    @Override
    public Optional<Grade> findGrade() {
      return Optional.of(grade);
    }
  }

  /**
   * A submission that could not be graded.
   *
   * @param error the cause, and how to correct it
   */
  record Unreadable(String fileName, BadInputException error) implements SubmissionResult {

    @Override
    public Verdict getVerdict() {
      return Verdict.UNREADABLE;
    }

    @Override
    public Optional<Grade> findGrade() {
      return Optional.empty();
    }
  }
}
