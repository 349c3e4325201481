package hw5.posterior;

import hw5.mcmc.Chain;
import hw5.posterior.PosteriorSummary.Interval;
import java.util.Arrays;

/**
 * The posterior as estimated from the samples of a chain after its burn-in.
 *
 * @param acceptanceRate the fraction of the proposals that were accepted
 * @param ess the effective sample size, which is 0 if all samples are equal
 */
public record SampledPosterior(PosteriorSummary summary, double acceptanceRate, double ess) {
  public static SampledPosterior from(Chain chain) {
    double[] samples = chain.copySamplesAfterBurnIn();
    // Summing offsets from the first sample makes the mean of a constant chain exact.
    double offsetSum = 0;
    for (double v : samples) {
      offsetSum += v - samples[0];
    }
    double mean = samples[0] + offsetSum / samples.length;
    double[] deviations = new double[samples.length];
    Arrays.setAll(deviations, i -> samples[i] - mean);
    double sumOfSquares = EffectiveSampleSize.sumLaggedProducts(deviations, 0);
    // The ESS cannot exceed the number of distinct states. Without this cap, a chain with a
    // single late move would show no autocorrelation and get a high ESS.
    double ess =
        sumOfSquares == 0
            ? 0
            : Math.min(EffectiveSampleSize.estimateEss(deviations), chain.getAcceptedCount() + 1.0);

    Arrays.sort(samples);
    Interval central =
        new Interval(
            computeQuantile(samples, PosteriorSummary.LOWER_QUANTILE_PROBABILITY),
            computeQuantile(samples, PosteriorSummary.UPPER_QUANTILE_PROBABILITY));
    double sd = Math.sqrt(sumOfSquares / (samples.length - 1));
    return new SampledPosterior(
        new PosteriorSummary(
            mean, sd, computeQuantile(samples, 0.5), central, computeHpdInterval(samples)),
        chain.computeAcceptanceRate(),
        ess);
  }

  /** Returns the Monte Carlo standard error (MCSE) of the mean: sd / sqrt(ESS). */
  public double computeMcse() {
    return ess == 0 ? Double.POSITIVE_INFINITY : summary.sd() / Math.sqrt(ess);
  }

  /** Returns the linearly interpolated quantile, as R's default (type 7) does. */
  private static double computeQuantile(double[] sortedSamples, double probability) {
    double position = probability * (sortedSamples.length - 1);
    int lowerIndex = (int) position;
    return sortedSamples[lowerIndex]
        + (position - lowerIndex) * (sortedSamples[lowerIndex + 1] - sortedSamples[lowerIndex]);
  }

  /** Returns the shortest interval that contains 95% of the samples, as coda's HPDinterval does. */
  private static Interval computeHpdInterval(double[] sortedSamples) {
    int indexDistance =
        (int)
            Math.min(
                Math.rint(PosteriorSummary.CREDIBLE_LEVEL * sortedSamples.length),
                sortedSamples.length - 1);
    int shortestStartIndex = 0;
    for (int i = 1; i + indexDistance < sortedSamples.length; i++) {
      if (sortedSamples[i + indexDistance] - sortedSamples[i]
          < sortedSamples[shortestStartIndex + indexDistance] - sortedSamples[shortestStartIndex]) {
        shortestStartIndex = i;
      }
    }
    return new Interval(
        sortedSamples[shortestStartIndex], sortedSamples[shortestStartIndex + indexDistance]);
  }
}
