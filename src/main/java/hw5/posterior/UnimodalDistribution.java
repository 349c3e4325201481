package hw5.posterior;

import hw5.posterior.PosteriorSummary.Interval;
import java.util.function.DoubleUnaryOperator;
import org.hipparchus.analysis.UnivariateFunction;
import org.hipparchus.analysis.solvers.BrentSolver;

/** A distribution on v &ge; 0 that has one mode and is normalised by quadrature. */
final class UnimodalDistribution {
  private static final double ROOT_RELATIVE_ACCURACY = 1e-14;
  private static final int MAX_ROOT_EVALUATIONS = 10_000;

  /** Keeps the HPD's lower bound below the 5% quantile, where its upper bound is infinite. */
  private static final double HPD_PROBABILITY_MARGIN = 1e-7;

  private final DoubleUnaryOperator logDensity;
  private final double mode;
  private final Quadrature quadrature;

  private UnimodalDistribution(DoubleUnaryOperator logDensity, double mode, Quadrature quadrature) {
    this.logDensity = logDensity;
    this.mode = mode;
    this.quadrature = quadrature;
  }

  /** Normalises {@code logDensity}, an unnormalised log density that is 0 at {@code mode}. */
  static UnimodalDistribution normalizeDensity(DoubleUnaryOperator logDensity, double mode) {
    return new UnimodalDistribution(
        logDensity, mode, Quadrature.integrateDensity(logDensity, mode, Double.POSITIVE_INFINITY));
  }

  double getMode() {
    return mode;
  }

  /** Returns the integral of the unnormalised density. */
  double getNormalizingConstant() {
    return quadrature.getTotalMass();
  }

  double computeDensity(double v) {
    return Math.exp(logDensity.applyAsDouble(v)) / quadrature.getTotalMass();
  }

  double computeProbabilityBelow(double v) {
    return quadrature.computeMassBelow(v) / quadrature.getTotalMass();
  }

  double computeQuantile(double probability) {
    Interval bracket = quadrature.findSubintervalAtMass(probability * quadrature.getTotalMass());
    return findRoot(
        v -> computeProbabilityBelow(v) - probability, bracket.lower(), bracket.upper());
  }

  double computeExpectation(DoubleUnaryOperator function) {
    return quadrature.computeExpectation(function);
  }

  PosteriorSummary computeSummary() {
    double mean = mode + computeExpectation(v -> v - mode);
    double variance = computeExpectation(v -> (v - mean) * (v - mean));
    Interval central =
        new Interval(
            computeQuantile(PosteriorSummary.LOWER_QUANTILE_PROBABILITY),
            computeQuantile(PosteriorSummary.UPPER_QUANTILE_PROBABILITY));
    return new PosteriorSummary(
        mean, Math.sqrt(variance), computeQuantile(0.5), central, computeHpdInterval());
  }

  /** Finds the shortest credible interval: it starts at 0, or has equal densities at its bounds. */
  private Interval computeHpdInterval() {
    double maxLowerBound =
        Math.min(
            mode, computeQuantile(1 - PosteriorSummary.CREDIBLE_LEVEL - HPD_PROBABILITY_MARGIN));
    double lowerBound =
        findRoot(v -> computeDensity(v) - computeDensity(computeUpperBound(v)), 0, maxLowerBound);
    return new Interval(lowerBound, computeUpperBound(lowerBound));
  }

  private double computeUpperBound(double lowerBound) {
    return computeQuantile(computeProbabilityBelow(lowerBound) + PosteriorSummary.CREDIBLE_LEVEL);
  }

  /** Returns the root of {@code increasingFunction}, clamped to {@code [lower, upper]}. */
  private static double findRoot(
      UnivariateFunction increasingFunction, double lower, double upper) {
    if (increasingFunction.value(lower) >= 0) {
      return lower;
    }
    if (increasingFunction.value(upper) <= 0) {
      return upper;
    }
    return new BrentSolver(ROOT_RELATIVE_ACCURACY, Double.MIN_NORMAL, 0)
        .solve(MAX_ROOT_EVALUATIONS, increasingFunction, lower, upper);
  }
}
