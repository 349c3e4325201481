package hw5.model;

/**
 * A class of sites that have the same probability under JC69.
 *
 * <p>A state pair is one base from each sequence, and an ambiguous site has several possible state
 * pairs. A against A has one matching pair; A against G has one differing pair; A against R (A or
 * G) has one of each.
 *
 * @param matchingPairCount the number of possible state pairs whose bases are identical
 * @param differingPairCount the number of possible state pairs whose bases differ
 * @param siteCount the number of sites with this pattern, at least 1
 */
public record SitePattern(int matchingPairCount, int differingPairCount, long siteCount) {
  public SitePattern {
    if (matchingPairCount < 0
        || differingPairCount < 0
        || matchingPairCount + differingPairCount == 0) {
      throw new IllegalArgumentException(
          "matchingPairCount and differingPairCount must be non-negative and not both 0, got %s and %s"
              .formatted(matchingPairCount, differingPairCount));
    }
    if (siteCount < 1) {
      throw new IllegalArgumentException("siteCount must be at least 1, got " + siteCount);
    }
  }

  public int countStatePairs() {
    return matchingPairCount + differingPairCount;
  }

  /** Returns whether either sequence has a gap or an ambiguity code at these sites. */
  public boolean isAmbiguous() {
    return countStatePairs() > 1;
  }

  /**
   * Returns the probability of one site, summed over its state pairs.
   *
   * @param oneMinusExp the value of 1 - exp(-4v/3)
   */
  public double computeProbability(double oneMinusExp) {
    return matchingPairCount / 4.0 + computeSlope() * oneMinusExp;
  }

  /** Returns the derivative of {@link #computeProbability} with respect to 1 - exp(-4v/3). */
  public double computeSlope() {
    return (differingPairCount - 3 * matchingPairCount) / 16.0;
  }
}
