package hw5.posterior;

import hw5.model.OneMinusExp;
import hw5.model.PosteriorKernel;
import hw5.model.SitePattern;

/** The posterior distribution of the edge length v, computed by numerical integration. */
public final class ExactPosterior {
  /** The lowest prior rate for which the quadrature resolves the posterior's mean and variance. */
  public static final double MIN_RATE = 1e-12;

  /** The highest such rate. */
  public static final double MAX_RATE = 1e12;

  private final PosteriorKernel kernel;
  private final UnimodalDistribution distribution;
  private final PosteriorSummary summary;

  private ExactPosterior(
      PosteriorKernel kernel, UnimodalDistribution distribution, PosteriorSummary summary) {
    this.kernel = kernel;
    this.distribution = distribution;
    this.summary = summary;
  }

  /**
   * Integrates {@code kernel} over all edge lengths, and computes the summary statistics.
   *
   * @param kernel a kernel whose prior rate is in [{@link #MIN_RATE}, {@link #MAX_RATE}]
   */
  public static ExactPosterior of(PosteriorKernel kernel) {
    double mode = ModeFinder.findMode(kernel);
    UnimodalDistribution distribution =
        UnimodalDistribution.normalizeDensity(v -> computeLogKernelRatio(kernel, v, mode), mode);
    return new ExactPosterior(kernel, distribution, distribution.computeSummary());
  }

  public double getMode() {
    return distribution.getMode();
  }

  public PosteriorSummary getSummary() {
    return summary;
  }

  /** Returns the log of the kernel's integral over all edge lengths. */
  public double computeLogMarginalLikelihood() {
    return kernel.computeLogKernel(getMode()) + Math.log(distribution.getNormalizingConstant());
  }

  public double computeDensity(double v) {
    return distribution.computeDensity(v);
  }

  /** Returns the cumulative distribution function at {@code v}. */
  public double computeProbabilityBelow(double v) {
    return distribution.computeProbabilityBelow(v);
  }

  /** Returns the edge length below which the posterior has the mass {@code probability}. */
  public double computeQuantile(double probability) {
    return distribution.computeQuantile(probability);
  }

  /**
   * Returns the log of the cumulative distribution function at {@code v}. The result is accurate
   * even where the probability underflows, because the lower tail is integrated separately.
   */
  public double computeLogProbabilityBelow(double v) {
    if (v == 0 || v >= getMode()) {
      return Math.log(computeProbabilityBelow(v));
    }
    double tailMass =
        Quadrature.integrateDensity(x -> computeLogKernelRatio(kernel, x, v), v, v).getTotalMass();
    return computeLogKernelRatio(kernel, v, getMode())
        + Math.log(tailMass)
        - Math.log(distribution.getNormalizingConstant());
  }

  /** Returns the kurtosis, which is 3 for a normal and 9 for an exponential distribution. */
  public double computeKurtosis() {
    return distribution.computeExpectation(v -> Math.pow((v - summary.mean()) / summary.sd(), 4));
  }

  /**
   * Returns log(kernel(v) / kernel(referenceV)). It sums one ratio for each site pattern, because
   * subtracting two log kernels cancels most significant digits at 1e9 sites.
   */
  private static double computeLogKernelRatio(PosteriorKernel kernel, double v, double referenceV) {
    double referenceOneMinusExp = OneMinusExp.compute(4 * referenceV / 3);
    double oneMinusExpChange =
        Math.exp(-4 * referenceV / 3) * OneMinusExp.compute(4 * (v - referenceV) / 3);
    double logLikelihoodRatio = 0;
    for (SitePattern pattern : kernel.likelihood().getSequencePair().patterns()) {
      double referenceProbability = pattern.computeProbability(referenceOneMinusExp);
      double relativeChange = pattern.computeSlope() * oneMinusExpChange / referenceProbability;
      // log1p is accurate for a ratio near 1, and the direct quotient for a ratio near 0.
      double logRatio =
          relativeChange > -0.5
              ? Math.log1p(relativeChange)
              : Math.log(
                  pattern.computeProbability(OneMinusExp.compute(4 * v / 3))
                      / referenceProbability);
      logLikelihoodRatio += pattern.siteCount() * logRatio;
    }
    return logLikelihoodRatio - kernel.prior().getRate() * (v - referenceV);
  }
}
