package hw5.posterior;

import hw5.posterior.PosteriorSummary.Interval;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.hipparchus.analysis.integration.gauss.GaussIntegrator;
import org.hipparchus.analysis.integration.gauss.LegendreRuleFactory;

/**
 * The integral of an unnormalised unimodal density on v &ge; 0, by composite Gauss-Legendre
 * quadrature. The subintervals extend outward from the mode, and their widths adapt to the slope of
 * the log density, so that both a narrow mode and a long, flat tail are resolved.
 */
final class Quadrature {
  /** The largest decrease of the log density over a subinterval; the error is then below 1e-15. */
  private static final double MAX_LOG_DENSITY_DECREASE = 4;

  /** The log density at which integration stops. No tail below it affects the variance. */
  private static final double MIN_LOG_DENSITY = -200;

  /**
   * The edge length above which the likelihood is constant. Below it, the likelihood varies on a
   * scale of about 1, which limits the width of a subinterval.
   */
  private static final double SATURATED_EDGE_LENGTH = 50;

  private static final GaussIntegrator INTEGRATOR =
      new GaussIntegrator(new LegendreRuleFactory().getRule(16));

  private final DoubleUnaryOperator logDensity;

  /** The bounds of the subintervals, in ascending order. */
  private final double[] breakpoints;

  /** The integral of the density up to each breakpoint. */
  private final double[] cumulativeMasses;

  private Quadrature(
      DoubleUnaryOperator logDensity, double[] breakpoints, double[] cumulativeMasses) {
    this.logDensity = logDensity;
    this.breakpoints = breakpoints;
    this.cumulativeMasses = cumulativeMasses;
  }

  /**
   * Integrates a density from 0 to {@code upperLimit}.
   *
   * @param logDensity the log density minus its value at {@code mode}
   * @param mode the position of the density's maximum within the limits
   * @param upperLimit either {@code mode} or positive infinity
   */
  static Quadrature integrateDensity(
      DoubleUnaryOperator logDensity, double mode, double upperLimit) {
    DoubleStream.Builder unsortedBreakpoints = DoubleStream.builder().add(mode);
    addBreakpoints(unsortedBreakpoints, logDensity, mode, 0);
    addBreakpoints(unsortedBreakpoints, logDensity, mode, upperLimit);
    double[] breakpoints = unsortedBreakpoints.build().sorted().toArray();
    double[] cumulativeMasses = new double[breakpoints.length];
    for (int i = 1; i < breakpoints.length; i++) {
      cumulativeMasses[i] =
          cumulativeMasses[i - 1]
              + integrateSubinterval(logDensity, _ -> 1, breakpoints[i - 1], breakpoints[i]);
    }
    return new Quadrature(logDensity, breakpoints, cumulativeMasses);
  }

  double getTotalMass() {
    return cumulativeMasses[breakpoints.length - 1];
  }

  double computeMassBelow(double v) {
    if (v <= breakpoints[0]) {
      return 0;
    }
    int index = findFloorIndex(breakpoints, v);
    return index == breakpoints.length - 1
        ? getTotalMass()
        : cumulativeMasses[index] + integrateSubinterval(logDensity, _ -> 1, breakpoints[index], v);
  }

  /** Returns the subinterval in which the cumulative mass reaches {@code mass}. */
  Interval findSubintervalAtMass(double mass) {
    int index = Math.min(findFloorIndex(cumulativeMasses, mass), breakpoints.length - 2);
    return new Interval(breakpoints[index], breakpoints[index + 1]);
  }

  /** Returns the expected value of {@code function} under the normalised density. */
  double computeExpectation(DoubleUnaryOperator function) {
    double integral = 0;
    for (int i = 1; i < breakpoints.length; i++) {
      integral += integrateSubinterval(logDensity, function, breakpoints[i - 1], breakpoints[i]);
    }
    return integral / getTotalMass();
  }

  /** Adds breakpoints from {@code mode} towards {@code limit}, until the density is negligible. */
  private static void addBreakpoints(
      DoubleStream.Builder breakpoints, DoubleUnaryOperator logDensity, double mode, double limit) {
    double v = mode;
    double currentLogDensity = 0;
    double width = 1;
    while (currentLogDensity > MIN_LOG_DENSITY && v != limit && width >= Math.ulp(v)) {
      double nextV = limit > v ? v + width : Math.max(limit, v - width);
      double nextLogDensity = logDensity.applyAsDouble(nextV);
      if (currentLogDensity - nextLogDensity > MAX_LOG_DENSITY_DECREASE) {
        width /= 2;
      } else {
        breakpoints.add(nextV);
        v = nextV;
        currentLogDensity = nextLogDensity;
        width = Math.min(2 * width, v < SATURATED_EDGE_LENGTH ? 1 : Double.MAX_VALUE);
      }
    }
  }

  /** Integrates {@code weight} times the density from {@code lower} to {@code upper}. */
  private static double integrateSubinterval(
      DoubleUnaryOperator logDensity, DoubleUnaryOperator weight, double lower, double upper) {
    double halfWidth = (upper - lower) / 2;
    return halfWidth
        * INTEGRATOR.integrate(node -> {
          double v = lower + halfWidth * (1 + node);
          return weight.applyAsDouble(v) * Math.exp(logDensity.applyAsDouble(v));
        });
  }

  /** Returns the index of the largest element that is at most {@code value}; one must exist. */
  private static int findFloorIndex(double[] sortedValues, double value) {
    int searchResult = Arrays.binarySearch(sortedValues, value);
    return searchResult >= 0 ? searchResult : -searchResult - 2;
  }
}
