package hw5.mcmc;

/**
 * The length, thinning and burn-in of a chain.
 *
 * @param stepCount the total number of steps, including the burn-in
 * @param thinningInterval the number of steps between samples, in [1, {@code stepCount}]; the first
 *     sample is the start value
 * @param burnInFraction the fraction of the samples that summaries discard, in [0, 1)
 */
public record ChainSchedule(long stepCount, long thinningInterval, double burnInFraction) {
  public ChainSchedule {
    if (thinningInterval < 1 || thinningInterval > stepCount) {
      throw new IllegalArgumentException(
          "thinningInterval must be in [1, " + stepCount + "], got " + thinningInterval);
    }
    if (!(burnInFraction >= 0 && burnInFraction < 1)) {
      throw new IllegalArgumentException("burnInFraction must be in [0, 1), got " + burnInFraction);
    }
  }

  /** Counts all samples, including the start value and the burn-in. */
  public int countSamples() {
    return Math.toIntExact(stepCount / thinningInterval + 1);
  }

  /** Counts the samples in the burn-in, which always leaves at least two samples. */
  public int countBurnInSamples() {
    return (int) Math.min(Math.round(burnInFraction * (countSamples() - 1)), countSamples() - 2);
  }

  public long countBurnInSteps() {
    return countBurnInSamples() * thinningInterval;
  }
}
