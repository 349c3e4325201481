package hw5.posterior;

import static hw5.posterior.PosteriorSummary.LOWER_QUANTILE_PROBABILITY;
import static hw5.posterior.PosteriorSummary.UPPER_QUANTILE_PROBABILITY;

/** Tests a chain for convergence by comparing its summary with the exact posterior. */
public final class ConvergenceCheck {
  /** Tracer's ESS threshold. Below it, the estimated Monte Carlo errors are unreliable. */
  public static final int MIN_ESS = 200;

  /**
   * The tolerance in Monte Carlo standard errors. It is large because five statistics are tested
   * and the errors are themselves estimates.
   */
  private static final double MAX_STANDARD_ERRORS = 4.5;

  /** Caps the tolerance of the sd, whose Monte Carlo error is very large under a heavy tail. */
  private static final double MAX_RELATIVE_SD_ERROR = 0.2;

  private ConvergenceCheck() {}

  /**
   * Returns whether the ESS is at least {@link #MIN_ESS} and the sampled mean, sd, median and
   * central quantiles are within tolerance of the exact ones. The tolerances use the exact
   * posterior's variance, because a chain that has not converged misestimates its own.
   */
  public static boolean isConverged(SampledPosterior sampled, ExactPosterior exact) {
    PosteriorSummary actual = sampled.summary();
    PosteriorSummary expected = exact.getSummary();
    // The tolerance for a mean of draws, in standard deviations of one draw.
    double tolerance = MAX_STANDARD_ERRORS / Math.sqrt(sampled.ess());
    double sdTolerance =
        Math.min(MAX_RELATIVE_SD_ERROR, tolerance * Math.sqrt(exact.computeKurtosis() - 1) / 2);
    return sampled.ess() >= MIN_ESS
        && Math.abs(actual.mean() - expected.mean()) <= tolerance * expected.sd()
        && Math.abs(actual.sd() / expected.sd() - 1) <= sdTolerance
        && computeQuantileError(exact, actual.central().lower(), LOWER_QUANTILE_PROBABILITY)
            <= tolerance
        && computeQuantileError(exact, actual.median(), 0.5) <= tolerance
        && computeQuantileError(exact, actual.central().upper(), UPPER_QUANTILE_PROBABILITY)
            <= tolerance;
  }

  /**
   * Returns the difference between {@code probability} and the exact probability below {@code
   * sampledQuantile}, in standard deviations of one Bernoulli draw.
   */
  private static double computeQuantileError(
      ExactPosterior exact, double sampledQuantile, double probability) {
    return Math.abs(exact.computeProbabilityBelow(sampledQuantile) - probability)
        / Math.sqrt(probability * (1 - probability));
  }
}
