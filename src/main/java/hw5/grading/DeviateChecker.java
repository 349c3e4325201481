package hw5.grading;

import static hw5.worksheet.WorksheetColumn.LOG_U2;
import static hw5.worksheet.WorksheetColumn.U1;
import static hw5.worksheet.WorksheetColumn.U2;

import hw5.mcmc.Deviates;
import hw5.worksheet.AnswerRow;
import hw5.worksheet.CellLocation;
import hw5.worksheet.Tolerance;
import hw5.worksheet.WorksheetColumn;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Checks the deviates of one row, and determines the values that the student may have used.
 *
 * @param handoutDeviates the handout's deviates for this iteration, if there is a handout
 */
record DeviateChecker(int iteration, AnswerRow row, Optional<Deviates> handoutDeviates) {
  ValueInterval computePossibleU1() {
    return computePossibleValues(U1);
  }

  ValueInterval computePossibleLogU2() {
    return computePossibleValues(row.selectU2Column());
  }

  /** Returns at most one finding on u1, and at most one on u2 or log(u2). */
  List<Finding> checkDeviates() {
    if (isExactCopy(U1) && isExactCopy(LOG_U2) && !row.hasValue(U2)) {
      return List.of();
    }
    Optional<Finding> u2Finding =
        compareWithHandout(LOG_U2)
            .or(() -> compareWithHandout(U2))
            .or(() -> compareCell(LOG_U2, computeUnroundedValues(U2)));
    return Stream.concat(compareWithHandout(U1).stream(), u2Finding.stream()).toList();
  }

  /** Detects the usual case, which needs no tolerance. */
  private boolean isExactCopy(WorksheetColumn column) {
    OptionalDouble submitted = row.getNumber(column);
    return submitted.isPresent()
        && (handoutDeviates.isEmpty()
            || submitted.getAsDouble() == column.computeDeviate(handoutDeviates.get()));
  }

  private Optional<Finding> compareWithHandout(WorksheetColumn column) {
    return compareCell(column, handoutDeviates.map(column::computeDeviate).map(ValueInterval::of));
  }

  /** Returns a finding if the cell's number is out of range, or differs from {@code expected}. */
  private Optional<Finding> compareCell(WorksheetColumn column, Optional<ValueInterval> expected) {
    if (!row.hasValue(column)) {
      return Optional.empty();
    }
    OptionalDouble number = row.getNumber(column);
    if (number.isEmpty()) {
      return Optional.of(createFinding(column, MistakeType.DEVIATE, expected));
    }
    if (expected.isEmpty()) {
      return Optional.empty();
    }
    double submitted = number.getAsDouble();
    double expectedValue = expected.get().nominalValue();
    double tolerance =
        Tolerance.computeForCopiedDeviate(submitted) + expected.get().computeWidth() / 2;
    if (Math.abs(submitted - expectedValue) <= tolerance) {
      return Optional.empty();
    }
    boolean isLog10 =
        column == LOG_U2 && Math.abs(submitted - expectedValue / Math.log(10)) < tolerance;
    return Optional.of(
        createFinding(column, isLog10 ? MistakeType.LOG10 : MistakeType.DEVIATE, expected));
  }

  private Finding createFinding(
      WorksheetColumn column, MistakeType type, Optional<ValueInterval> expected) {
    return new Finding(
        new CellLocation(iteration, column),
        row.getCell(column),
        Set.of(type),
        expected.map(interval -> new Derivation.CopiedDeviate(interval.nominalValue())));
  }

  /** If a deviate was miscopied, the student may have computed with either value. */
  private ValueInterval computePossibleValues(WorksheetColumn column) {
    Optional<ValueInterval> submitted = computeUnroundedValues(column);
    if (handoutDeviates.isEmpty()) {
      return submitted.orElse(ValueInterval.UNBOUNDED);
    }
    ValueInterval issued =
        ValueInterval.of(column.getPrintedColumn().computeDeviate(handoutDeviates.get()));
    return submitted.isEmpty()
        ? issued
        : ValueInterval.of(submitted.get().nominalValue()).extendTo(issued);
  }

  /** Returns the values that round to the cell's number, converted to the printed column. */
  private Optional<ValueInterval> computeUnroundedValues(WorksheetColumn column) {
    OptionalDouble number = row.getNumber(column);
    if (number.isEmpty()) {
      return Optional.empty();
    }
    double value = number.getAsDouble();
    double tolerance = Tolerance.computeForGeneratedDeviate(value);
    return Optional.of(
        new ValueInterval(
            column.convertToPrintedValue(value),
            column.convertToPrintedValue(value - tolerance),
            column.convertToPrintedValue(value + tolerance)));
  }
}
