package hw5.grading;

import hw5.worksheet.AnswerTable;
import hw5.worksheet.Requirements;
import hw5.worksheet.SamplerConfig;

/** Grades answer tables for one sampler config and one set of requirements. */
public record Grader(SamplerConfig config, Requirements requirements) {
  /** Checks the required rows of {@code answers} in order, and scores those not prefilled. */
  public Grade gradeAnswers(AnswerTable answers) {
    return createChecker(answers).computeGrade();
  }

  public boolean hasHandout() {
    return requirements.handout().isPresent();
  }

  TableChecker createChecker(AnswerTable answers) {
    return new TableChecker(config, requirements, answers);
  }
}
