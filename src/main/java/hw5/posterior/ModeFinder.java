package hw5.posterior;

import hw5.model.Jc69Likelihood;
import hw5.model.OneMinusExp;
import hw5.model.PosteriorKernel;
import hw5.model.SequencePair;
import hw5.model.SitePattern;

/**
 * Finds the edge lengths that maximise the likelihood and the kernel. Both functions are
 * log-concave in exp(-4v/3), so each has a single maximum.
 */
public final class ModeFinder {
  /** A multiple of every possible number of state pairs at a site: 1, 2, 3, 4, 6, 8, 9, 12, 16. */
  private static final int STATE_PAIR_COUNT_LCM = 144;

  /** An upper bound for the search: above it, exp(-4v/3) underflows to 0. */
  private static final double MAX_EDGE_LENGTH = 600;

  private ModeFinder() {}

  /** Returns the maximum-likelihood edge length, which is infinite if the pair is saturated. */
  public static double findMle(Jc69Likelihood likelihood) {
    SequencePair pair = likelihood.getSequencePair();
    if (!isIncreasing(pair, 0, 0)) {
      return 0;
    }
    return computeSlopeAtSaturation(pair) >= 0 ? Double.POSITIVE_INFINITY : findMaximum(pair, 0);
  }

  /** Returns the edge length that maximises {@code kernel}. */
  public static double findMode(PosteriorKernel kernel) {
    SequencePair pair = kernel.likelihood().getSequencePair();
    double rate = kernel.prior().getRate();
    return isIncreasing(pair, rate, 0) ? findMaximum(pair, rate) : 0;
  }

  /**
   * Maximises log likelihood - rate * v by bisection on the bit patterns of doubles. These have the
   * same order as the values, so 63 iterations give full precision at any scale.
   */
  private static double findMaximum(SequencePair pair, double rate) {
    long lowerBits = 0;
    long upperBits = Double.doubleToLongBits(MAX_EDGE_LENGTH);
    while (upperBits - lowerBits > 1) {
      long middleBits = (lowerBits + upperBits) >>> 1;
      if (isIncreasing(pair, rate, Double.longBitsToDouble(middleBits))) {
        lowerBits = middleBits;
      } else {
        upperBits = middleBits;
      }
    }
    return Double.longBitsToDouble(upperBits);
  }

  /**
   * Returns whether log likelihood - rate * v is increasing at {@code v}. The derivative with
   * respect to 1 - exp(-4v/3) is computed as its value at saturation plus a positive remainder,
   * which avoids cancellation for a nearly saturated pair.
   */
  private static boolean isIncreasing(SequencePair pair, double rate, double v) {
    double oneMinusExp = OneMinusExp.compute(4 * v / 3);
    double exp = Math.exp(-4 * v / 3);
    double slope = computeSlopeAtSaturation(pair);
    for (SitePattern pattern : pair.patterns()) {
      double relativeSlope = pattern.computeSlope() / pattern.computeProbability(1);
      slope +=
          pattern.siteCount()
              * relativeSlope
              * pattern.computeSlope()
              * exp
              / pattern.computeProbability(oneMinusExp);
    }
    return slope * exp * 4 / 3 > rate;
  }

  /**
   * Returns the derivative of the log likelihood with respect to 1 - exp(-4v/3) at infinite v. The
   * terms are summed as integers, so the sign is exact.
   */
  private static double computeSlopeAtSaturation(SequencePair pair) {
    long scaledSlope = 0;
    for (SitePattern pattern : pair.patterns()) {
      scaledSlope +=
          pattern.siteCount()
              * Math.round(
                  STATE_PAIR_COUNT_LCM * pattern.computeSlope() / pattern.computeProbability(1));
    }
    return (double) scaledSlope / STATE_PAIR_COUNT_LCM;
  }
}
