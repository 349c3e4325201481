package hw5.plot;

import hw5.io.NumberFormatter;
import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;

/**
 * A linear axis.
 *
 * @param start the value at the left or bottom end
 * @param end the value at the right or top end; less than {@code start} on a reversed axis
 * @param hasIntegerTicks whether ticks are restricted to integers, as for iterations
 */
record Axis(String title, double start, double end, boolean hasIntegerTicks) {
  static final String EDGE_LENGTH_TITLE = "edge length v (substitutions per site)";

  /** Relative tolerance that keeps binary rounding error from moving a bound by a whole step. */
  private static final double ROUNDING_TOLERANCE = 1e-9;

  Axis(String title, double start, double end) {
    this(title, start, end, false);
  }

  /**
   * Creates an axis that covers [{@code minimum}, {@code maximum}] with padding at both ends. The
   * axis has a positive length even if the bounds are equal.
   *
   * @param paddingFraction the padding at each end, as a fraction of {@code maximum - minimum}
   */
  static Axis ofPaddedRange(String title, double minimum, double maximum, double paddingFraction) {
    double magnitude = Math.max(Math.abs(minimum), Math.abs(maximum));
    boolean isDegenerate = maximum - minimum <= Math.max(1e-13 * magnitude, 1e-100);
    double padding =
        isDegenerate
            ? (magnitude > 1e-100 ? magnitude / 10 : 1)
            : paddingFraction * (maximum - minimum);
    return new Axis(title, minimum - padding, maximum + padding);
  }

  /**
   * Creates an edge length axis that covers all {@code requiredValues}, and each of {@code
   * optionalValues} that is close to them.
   *
   * @param maxDistanceFactor the maximum distance of an included optional value from the range of
   *     {@code requiredValues}, as a multiple of the length of that range
   */
  static Axis ofValues(
      String title,
      DoubleStream requiredValues,
      DoubleStream optionalValues,
      double maxDistanceFactor) {
    DoubleSummaryStatistics range = requiredValues.summaryStatistics();
    double maxDistance = maxDistanceFactor * (range.getMax() - range.getMin());
    Axis inclusionRange =
        new Axis(title, range.getMin() - maxDistance, range.getMax() + maxDistance);
    optionalValues.filter(inclusionRange::contains).forEach(range);
    return ofPaddedRange(title, range.getMin(), range.getMax(), 0.05).withStartAtZero();
  }

  /** Returns a copy that starts at 0 if {@code start < end / 4}, and otherwise at {@code start}. */
  Axis withStartAtZero() {
    return new Axis(title, start < end / 4 ? 0 : start, end);
  }

  /**
   * Returns a copy whose bounds are rounded outwards to multiples of a step from {@link
   * #roundStepUp}.
   */
  Axis withRoundBounds() {
    double step = roundStepUp(computeLength() / 10);
    return new Axis(
        title,
        Math.floor(start / step + ROUNDING_TOLERANCE) * step,
        Math.ceil(end / step - ROUNDING_TOLERANCE) * step);
  }

  /** Formats {@code value} with enough significant digits to locate it on this axis. */
  String formatValue(double value) {
    return NumberFormatter.formatCompact(
        value, 3 + (int) Math.max(0, Math.log10(10 * value / computeLength())));
  }

  double computeLength() {
    return Math.abs(end - start);
  }

  /** Returns {@code start + fraction * (end - start)}. */
  double interpolateValue(double fraction) {
    return start + fraction * (end - start);
  }

  /**
   * Returns the relative position of {@code value}: 0 at {@code start} and 1 at {@code end}. The
   * result is clamped to [-1, 2], so that an infinite value, such as log(0), has finite pixel
   * coordinates.
   */
  double computeFraction(double value) {
    return Math.clamp((value - start) / (end - start), -1, 2);
  }

  boolean contains(double value) {
    return value >= Math.min(start, end) && value <= Math.max(start, end);
  }

  /** Returns the smallest number of the form {1, 2, 5} * 10^k that is at least {@code step}. */
  static double roundStepUp(double step) {
    double powerOfTen = Math.pow(10, Math.floor(Math.log10(step)));
    for (int multiple : new int[] {1, 2, 5}) {
      if (multiple * powerOfTen >= step * (1 - ROUNDING_TOLERANCE)) {
        return multiple * powerOfTen;
      }
    }
    return 10 * powerOfTen;
  }
}
