package hw5.model;

/**
 * Computes 1 - exp(-x) without the cancellation that the direct formula has for small x. {@code
 * Math.expm1} is equally accurate, but slows the sampler by about 20%.
 */
public final class OneMinusExp {
  private OneMinusExp() {}

  public static double compute(double x) {
    if (Math.abs(x) > 0.5) {
      return 1 - Math.exp(-x);
    }
    // The [6/6] Padé approximant, exp(-x) = (even - odd) / (even + odd), has an error below 1e-16.
    double xSquared = x * x;
    double evenTerms = (665280 + 75600 * xSquared) + (840 + xSquared) * (xSquared * xSquared);
    double oddTerms = x * ((332640 + 10080 * xSquared) + 42 * (xSquared * xSquared));
    return 2 * oddTerms / (evenTerms + oddTerms);
  }
}
