package hw5.grading;

import static hw5.worksheet.WorksheetColumn.ACCEPT;
import static hw5.worksheet.WorksheetColumn.COMPUTED_COLUMNS;
import static hw5.worksheet.WorksheetColumn.V;
import static hw5.worksheet.WorksheetColumn.V_PROPOSED;

import hw5.mcmc.Metropolis;
import hw5.mcmc.Step;
import hw5.worksheet.AnswerCell;
import hw5.worksheet.AnswerRow;
import hw5.worksheet.CellLocation;
import hw5.worksheet.Requirements;
import hw5.worksheet.SamplerConfig;
import hw5.worksheet.Tolerance;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The grading rule for one row: each cell must follow from the student's own earlier cells. {@link
 * #checkRow} is a pure function from the carried state and a row to findings and the next state.
 */
final class RowChecker {
  private final Requirements requirements;
  private final EdgeLengthChecker edgeLengthChecker;
  private final LogRatioChecker logRatioChecker;

  RowChecker(
      SamplerConfig config,
      Requirements requirements,
      Tolerance tolerance,
      IntervalArithmetic arithmetic) {
    this.requirements = requirements;
    edgeLengthChecker = new EdgeLengthChecker(config, tolerance, arithmetic);
    logRatioChecker = new LogRatioChecker(config, tolerance, arithmetic);
  }

  /**
   * Checks {@code submittedRow}. Blank rows before the first answer follow the answer key, so that
   * a submission of a single row is checked from the answer key's v in that row.
   */
  CheckedRow checkRow(CarriedState state, AnswerKeyStep keyStep, AnswerRow submittedRow) {
    int iteration = keyStep.iteration();
    AnswerRow row = fillImpliedCells(state, iteration, submittedRow);
    DeviateChecker deviates =
        new DeviateChecker(iteration, row, requirements.getHandoutDeviates(iteration));
    if (!state.hasWorkStarted()
        && requirements.findUnansweredColumns(row).equals(Set.copyOf(COMPUTED_COLUMNS))) {
      return new CheckedRow(
          state,
          keyStep,
          row,
          state.possibleVs(),
          deviates.checkDeviates(),
          followAnswerKey(state, keyStep));
    }
    EdgeLengthChecker.Result v = edgeLengthChecker.checkCurrentValue(state, keyStep, row);
    EdgeLengthChecker.Result proposal =
        edgeLengthChecker.checkProposal(
            iteration, row, v.possibleValues(), deviates.computePossibleU1());
    LogRatioChecker.Result logR =
        logRatioChecker.checkLogRatio(
            state, iteration, row, v.possibleValues(), proposal.possibleValues());
    DecisionResult decision =
        checkDecision(iteration, row, deviates.computePossibleLogU2(), logR.possibleValues());

    List<Finding> findings = new ArrayList<>(deviates.checkDeviates());
    v.finding().ifPresent(findings::add);
    proposal.finding().ifPresent(findings::add);
    logR.finding().ifPresent(findings::add);
    decision.finding().ifPresent(findings::add);

    List<ValueInterval> nextVs = (decision.isAccepted() ? proposal : v).possibleValues();
    List<ValueInterval> discardedVs = (decision.isAccepted() ? v : proposal).possibleValues();
    CarriedState nextState =
        new CarriedState(
            state.hasWorkStarted() || !requirements.isPrefilled(iteration),
            decision.isAccepted(),
            row.hasValue(V) ? Optional.of(row.getCell(V)) : Optional.empty(),
            decision.permitsEitherOutcome()
                ? Stream.concat(nextVs.stream(), discardedVs.stream()).toList()
                : nextVs,
            discardedVs.getFirst().findNominalValue(),
            computeNextLogKernelError(logR, decision.isAccepted()));
    return new CheckedRow(state, keyStep, row, v.possibleValues(), findings, nextState);
  }

  /**
   * Adds the v that a worked row omits after a rejection. A row without work is replaced by the
   * handout's if that is prefilled. A decision without a v of the student's own is removed, because
   * it may be the default of an unused check box.
   */
  private AnswerRow fillImpliedCells(CarriedState state, int iteration, AnswerRow row) {
    if (!row.isWorked()) {
      boolean hasOwnV = !row.isBlank(V) && iteration > 1;
      return requirements
          .getPrefilledRow(iteration)
          .orElse(hasOwnV ? row : row.withCell(ACCEPT, AnswerCell.Blank.INSTANCE));
    }
    if (!row.isBlank(V) || state.wasAccepted()) {
      return row;
    }
    if (state.previousV().isPresent()) {
      return row.withCell(V, state.previousV().get());
    }
    ValueInterval expectedV = state.possibleVs().getFirst();
    return row.hasValue(V_PROPOSED) && expectedV.hasNominalValue()
        ? row.withCell(V, new AnswerCell.Implied(expectedV.nominalValue()))
        : row;
  }

  private static CarriedState followAnswerKey(CarriedState state, AnswerKeyStep keyStep) {
    boolean isAccepted = keyStep.step().filter(Step::isAccepted).isPresent();
    double nextV = keyStep.step().map(Step::getNextV).orElse(keyStep.v());
    return new CarriedState(
        false,
        isAccepted,
        Optional.empty(),
        List.of(ValueInterval.of(nextV)),
        keyStep.step().stream()
            .mapToDouble(step -> isAccepted ? step.v() : step.proposedV())
            .findFirst(),
        state.logKernelError());
  }

  /**
   * The result for the decision cell.
   *
   * @param isAccepted the submitted decision, or the expected one if the cell has none
   * @param permitsEitherOutcome whether the next v may be either v or v'
   */
  private record DecisionResult(
      boolean isAccepted, boolean permitsEitherOutcome, Optional<Finding> finding) {}

  /** Either decision is correct if log(u2) and log(R) are equal within rounding. */
  private static DecisionResult checkDecision(
      int iteration, AnswerRow row, ValueInterval logU2, ValueInterval logR) {
    boolean expectedDecision = Metropolis.isAccepted(logU2.nominalValue(), logR.nominalValue());
    boolean isTie = logU2.intersects(logR);
    boolean isAccepted = row.getDecision().orElse(expectedDecision);
    if (isAccepted == expectedDecision || isTie) {
      return new DecisionResult(isAccepted, isTie && !row.hasValue(ACCEPT), Optional.empty());
    }
    Finding finding =
        new Finding(
            new CellLocation(iteration, ACCEPT),
            row.getCell(ACCEPT),
            Set.of(MistakeType.DECISION),
            logR.hasNominalValue()
                ? Optional.of(new Derivation.Decision(logU2.nominalValue(), logR.nominalValue()))
                : Optional.empty());
    return new DecisionResult(isAccepted, true, Optional.of(finding));
  }

  /**
   * After a rejection, the log kernel at v and its error are reused. After an acceptance, the log
   * kernel at v' is subtracted instead of added, so an error in it changes sign.
   */
  private static ValueInterval computeNextLogKernelError(
      LogRatioChecker.Result logR, boolean isAccepted) {
    if (!isAccepted) {
      return logR.logKernelError();
    }
    return logR.finding().isPresent()
        ? CarriedState.NO_ERROR.minus(logR.logKernelError())
        : CarriedState.NO_ERROR;
  }
}
