package hw5.posterior;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import hw5.ModelFixtures;
import hw5.mcmc.Chain;
import hw5.mcmc.ChainSchedule;
import hw5.mcmc.Metropolis;
import hw5.mcmc.SlidingWindow;
import hw5.model.PosteriorKernel;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SampledPosteriorTest {
  /** The second model has its mode at 0, so it detects an incorrect reflection. */
  @ParameterizedTest
  @CsvSource({"32, 2, 100, 0.05", "32, 0, 100, 0.05", "32, 30, 1, 6", "895, 79, 10, 0.05"})
  void followsExactDistribution(
      long siteCount, long differenceCount, double rate, double windowWidth) {
    PosteriorKernel kernel = ModelFixtures.createKernel(siteCount, differenceCount, rate);
    ExactPosterior exact = ExactPosterior.of(kernel);
    double[] samples =
        runChain(kernel, windowWidth, new ChainSchedule(1_000_000, 100, 0.1))
            .copySamplesAfterBurnIn();
    Arrays.sort(samples);

    double ksDistance = 0;
    for (int i = 0; i < samples.length; i++) {
      ksDistance =
          Math.max(
              ksDistance,
              Math.abs(exact.computeProbabilityBelow(samples[i]) - (i + 0.5) / samples.length));
    }
    // The Kolmogorov-Smirnov bound at the 0.001 level.
    assertThat(ksDistance).isLessThan(1.95 / Math.sqrt(samples.length));
  }

  /**
   * Expected: mpmath's mean and HPD. The same sampler in R has an acceptance rate of 0.673, and
   * coda gives it an ESS of 0.122 per step.
   */
  @Test
  void summarizesHomeworkChain() {
    SampledPosterior sampled =
        SampledPosterior.from(
            runChain(ModelFixtures.HOMEWORK_KERNEL, 0.05, new ChainSchedule(500_000, 1, 0.1)));
    assertThat(sampled.acceptanceRate()).isCloseTo(0.673, within(0.003));
    assertThat(sampled.ess() / 450_000).isCloseTo(0.122, withinPercentage(10));
    assertThat(sampled.summary().mean()).isCloseTo(0.022898, within(4 * sampled.computeMcse()));
    assertThat(sampled.summary().hpd().upper()).isCloseTo(0.048890, within(0.001));
  }

  /** An AR(1) series has ESS n (1 - r) / (1 + r). */
  @ParameterizedTest
  @CsvSource({"0, 5", "0.9, 10", "0.9995, 50"})
  void estimatesEssOfAutoregressiveSeries(double correlation, double tolerancePercent) {
    Random random = new Random(1);
    double[] series = new double[500_000];
    for (int i = 1; i < series.length; i++) {
      series[i] = correlation * series[i - 1] + random.nextGaussian();
    }
    assertThat(EffectiveSampleSize.estimateEss(series))
        .isCloseTo(
            series.length * (1 - correlation) / (1 + correlation),
            withinPercentage(tolerancePercent));
  }

  @Test
  void reportsLowEssForPoorlyMixingChain() {
    assertThat(
            SampledPosterior.from(
                    runChain(
                        ModelFixtures.HOMEWORK_KERNEL, 1e-5, new ChainSchedule(100_000, 1, 0.1)))
                .ess())
        .isLessThan(20);
  }

  private static Chain runChain(
      PosteriorKernel kernel, double windowWidth, ChainSchedule schedule) {
    return Chain.runSampler(
        new Metropolis(kernel::computeLogKernel, new SlidingWindow(windowWidth)),
        0.1,
        schedule,
        1,
        _ -> {});
  }

  /** Expected: R 4.2's quantile and coda's HPDinterval, on this chain's log. */
  @Test
  void matchesRIntervalsForShortChain() {
    PosteriorSummary summary =
        SampledPosterior.from(
                runChain(ModelFixtures.HOMEWORK_KERNEL, 0.05, new ChainSchedule(60, 1, 0)))
            .summary();
    double[] actual = {
      summary.central().lower(),
      summary.median(),
      summary.central().upper(),
      summary.hpd().lower(),
      summary.hpd().upper()
    };
    assertThat(actual)
        .containsExactly(
            new double[] {0.00713344257, 0.03719515507, 0.10193469628, 0.00588095248, 0.1005413138},
            within(1e-10));
  }
}
