package hw5.posterior;

import static hw5.PropertyRunner.checkProperty;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import hw5.ModelFixtures;
import hw5.model.PosteriorKernel;
import hw5.model.SequencePair;
import hw5.model.SitePattern;
import hw5.report.CaptionFormatter;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExactPosteriorTest {
  /**
   * Expected: the closed-form moments for one site, whose likelihood is (pairCount - coefficient *
   * exp(-4v/3)) / 16.
   */
  @Test
  void matchesClosedFormForOneSite() {
    checkProperty(
        200,
        random -> {
          int[] statePairCounts =
              new int[][] {{1, 0}, {0, 1}, {1, 1}, {2, 2}, {0, 3}}[random.nextInt(5)];
          double rate = Math.pow(10, random.nextDouble(-6, 3));
          random.recordInput("site " + Arrays.toString(statePairCounts) + ", rate " + rate);
          double pairCount = statePairCounts[0] + statePairCounts[1];
          double coefficient = statePairCounts[1] - 3 * statePairCounts[0];
          double shiftedRate = rate + 4.0 / 3;
          double mass = pairCount / rate - coefficient / shiftedRate;

          ExactPosterior posterior =
              ExactPosterior.of(
                  ModelFixtures.createKernel(
                      new SequencePair(
                          List.of(),
                          List.of(),
                          List.of(new SitePattern(statePairCounts[0], statePairCounts[1], 1))),
                      rate));

          assertThat(posterior.computeLogMarginalLikelihood())
              .isCloseTo(Math.log(rate * mass / 16), within(1e-11));
          assertThat(posterior.getSummary().mean())
              .isCloseTo(
                  (pairCount / rate / rate - coefficient / shiftedRate / shiftedRate) / mass,
                  withinPercentage(1e-9));
        });
  }

  @Test
  void computesConsistentSummaryForRandomModels() {
    checkProperty(
        300,
        random -> {
          long siteCount = (long) Math.pow(10, random.nextDouble(0, 12));
          double[] differenceFractions = {
            0, 1, 0.75, random.nextDouble(), Math.pow(10, random.nextDouble(-9, 0))
          };
          long differenceCount =
              (long) (siteCount * differenceFractions[random.nextInt(differenceFractions.length)]);
          PosteriorKernel kernel =
              ModelFixtures.createKernel(
                  siteCount, differenceCount, Math.pow(10, random.nextDouble(-12, 12)));
          random.recordInput(CaptionFormatter.formatModel(kernel));
          ExactPosterior posterior = ExactPosterior.of(kernel);
          PosteriorSummary summary = posterior.getSummary();
          PosteriorSummary.Interval hpd = summary.hpd();

          assertThat(posterior.getMode()).isBetween(hpd.lower(), hpd.upper());
          assertThat(
                  posterior.computeProbabilityBelow(hpd.upper())
                      - posterior.computeProbabilityBelow(hpd.lower()))
              .isCloseTo(0.95, within(1e-7));
          assertThat(hpd.upper() - hpd.lower())
              .isLessThan(1.000001 * (summary.central().upper() - summary.central().lower()));
          // In every distribution, the mean is within one sd of the median.
          assertThat(summary.mean()).isCloseTo(summary.median(), within(summary.sd()));
          // Expected: the JC69 distance formula.
          double expectedDistance =
              4 * differenceCount >= 3 * siteCount
                  ? Double.POSITIVE_INFINITY
                  : -0.75 * Math.log1p(-4.0 * differenceCount / (3.0 * siteCount));
          assertThat(ModeFinder.findMle(kernel.likelihood()))
              .isCloseTo(Math.abs(expectedDistance), withinPercentage(1e-3));
        });
  }

  /** With no differences and N sites, the log likelihood approaches -N v plus a constant. */
  @Test
  void approachesExponentialForBillionIdenticalSites() {
    PosteriorSummary summary =
        ExactPosterior.of(ModelFixtures.createKernel(1_000_000_000, 0, 100)).getSummary();
    assertThat(summary.median()).isCloseTo(Math.log(2) / (1e9 + 100), withinPercentage(1e-6));
  }

  /** Expected: hw5.py's log kernel at 0.05, minus mpmath's log marginal likelihood. */
  @Test
  void normalizesKernelByMarginalLikelihood() {
    assertThat(Math.log(ExactPosterior.of(ModelFixtures.HOMEWORK_KERNEL).computeDensity(0.05)))
        .isCloseTo(-54.49860 + 55.88992, within(1e-5));
  }

  /**
   * Expected: by mpmath, the homework's sd is 0.013237 and its central interval has length 0.0505.
   */
  @Test
  void tunesWindowToSevenStandardDeviations() {
    ProposalTuner tuner = new ProposalTuner(ExactPosterior.of(ModelFixtures.HOMEWORK_KERNEL));
    assertThat(tuner.computeWindowWidth()).isEqualTo(0.093);
    assertThat(tuner.isSuitableStartValue(0.0152 + 0.92)).isTrue();
    assertThat(tuner.isSuitableStartValue(0.0152 + 0.94)).isFalse();
  }
}
