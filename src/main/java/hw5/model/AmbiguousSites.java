package hw5.model;

import java.util.ArrayList;
import java.util.List;

/**
 * The log-likelihood term of the sites that have a gap or an ambiguity code. It is 0 for the
 * homework's data.
 */
final class AmbiguousSites {
  private final SitePattern[] informativePatterns;

  /**
   * The term of the sites whose probability does not depend on v, such as those with a gap or N.
   */
  private final double constantLogLikelihood;

  private AmbiguousSites(SitePattern[] informativePatterns, double constantLogLikelihood) {
    this.informativePatterns = informativePatterns;
    this.constantLogLikelihood = constantLogLikelihood;
  }

  static AmbiguousSites from(SequencePair pair) {
    List<SitePattern> informativePatterns = new ArrayList<>();
    double constantLogLikelihood = 0;
    for (SitePattern pattern : pair.patterns()) {
      if (pattern.computeSlope() == 0) {
        constantLogLikelihood += pattern.siteCount() * Math.log(pattern.computeProbability(0));
      } else if (pattern.isAmbiguous()) {
        informativePatterns.add(pattern);
      }
    }
    return new AmbiguousSites(
        informativePatterns.toArray(new SitePattern[0]), constantLogLikelihood);
  }

  /** Returns the log likelihood of these sites, given {@code oneMinusExp} = 1 - exp(-4v/3). */
  double computeLogLikelihood(double oneMinusExp) {
    double logLikelihood = constantLogLikelihood;
    for (SitePattern pattern : informativePatterns) {
      logLikelihood += pattern.siteCount() * Math.log(pattern.computeProbability(oneMinusExp));
    }
    return logLikelihood;
  }
}
