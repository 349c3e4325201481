package hw5.posterior;

import static org.assertj.core.api.Assertions.assertThat;

import hw5.ModelFixtures;
import hw5.mcmc.Chain;
import hw5.mcmc.ChainSchedule;
import hw5.mcmc.Metropolis;
import hw5.mcmc.SlidingWindow;
import hw5.model.PosteriorKernel;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The false rejection rate in methods.md is measured with {@code -Dchains=10000}. */
class ConvergenceCheckTest {
  private static final int CHAIN_COUNT = Integer.getInteger("chains", 200);

  @ParameterizedTest
  @CsvSource({"32, 2, 100", "32, 0, 100", "1000, 300, 1", "10000000, 100000, 10"})
  void rejectsUnderOnePercentOfWellMixedChains(int siteCount, int differenceCount, double rate) {
    PosteriorKernel kernel = ModelFixtures.createKernel(siteCount, differenceCount, rate);
    ExactPosterior exact = ExactPosterior.of(kernel);
    Metropolis sampler =
        new Metropolis(
            kernel::computeLogKernel,
            new SlidingWindow(new ProposalTuner(exact).computeWindowWidth()));
    long rejectedCount =
        LongStream.range(0, CHAIN_COUNT)
            .mapToObj(seed ->
                Chain.runSampler(
                    sampler, exact.getMode(), new ChainSchedule(10_000, 1, 0.1), seed, _ -> {}))
            .filter(chain -> !ConvergenceCheck.isConverged(SampledPosterior.from(chain), exact))
            .count();
    System.out.println("rejected chains: " + rejectedCount + " of " + CHAIN_COUNT);
    assertThat(100 * rejectedCount).isLessThan(CHAIN_COUNT);
  }

  /** Each row multiplies at most one statistic of the exact summary by a factor other than 1. */
  @ParameterizedTest
  @CsvSource({
    "1,    1,    1,    1,   1,   200,   true",
    "1,    1,    1,    1,   1,   199,   false",
    "1,    1.25, 1,    1,   1,   200,   false",
    "1,    0.75, 1,    1,   1,   200,   false",
    "1,    1.03, 1,    1,   1,   1000,  true",
    "1,    1.03, 1,    1,   1,   90000, false",
    "1.02, 1,    1,    1,   1,   1000,  true",
    "1.02, 1,    1,    1,   1,   90000, false",
    "1,    1,    1.02, 1,   1,   90000, false",
    "1,    1,    1,    1.1, 1,   90000, false",
    "1,    1,    1,    1,   1.1, 90000, false"
  })
  void comparesEachStatisticWithItsMonteCarloError(
      double meanFactor,
      double sdFactor,
      double medianFactor,
      double lowerQuantileFactor,
      double upperQuantileFactor,
      double ess,
      boolean expectedConverged) {
    ExactPosterior exact = ExactPosterior.of(ModelFixtures.createKernel(32, 2, 100));
    PosteriorSummary exactSummary = exact.getSummary();
    PosteriorSummary.Interval central =
        new PosteriorSummary.Interval(
            lowerQuantileFactor * exactSummary.central().lower(),
            upperQuantileFactor * exactSummary.central().upper());
    PosteriorSummary sampledSummary =
        new PosteriorSummary(
            meanFactor * exactSummary.mean(),
            sdFactor * exactSummary.sd(),
            medianFactor * exactSummary.median(),
            central,
            exactSummary.hpd());
    assertThat(ConvergenceCheck.isConverged(new SampledPosterior(sampledSummary, 0.5, ess), exact))
        .isEqualTo(expectedConverged);
  }
}
