package hw5.model;

/** The prior density of the edge length: rate * exp(-rate * v). */
public final class ExponentialPrior {
  public static final double HOMEWORK_RATE = 100;

  private final double rate;
  private final double logRate;

  /**
   * Creates the prior whose mean is {@code 1 / rate}.
   *
   * @throws IllegalArgumentException if {@code rate} is not positive and finite
   */
  public ExponentialPrior(double rate) {
    if (!(rate > 0 && Double.isFinite(rate))) {
      throw new IllegalArgumentException("rate must be positive and finite, got " + rate);
    }
    this.rate = rate;
    this.logRate = Math.log(rate);
  }

  public double getRate() {
    return rate;
  }

  /** Returns log(rate) - rate * v. */
  public double computeLogDensity(double v) {
    return logRate - v * rate;
  }
}
