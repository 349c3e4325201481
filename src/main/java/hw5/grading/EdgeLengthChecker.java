package hw5.grading;

import static hw5.worksheet.WorksheetColumn.V;
import static hw5.worksheet.WorksheetColumn.V_PROPOSED;

import hw5.worksheet.AnswerCell;
import hw5.worksheet.AnswerRow;
import hw5.worksheet.CellLocation;
import hw5.worksheet.SamplerConfig;
import hw5.worksheet.Tolerance;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** Checks the v and v' cells of a row. */
final class EdgeLengthChecker {
  /**
   * The result for one cell.
   *
   * @param possibleValues the values that later cells may follow from. After a mistake, these are
   *     the submitted and the expected value, in that order.
   */
  record Result(List<ValueInterval> possibleValues, Optional<Finding> finding) {}

  private final SamplerConfig config;
  private final Tolerance tolerance;
  private final IntervalArithmetic arithmetic;

  EdgeLengthChecker(SamplerConfig config, Tolerance tolerance, IntervalArithmetic arithmetic) {
    this.config = config;
    this.tolerance = tolerance;
    this.arithmetic = arithmetic;
  }

  /** Checks v, which must follow from the previous row or be the answer key's. */
  Result checkCurrentValue(CarriedState state, AnswerKeyStep keyStep, AnswerRow row) {
    if (row.getCell(V) instanceof AnswerCell.Implied) {
      return new Result(state.possibleVs(), Optional.empty());
    }
    List<ValueInterval> expectedValues = new ArrayList<>(state.possibleVs().size() + 1);
    expectedValues.addAll(state.possibleVs());
    if (row.hasValue(V)) {
      expectedValues.add(ValueInterval.of(keyStep.v()));
    }
    Optional<ValueInterval> possibleValues = findPossibleValues(row.getNumber(V), expectedValues);
    if (possibleValues.isPresent()) {
      return new Result(List.of(possibleValues.get()), Optional.empty());
    }
    ValueInterval expected = expectedValues.getFirst();
    return reportMistake(
        new CellLocation(keyStep.iteration(), V),
        row,
        expected,
        new Derivation.CurrentValue(
            state.wasAccepted(), expected.nominalValue(), state.discardedV()));
  }

  /** Checks v', which must follow from {@code u1} and one of {@code possibleVs}. */
  Result checkProposal(
      int iteration, AnswerRow row, List<ValueInterval> possibleVs, ValueInterval u1) {
    List<ValueInterval> expectedValues = new ArrayList<>(possibleVs.size());
    for (ValueInterval v : possibleVs) {
      expectedValues.add(arithmetic.computeProposal(v, u1));
    }
    Optional<ValueInterval> possibleValues =
        findPossibleValues(row.getNumber(V_PROPOSED), expectedValues);
    if (possibleValues.isPresent()) {
      return new Result(List.of(possibleValues.get()), Optional.empty());
    }
    return reportMistake(
        new CellLocation(iteration, V_PROPOSED),
        row,
        expectedValues.getFirst(),
        new Derivation.Proposal(possibleVs.getFirst().nominalValue(), u1.nominalValue()));
  }

  /**
   * Returns the values that a blank or correct cell is carried forward as, or empty if it is
   * incorrect. A correct value may be used as submitted, unrounded, or anywhere between the two.
   */
  private Optional<ValueInterval> findPossibleValues(
      OptionalDouble number, List<ValueInterval> expectedValues) {
    if (number.isEmpty()) {
      return Optional.of(
          ValueInterval.computeHull(expectedValues).widenBy(tolerance.computeMaxForEdgeLength()));
    }
    ValueInterval toleratedValues = arithmetic.computeToleratedEdgeLengths(number.getAsDouble());
    ValueInterval unroundedValues = ValueInterval.of(number.getAsDouble());
    boolean hasMatch = false;
    for (ValueInterval expected : expectedValues) {
      if (toleratedValues.intersects(expected)) {
        unroundedValues = unroundedValues.extendTo(expected);
        hasMatch = true;
      }
    }
    return hasMatch && number.getAsDouble() >= 0
        ? Optional.of(unroundedValues.intersect(toleratedValues))
        : Optional.empty();
  }

  private Result reportMistake(
      CellLocation location, AnswerRow row, ValueInterval expected, Derivation derivation) {
    ValueInterval submitted = ValueInterval.of(row.getNumber(location.column()).orElseThrow());
    double margin = tolerance.computeForEdgeLength(submitted.nominalValue());
    Finding finding =
        MistakeClassifier.createFinding(
            config, location, row, submitted.widenBy(margin), expected, derivation);
    return new Result(
        List.of(submitted.computeAbsoluteValue().widenBy(margin / 2), expected),
        Optional.of(finding));
  }
}
