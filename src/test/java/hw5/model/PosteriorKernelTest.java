package hw5.model;

import static hw5.ModelFixtures.HOMEWORK_KERNEL;
import static hw5.PropertyRunner.checkProperty;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class PosteriorKernelTest {
  @ParameterizedTest
  @CsvFileSource(resources = "kernel.tsv", delimiter = '\t', numLinesToSkip = 1)
  void matchesMpmath(
      double v, double expectedLogLikelihood, double expectedLogPrior, double expectedLogKernel) {
    assertThat(HOMEWORK_KERNEL.likelihood().computeLogLikelihood(v))
        .isCloseTo(expectedLogLikelihood, withinPercentage(1e-13));
    assertThat(HOMEWORK_KERNEL.prior().computeLogDensity(v))
        .isCloseTo(expectedLogPrior, withinPercentage(1e-12));
    assertThat(HOMEWORK_KERNEL.computeLogKernel(v))
        .isCloseTo(expectedLogKernel, withinPercentage(1e-13));
  }

  @Test
  void matchesHomeworkFormula() {
    checkProperty(
        200,
        random -> {
          double v = random.recordInput(random.nextDouble(0.001, 3));
          double exp = Math.exp(-4 * v / 3);
          double expected = 30 * Math.log((1 + 3 * exp) / 16) + 2 * Math.log((1 - exp) / 16);
          assertThat(HOMEWORK_KERNEL.likelihood().computeLogLikelihood(v))
              .isCloseTo(expected, within(1e-12));
        });
  }

  @Test
  void computesOneMinusExpAsFdlibmDoes() {
    checkProperty(
        2000,
        random -> {
          double v = random.recordInput(Math.pow(10, random.nextDouble(-12, 1)));
          assertThat(OneMinusExp.compute(4 * v / 3))
              .isCloseTo(-StrictMath.expm1(-4 * v / 3), withinPercentage(1e-13));
        });
  }

  @Test
  void returnsBaseFrequenciesForIdenticalSequencesAtZero() {
    Jc69Likelihood likelihood = new Jc69Likelihood(SequencePair.ofCounts(32, 0));
    assertThat(likelihood.computeLogLikelihood(0)).isCloseTo(32 * Math.log(0.25), within(1e-12));
  }
}
