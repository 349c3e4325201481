package hw5.grading;

import hw5.worksheet.AnswerTable;
import hw5.worksheet.Requirements;
import hw5.worksheet.SamplerConfig;

/** Grades answer tables for one sampler config and one set of requirements. */
public record Grader(SamplerConfig config, Requirements requirements) {
  /** Checks the required rows of {@code answers} in order, and scores those not prefilled. */
  public Grade gradeAnswers(AnswerTable answers) {
    TableChecker checker = createChecker(answers);
    ScoreAccumulator score = new ScoreAccumulator(requirements);
    checker.checkRows(row -> score.addRow(row.getIteration(), row.answers(), row.findings()));
    return score.createGrade(checker.answerKey().size());
  }

  TableChecker createChecker(AnswerTable answers) {
    return TableChecker.of(config, requirements, answers);
  }
}
