package hw5.plot;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Stream;

/**
 * A labelled position on an axis.
 *
 * @param fraction the relative position: 0 at the start of the axis and 1 at its end
 */
record Tick(double fraction, String label) {
  /**
   * Creates ticks at the multiples of a step of the form {1, 2, 5} * 10^k.
   *
   * @param maxIntervalCount the maximum number of steps in the length of {@code axis}
   * @return the ticks from the start of {@code axis} to its end
   */
  static List<Tick> createTicks(int maxIntervalCount, Axis axis) {
    double stepSize =
        Math.max(
            Axis.roundStepUp(axis.computeLength() / maxIntervalCount),
            axis.hasIntegerTicks() ? 1 : 0);
    BigDecimal step =
        new BigDecimal(Math.copySign(stepSize, axis.end() - axis.start()), new MathContext(1));
    BigDecimal firstValue =
        new BigDecimal(axis.start()).divide(step, 0, RoundingMode.FLOOR).multiply(step);
    boolean useExponent =
        Math.abs(axis.interpolateValue(0.5)) + axis.computeLength() < 1e-4 || step.scale() < -6;
    return Stream.iterate(firstValue, step::add)
        .limit(maxIntervalCount + 2)
        .map(value ->
            new Tick(axis.computeFraction(value.doubleValue()), formatLabel(value, useExponent)))
        .filter(tick -> Math.abs(tick.fraction() - 0.5) < 0.505)
        .toList();
  }

  private static String formatLabel(BigDecimal value, boolean useExponent) {
    if (value.signum() == 0) {
      return "0";
    }
    int exponent = value.precision() - value.scale() - 1;
    String mantissa = value.movePointLeft(exponent).stripTrailingZeros().toPlainString();
    return (useExponent ? mantissa + "e" + exponent : value.toPlainString()).replace('-', '\u2212');
  }
}
