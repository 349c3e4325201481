package hw5.posterior;

/** Estimates the effective sample size (ESS) with Geyer's (1992) initial monotone sequence. */
final class EffectiveSampleSize {
  /**
   * A series that is autocorrelated beyond this lag is summed in batches, to keep the time linear.
   */
  private static final int MAX_LAG = 200;

  private static final int BATCH_SIZE = 8;

  private EffectiveSampleSize() {}

  /**
   * Returns the ESS of a series, which is at most its length.
   *
   * @param deviations the series minus its mean; not all zero
   */
  static double estimateEss(double[] deviations) {
    double autocorrelationTime =
        estimateVarianceOfSum(deviations) / sumLaggedProducts(deviations, 0);
    return deviations.length / Math.max(1, autocorrelationTime);
  }

  /**
   * Estimates the variance of the sum of {@code series}: its length times the sum of its
   * autocovariances at all positive and negative lags.
   */
  private static double estimateVarianceOfSum(double[] series) {
    double sum = -sumLaggedProducts(series, 0);
    double pairSum = Double.POSITIVE_INFINITY;
    for (int lag = 0; lag < MAX_LAG; lag += 2) {
      // In a reversible chain, the sums of adjacent autocovariances are positive and decreasing.
      // Any increase or negative value is sampling noise.
      pairSum =
          Math.min(pairSum, sumLaggedProducts(series, lag) + sumLaggedProducts(series, lag + 1));
      if (pairSum <= 0) {
        return sum;
      }
      sum += 2 * pairSum;
    }
    double[] batchSums = new double[Math.ceilDiv(series.length, BATCH_SIZE)];
    for (int i = 0; i < series.length; i++) {
      batchSums[i / BATCH_SIZE] += series[i];
    }
    return estimateVarianceOfSum(batchSums);
  }

  /** Returns the sum of {@code series[i] * series[i - lag]} over all valid indices. */
  static double sumLaggedProducts(double[] series, int lag) {
    double sum = 0;
    for (int i = lag; i < series.length; i++) {
      sum += series[i] * series[i - lag];
    }
    return sum;
  }
}
