package hw5.mcmc;

import java.util.SplittableRandom;

/**
 * The two random numbers of one step.
 *
 * @param u1 a uniform deviate, which selects the proposal within the sliding window
 * @param logU2 the natural log of a second uniform deviate, which is compared with log(R)
 */
public record Deviates(double u1, double logU2) {
  public static Deviates drawPair(SplittableRandom random) {
    // nextDouble() is in [0, 1), so 1 - nextDouble() is positive and its log is finite.
    return new Deviates(random.nextDouble(), Math.log(1 - random.nextDouble()));
  }
}
