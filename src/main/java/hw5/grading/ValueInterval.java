package hw5.grading;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleBinaryOperator;

/**
 * A value and the range in which its unrounded value may lie, with interval arithmetic.
 *
 * @param nominalValue the value as it was submitted or computed. It is not a number in {@link
 *     #UNBOUNDED} and, by IEEE 754 arithmetic, in every result that depends on it.
 */
record ValueInterval(double nominalValue, double lowerBound, double upperBound) {
  /** All real numbers: the range of a deviate that was neither issued nor submitted. */
  static final ValueInterval UNBOUNDED =
      new ValueInterval(Double.NaN, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

  static ValueInterval of(double value) {
    return new ValueInterval(value, value, value);
  }

  /** Returns the smallest interval that contains all {@code intervals}, with the first's value. */
  static ValueInterval computeHull(List<ValueInterval> intervals) {
    ValueInterval hull = intervals.getFirst();
    for (ValueInterval interval : intervals) {
      hull = hull.extendTo(interval);
    }
    return hull;
  }

  boolean hasNominalValue() {
    return !Double.isNaN(nominalValue);
  }

  OptionalDouble findNominalValue() {
    return hasNominalValue() ? OptionalDouble.of(nominalValue) : OptionalDouble.empty();
  }

  /** Returns this interval, extended so that it contains {@code other}. */
  ValueInterval extendTo(ValueInterval other) {
    return new ValueInterval(
        nominalValue,
        Math.min(lowerBound, other.lowerBound),
        Math.max(upperBound, other.upperBound));
  }

  ValueInterval intersect(ValueInterval other) {
    return new ValueInterval(
        nominalValue,
        Math.max(lowerBound, other.lowerBound),
        Math.min(upperBound, other.upperBound));
  }

  ValueInterval widenBy(double margin) {
    return new ValueInterval(nominalValue, lowerBound - margin, upperBound + margin);
  }

  /** Applies {@code function}, which must be increasing in both arguments. */
  ValueInterval applyMonotonic(DoubleBinaryOperator function, ValueInterval other) {
    return new ValueInterval(
        function.applyAsDouble(nominalValue, other.nominalValue),
        function.applyAsDouble(lowerBound, other.lowerBound),
        function.applyAsDouble(upperBound, other.upperBound));
  }

  ValueInterval minus(ValueInterval other) {
    return new ValueInterval(
        nominalValue - other.nominalValue,
        lowerBound - other.upperBound,
        upperBound - other.lowerBound);
  }

  ValueInterval computeAbsoluteValue() {
    return new ValueInterval(
        Math.abs(nominalValue),
        Math.max(0, Math.max(lowerBound, -upperBound)),
        Math.max(-lowerBound, upperBound));
  }

  double computeWidth() {
    return upperBound - lowerBound;
  }

  boolean intersects(ValueInterval other) {
    return lowerBound <= other.upperBound && other.lowerBound <= upperBound;
  }
}
