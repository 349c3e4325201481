package hw5.grading;

import hw5.mcmc.Deviates;
import hw5.mcmc.Metropolis;
import hw5.mcmc.Step;
import hw5.worksheet.AnswerRow;
import hw5.worksheet.AnswerTable;
import hw5.worksheet.Requirements;
import hw5.worksheet.SamplerConfig;
import hw5.worksheet.Tolerance;
import hw5.worksheet.WorksheetColumn;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;

/** Applies a {@link RowChecker} to the required rows of one answer table. */
final class TableChecker {
  private final SamplerConfig config;
  private final Requirements requirements;
  private final AnswerTable answers;

  /** One element for each required row. */
  private final List<AnswerKeyStep> answerKey;

  private final Tolerance tolerance;
  private final IntervalArithmetic arithmetic;
  private final RowChecker rowChecker;

  TableChecker(SamplerConfig config, Requirements requirements, AnswerTable answers) {
    this.config = config;
    this.requirements = requirements;
    this.answers = answers;
    answerKey = computeAnswerKey(config, requirements, answers);
    List<Step> steps = new ArrayList<>(answerKey.size());
    answerKey.forEach(keyStep -> keyStep.step().ifPresent(steps::add));
    tolerance = Tolerance.ofWalk(config, steps);
    arithmetic = new IntervalArithmetic(config, tolerance);
    rowChecker = new RowChecker(config, requirements, tolerance, arithmetic);
  }

  /** Checks the required rows in order, and scores those that are not prefilled. */
  Grade computeGrade() {
    ScoreAccumulator score = new ScoreAccumulator(requirements);
    checkRows(row -> score.addRow(row.getIteration(), row.answers(), row.findings()));
    return score.createGrade(answerKey.size());
  }

  AnswerRow getSubmittedRow(int iteration) {
    return answers.getRow(iteration);
  }

  Optional<AnswerRow> getPrefilledRow(int iteration) {
    return requirements.getPrefilledRow(iteration);
  }

  List<AnswerKeyStep> getAnswerKey() {
    return answerKey;
  }

  double getStartValue() {
    return config.start();
  }

  Tolerance getTolerance() {
    return tolerance;
  }

  IntervalArithmetic getArithmetic() {
    return arithmetic;
  }

  /** Checks the rows in order, and passes each to {@code consumer}. The rows are not retained. */
  void checkRows(Consumer<CheckedRow> consumer) {
    CarriedState state = CarriedState.ofStart(config.start());
    for (AnswerKeyStep keyStep : answerKey) {
      CheckedRow row = rowChecker.checkRow(state, keyStep, answers.getRow(keyStep.iteration()));
      consumer.accept(row);
      state = row.nextState();
    }
  }

  private static List<AnswerKeyStep> computeAnswerKey(
      SamplerConfig config, Requirements requirements, AnswerTable answers) {
    int rowCount = requirements.countRequiredRows(answers);
    Metropolis sampler = config.createSampler();
    List<AnswerKeyStep> answerKey = new ArrayList<>(rowCount);
    double v = config.start();
    double logKernel = sampler.computeLogKernel(v);
    for (int iteration = 1; iteration <= rowCount; iteration++) {
      Optional<Deviates> deviates =
          requirements.handout().isPresent()
              ? requirements.getHandoutDeviates(iteration)
              : findSubmittedDeviates(answers.getRow(iteration));
      if (deviates.isEmpty()) {
        answerKey.add(new AnswerKeyStep(iteration, v, Optional.empty()));
        continue;
      }
      Step step = sampler.computeStep(v, logKernel, deviates.get());
      answerKey.add(new AnswerKeyStep(iteration, v, Optional.of(step)));
      v = step.getNextV();
      logKernel = step.getNextLogKernel();
    }
    return answerKey;
  }

  /** Returns the row's deviates if it has u1. Without u2, the proposal is rejected. */
  private static Optional<Deviates> findSubmittedDeviates(AnswerRow row) {
    OptionalDouble u1 = row.getNumber(WorksheetColumn.U1);
    return u1.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Deviates(u1.getAsDouble(), row.computeLogU2().orElse(Double.POSITIVE_INFINITY)));
  }
}
