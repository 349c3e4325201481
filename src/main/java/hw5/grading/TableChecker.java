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

/**
 * Applies a {@link RowChecker} to the required rows of one answer table.
 *
 * @param answerKey one element for each required row
 */
record TableChecker(
    SamplerConfig config,
    Tolerance tolerance,
    RowChecker rowChecker,
    List<AnswerKeyStep> answerKey,
    AnswerTable answers) {
  static TableChecker of(SamplerConfig config, Requirements requirements, AnswerTable answers) {
    List<AnswerKeyStep> answerKey = computeAnswerKey(config, requirements, answers);
    List<Step> steps = new ArrayList<>(answerKey.size());
    answerKey.forEach(keyStep -> keyStep.step().ifPresent(steps::add));
    Tolerance tolerance = Tolerance.ofWalk(config, steps);
    RowChecker rowChecker = RowChecker.of(config, requirements, tolerance);
    return new TableChecker(config, tolerance, rowChecker, answerKey, answers);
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
