package hw5.report;

import static hw5.posterior.ConvergenceCheck.MIN_ESS;

import hw5.io.NumberFormatter;
import hw5.mcmc.Chain;
import hw5.posterior.ExactPosterior;
import hw5.posterior.ProposalTuner;
import hw5.posterior.SampledPosterior;

/** The warning for a chain that fails the convergence check. */
public final class ConvergenceAdvice {
  /** A state with a smaller tail probability is outside the posterior's high-density region. */
  private static final double MIN_TAIL_PROBABILITY = 1e-6;

  /** Just above the kurtosis of an exponential distribution, which is 9. */
  private static final double HEAVY_TAIL_KURTOSIS = 10;

  private ConvergenceAdvice() {}

  /**
   * Returns one line that names the failed criterion, its likely cause and the options to change.
   *
   * @param sampled the summary of {@code chain}
   * @param windowWidth the width of the sliding window with which {@code chain} ran
   */
  public static String format(
      Chain chain, SampledPosterior sampled, ExactPosterior exact, double windowWidth) {
    return formatFailure(sampled.ess()) + ": " + formatCause(chain, exact, windowWidth);
  }

  private static String formatFailure(double ess) {
    if (ess >= MIN_ESS) {
      return "the sample does not agree with the exact posterior";
    }
    int decimalPlaces = Math.rint(ess) == MIN_ESS ? 2 : 0;
    return "the ESS is "
        + NumberFormatter.formatFixed(ess, decimalPlaces)
        + ", below the minimum of "
        + MIN_ESS;
  }

  private static String formatCause(Chain chain, ExactPosterior exact, double windowWidth) {
    ProposalTuner tuner = new ProposalTuner(exact);
    boolean isWindowSuitable = tuner.isSuitableWindowWidth(windowWidth);
    String windowOption = " --window " + NumberFormatter.formatCompact(tuner.computeWindowWidth());
    if (isBurnInTooShort(chain, exact, tuner.computeStartValue())) {
      return "the sampler was still far from the mode when the burn-in ended; try a longer --burn-in, or --start "
          + NumberFormatter.formatCompact(tuner.computeStartValue())
          + (isWindowSuitable ? "" : windowOption);
    }
    if (hasHeavyTail(exact)) {
      return "the posterior has a long tail, which the sampler rarely or never reached; try --window "
          + NumberFormatter.formatCompact(tuner.computeWindowWidthForTail())
          + " with many more --steps, or shorten the tail with a higher --rate";
    }
    if (!isWindowSuitable) {
      return "the window is too "
          + (windowWidth < tuner.computeWindowWidth() ? "narrow" : "wide")
          + "; try"
          + windowOption;
    }
    return "the run is probably too short; try more --steps, or a longer --burn-in";
  }

  /** Returns whether a moving chain that did not start at the mode ended its burn-in in a tail. */
  private static boolean isBurnInTooShort(Chain chain, ExactPosterior exact, double tunedStart) {
    double stateAfterBurnIn = chain.getState(chain.getSchedule().countBurnInSamples());
    double probabilityBelow = exact.computeProbabilityBelow(stateAfterBurnIn);
    return Math.min(probabilityBelow, 1 - probabilityBelow) < MIN_TAIL_PROBABILITY
        && chain.getState(0) != tunedStart
        && chain.getAcceptedCount() > 0;
  }

  private static boolean hasHeavyTail(ExactPosterior exact) {
    return exact.getSummary().sd() > exact.getSummary().median()
        && exact.computeKurtosis() > HEAVY_TAIL_KURTOSIS;
  }
}
