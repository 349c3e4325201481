package hw5.grading;

import hw5.worksheet.AnswerRow;
import hw5.worksheet.CellLocation;
import hw5.worksheet.SamplerConfig;
import hw5.worksheet.Tolerance;
import hw5.worksheet.WorksheetColumn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** Checks the log(R) cell of a row. */
final class LogRatioChecker {
  /**
   * The result for one cell.
   *
   * @param possibleValues the values that the decision may follow from
   * @param logKernelError the one that was carried into the row if log(R) is correct; otherwise the
   *     error of this log(R), unless a mistake in its formula explains it
   */
  record Result(
      ValueInterval possibleValues, ValueInterval logKernelError, Optional<Finding> finding) {}

  private final SamplerConfig config;
  private final Tolerance tolerance;
  private final IntervalArithmetic arithmetic;

  LogRatioChecker(SamplerConfig config, Tolerance tolerance, IntervalArithmetic arithmetic) {
    this.config = config;
    this.tolerance = tolerance;
    this.arithmetic = arithmetic;
  }

  /**
   * Checks log(R), which must follow from one of {@code possibleVs} and one of {@code
   * possibleProposals}. It may repeat the carried log kernel error. It is not checked if v' is
   * negative, where the kernel is undefined.
   */
  Result checkLogRatio(
      CarriedState state,
      int iteration,
      AnswerRow row,
      List<ValueInterval> possibleVs,
      List<ValueInterval> possibleProposals) {
    List<ValueInterval> expectedValues =
        new ArrayList<>(possibleVs.size() * possibleProposals.size());
    for (ValueInterval v : possibleVs) {
      for (ValueInterval proposedV : possibleProposals) {
        expectedValues.add(arithmetic.computeLogRatio(v, proposedV));
      }
    }
    OptionalDouble number = row.getNumber(WorksheetColumn.LOG_R);
    if (number.isEmpty()) {
      ValueInterval possibleValues =
          ValueInterval.computeHull(expectedValues).widenBy(tolerance.computeMaxForLogR());
      return new Result(possibleValues, state.logKernelError(), Optional.empty());
    }
    ValueInterval submitted = ValueInterval.of(number.getAsDouble());
    ValueInterval toleratedValues = arithmetic.computeToleratedLogRatios(number.getAsDouble());
    ValueInterval unroundedValues =
        submitted.widenBy(tolerance.computeLogRRoundingUnit(number.getAsDouble()));
    if (row.getNumber(WorksheetColumn.V_PROPOSED).orElse(0) < 0
        || intersectsAny(toleratedValues, expectedValues)
        || intersectsAny(toleratedValues.minus(state.logKernelError()), expectedValues)) {
      return new Result(unroundedValues, state.logKernelError(), Optional.empty());
    }
    ValueInterval expected = expectedValues.getFirst();
    Derivation derivation =
        new Derivation.LogRatio(
            possibleVs.getFirst().nominalValue(),
            possibleProposals.getFirst().nominalValue(),
            state.wasAccepted() ? OptionalDouble.empty() : state.discardedV());
    CellLocation location = new CellLocation(iteration, WorksheetColumn.LOG_R);
    Finding finding =
        MistakeClassifier.createFinding(
            config, location, row, toleratedValues, expected, derivation);
    boolean mayBeMiscopiedKernel =
        Collections.disjoint(finding.matchingTypes(), MistakeType.LOG_RATIO_FORMULA_TYPES);
    return new Result(
        unroundedValues.extendTo(expected),
        mayBeMiscopiedKernel ? submitted.minus(expected) : CarriedState.NO_ERROR,
        Optional.of(finding));
  }

  private static boolean intersectsAny(ValueInterval interval, List<ValueInterval> others) {
    for (ValueInterval other : others) {
      if (interval.intersects(other)) {
        return true;
      }
    }
    return false;
  }
}
