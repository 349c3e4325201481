package hw5.posterior;

/**
 * The summary statistics of an exact or sampled posterior.
 *
 * @param sd the standard deviation
 * @param central the interval from the 2.5% quantile to the 97.5% quantile
 * @param hpd the 95% highest posterior density interval, which is the shortest with that mass
 */
public record PosteriorSummary(
    double mean, double sd, double median, Interval central, Interval hpd) {
  /** The probability mass of both credible intervals. */
  static final double CREDIBLE_LEVEL = 0.95;

  static final double LOWER_QUANTILE_PROBABILITY = 0.025;
  static final double UPPER_QUANTILE_PROBABILITY = 0.975;

  /** A closed interval of edge lengths. */
  public record Interval(double lower, double upper) {}
}
