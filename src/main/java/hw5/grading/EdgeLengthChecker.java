package hw5.grading;

import hw5.worksheet.AnswerCell;
import hw5.worksheet.AnswerRow;
import hw5.worksheet.CellLocation;
import hw5.worksheet.SamplerConfig;
import hw5.worksheet.Tolerance;
import hw5.worksheet.WorksheetColumn;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** Checks the v and v' cells of a row. */
record EdgeLengthChecker(SamplerConfig config, Tolerance tolerance) {
  /**
   * The result for one cell.
   *
   * @param possibleValues the values that later cells may follow from. After a mistake, these are
   *     the submitted and the expected value, in that order.
   */
  record Result(List<ValueInterval> possibleValues, Optional<Finding> finding) {}

  /** Checks v, which must follow from the previous row or be the answer key's. */
  Result checkCurrentValue(CarriedState state, AnswerKeyStep keyStep, AnswerRow row) {
    if (row.getCell(WorksheetColumn.V) instanceof AnswerCell.Implied) {
      return new Result(state.possibleVs(), Optional.empty());
    }
    List<ValueInterval> expectedValues = new ArrayList<>(state.possibleVs().size() + 1);
    expectedValues.addAll(state.possibleVs());
    if (row.hasValue(WorksheetColumn.V)) {
      expectedValues.add(ValueInterval.of(keyStep.v()));
    }
    return checkCell(
        new CellLocation(keyStep.iteration(), WorksheetColumn.V),
        row,
        expectedValues,
        new Derivation.CurrentValue(
            state.wasAccepted(), expectedValues.getFirst().nominalValue(), state.discardedV()));
  }

  /** Checks v', which must follow from {@code u1} and one of {@code possibleVs}. */
  Result checkProposal(
      int iteration, AnswerRow row, List<ValueInterval> possibleVs, ValueInterval u1) {
    List<ValueInterval> expectedValues = new ArrayList<>(possibleVs.size());
    for (ValueInterval v : possibleVs) {
      expectedValues.add(computeProposal(v, u1));
    }
    return checkCell(
        new CellLocation(iteration, WorksheetColumn.V_PROPOSED),
        row,
        expectedValues,
        new Derivation.Proposal(possibleVs.getFirst().nominalValue(), u1.nominalValue()));
  }

  ValueInterval computeProposal(ValueInterval v, ValueInterval u1) {
    return v.applyMonotonic(config.window()::computePoint, u1).computeAbsoluteValue();
  }

  /** Returns the edge lengths that {@code submitted} is correct for, ignoring its sign. */
  ValueInterval computeToleratedValues(double submitted) {
    return ValueInterval.of(Math.abs(submitted)).widenBy(tolerance.computeForEdgeLength(submitted));
  }

  /**
   * Limits {@code interval} to the tolerance of its nominal value. After a blank cell, a carried
   * interval is otherwise so wide that a match with it is no evidence.
   */
  ValueInterval limitToTolerance(ValueInterval interval) {
    return interval.intersect(computeToleratedValues(interval.nominalValue()));
  }

  /** A correct value is carried forward as submitted, unrounded, or anywhere between the two. */
  private Result checkCell(
      CellLocation location,
      AnswerRow row,
      List<ValueInterval> expectedValues,
      Derivation derivation) {
    OptionalDouble number = row.getNumber(location.column());
    if (number.isEmpty()) {
      ValueInterval possibleValues =
          ValueInterval.computeHull(expectedValues).widenBy(tolerance.computeMaxForEdgeLength());
      return new Result(List.of(possibleValues), Optional.empty());
    }
    ValueInterval submitted = ValueInterval.of(number.getAsDouble());
    double margin = tolerance.computeForEdgeLength(number.getAsDouble());
    ValueInterval toleratedValues = submitted.widenBy(margin);
    ValueInterval unroundedValues = submitted;
    boolean hasMatch = false;
    for (ValueInterval expected : expectedValues) {
      if (toleratedValues.intersects(expected)) {
        unroundedValues = unroundedValues.extendTo(expected);
        hasMatch = true;
      }
    }
    if (hasMatch && number.getAsDouble() >= 0) {
      return new Result(List.of(unroundedValues.intersect(toleratedValues)), Optional.empty());
    }
    ValueInterval expected = expectedValues.getFirst();
    Finding finding =
        MistakeClassifier.createFinding(
            config, location, row, toleratedValues, expected, derivation);
    return new Result(
        List.of(submitted.computeAbsoluteValue().widenBy(margin / 2), expected),
        Optional.of(finding));
  }
}
