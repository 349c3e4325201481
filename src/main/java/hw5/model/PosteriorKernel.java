package hw5.model;

/** The unnormalised posterior density of the edge length v: likelihood times prior. */
public record PosteriorKernel(Jc69Likelihood likelihood, ExponentialPrior prior) {
  /** Returns the log kernel, which is the sum of {@code logLikelihood} and {@code logPrior}. */
  public static double combineLogDensities(double logLikelihood, double logPrior) {
    return logLikelihood + logPrior;
  }

  public double computeLogKernel(double v) {
    return combineLogDensities(likelihood.computeLogLikelihood(v), prior.computeLogDensity(v));
  }
}
