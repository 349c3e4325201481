package hw5.model;

/// The likelihood of the edge length v between two sequences, under the JC69 model.
///
/// ```
/// logSame = 2 log(1/4) + log(1 + 3 exp(-4v/3))   for a site with identical bases
/// logDiff = 2 log(1/4) + log(1 - exp(-4v/3))     for a site with different bases
/// ```
public final class Jc69Likelihood {
  private static final double LOG_QUARTER = Math.log(0.25);

  private final SequencePair pair;
  private final double sameSiteCount;
  private final double diffSiteCount;
  private final AmbiguousSites ambiguousSites;

  public Jc69Likelihood(SequencePair pair) {
    this.pair = pair;
    this.sameSiteCount = (double) pair.countSitesWithPattern(1, 0);
    this.diffSiteCount = (double) pair.countSitesWithPattern(0, 1);
    this.ambiguousSites = AmbiguousSites.from(pair);
  }

  /** Returns the log likelihood at {@code v} &ge; 0: negative infinity at 0 if any site differs. */
  public double computeLogLikelihood(double v) {
    double oneMinusExp = OneMinusExp.compute(v * (4.0 / 3));
    double exp = 1 - oneMinusExp;
    double logSame = 2 * LOG_QUARTER + Math.log(1 + 3 * exp);
    double logDiff = 2 * LOG_QUARTER + Math.log(oneMinusExp);
    // At v = 0, logDiff is -infinity, and multiplying it by a count of 0 would give NaN.
    double unambiguousLogLikelihood =
        (diffSiteCount == 0 ? 0 : diffSiteCount * logDiff) + sameSiteCount * logSame;
    return unambiguousLogLikelihood + ambiguousSites.computeLogLikelihood(oneMinusExp);
  }

  public SequencePair getSequencePair() {
    return pair;
  }
}
