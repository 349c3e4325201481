package hw5.plot;

import hw5.plot.Figure.Point;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A unimodal function of the edge length.
 *
 * @param argmax the edge length at which {@code function} is maximal; may be infinite
 */
record Curve(DoubleUnaryOperator function, double argmax) {
  private static final int SEGMENT_COUNT = 1000;

  /** A log density is shown down to at least this many log units below its maximum. */
  private static final double VISIBLE_LOG_RANGE = 5;

  double computeValue(double v) {
    return function.applyAsDouble(v);
  }

  Point computePoint(double v) {
    return new Point(v, computeValue(v));
  }

  /**
   * Evaluates the function on a uniform grid over {@code xAxis} and at the maximum, since the peak
   * may be narrower than the grid spacing.
   */
  List<Point> samplePoints(Axis xAxis) {
    DoubleStream gridValues =
        IntStream.rangeClosed(0, SEGMENT_COUNT)
            .mapToDouble(i -> xAxis.interpolateValue((double) i / SEGMENT_COUNT));
    return DoubleStream.concat(gridValues, DoubleStream.of(clampArgmax(xAxis)))
        .sorted()
        .mapToObj(this::computePoint)
        .toList();
  }

  /** Returns the maximum of the function over the range of {@code xAxis}. */
  double computeMaximum(Axis xAxis) {
    return computeValue(clampArgmax(xAxis));
  }

  /**
   * Returns the lower bound of the y axis for this curve. A log likelihood tends to negative
   * infinity as v approaches 0, so the true minimum over {@code xAxis} would flatten the rest of
   * the curve.
   */
  double computeVisibleMinimum(Axis xAxis) {
    double valueAtHalfArgmax = computeValue(Math.max(xAxis.start(), clampArgmax(xAxis) / 2));
    double clippedStartValue =
        Math.max(computeValue(xAxis.start()), computeMaximum(xAxis) - VISIBLE_LOG_RANGE);
    return Math.min(computeValue(xAxis.end()), Math.min(valueAtHalfArgmax, clippedStartValue));
  }

  private double clampArgmax(Axis xAxis) {
    return Math.clamp(argmax, xAxis.start(), xAxis.end());
  }
}
