package hw5.posterior;

/** Computes an efficient window width and start value from the exact posterior. */
public record ProposalTuner(ExactPosterior exact) {
  /** The approximately optimal width for a normal posterior, in standard deviations. */
  private static final double WINDOW_WIDTH_IN_SDS = 7;

  /** A width within this factor of the tuned width gives at least a third of its ESS. */
  private static final double MAX_WIDTH_RATIO = 3.5;

  /** From this many window widths away, the sampler reaches the mode in about 100 steps. */
  private static final double MAX_START_DISTANCE_IN_WIDTHS = 10;

  /**
   * Returns the tuned width, to two significant digits. It is at most twice the length of the
   * central 95% interval, because a heavy tail inflates the sd but not the quantiles.
   */
  public double computeWindowWidth() {
    PosteriorSummary.Interval central = exact.getSummary().central();
    return roundToSignificantDigits(
        Math.min(computeWindowWidthForTail(), 2 * (central.upper() - central.lower())), 2);
  }

  /** Returns a width that depends only on the sd, so that proposals reach a heavy tail. */
  public double computeWindowWidthForTail() {
    return roundToSignificantDigits(WINDOW_WIDTH_IN_SDS * exact.getSummary().sd(), 2);
  }

  /** Returns the mode, rounded with an error that is small relative to the tuned width. */
  public double computeStartValue() {
    return roundToSignificantDigits(
        exact.getMode(), 3 + (int) Math.log10(Math.max(1, exact.getMode() / computeWindowWidth())));
  }

  /** Returns whether {@code width} is close enough to the tuned width to sample efficiently. */
  public boolean isSuitableWindowWidth(double width) {
    return width > computeWindowWidth() / MAX_WIDTH_RATIO
        && width < computeWindowWidth() * MAX_WIDTH_RATIO;
  }

  /** Returns whether {@code start} is close enough to the mode for a short burn-in. */
  public boolean isSuitableStartValue(double start) {
    return Math.abs(start - exact.getMode()) < MAX_START_DISTANCE_IN_WIDTHS * computeWindowWidth();
  }

  /** Avoids BigDecimal, whose initialization would add about 25 ms to each run. */
  private static double roundToSignificantDigits(double value, int digitCount) {
    if (value == 0) {
      return 0;
    }
    int exponent = (int) Math.floor(Math.log10(value)) + 1 - digitCount;
    return Double.parseDouble(Math.round(value / Math.pow(10, exponent)) + "e" + exponent);
  }
}
