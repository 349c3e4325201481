package hw5.mcmc;

/**
 * The proposal distribution: uniform on a window that is centred on the current v, and reflected at
 * 0.
 *
 * @param width the full width of the window, positive and finite
 */
public record SlidingWindow(double width) {
  public SlidingWindow {
    if (!(width > 0 && Double.isFinite(width))) {
      throw new IllegalArgumentException("width must be positive and finite, got " + width);
    }
  }

  /** Returns v - width / 2 + u1 * width, which is the proposal before reflection. */
  public double computePoint(double v, double u1) {
    return v - width / 2 + u1 * width;
  }

  public boolean isReflected(double v, double u1) {
    return computePoint(v, u1) < 0;
  }

  /** Returns the proposal v'. Reflecting a negative point at 0 keeps the distribution symmetric. */
  public double proposeValue(double v, double u1) {
    return Math.abs(computePoint(v, u1));
  }
}
