package hw5.worksheet;

import hw5.mcmc.Metropolis;
import hw5.mcmc.SlidingWindow;
import hw5.model.PosteriorKernel;

/** The sampler of a worksheet: its target kernel, its proposal window and its start value. */
public record SamplerConfig(PosteriorKernel kernel, SlidingWindow window, double start) {
  public static final double HOMEWORK_START = 0.1;
  public static final double HOMEWORK_WINDOW_WIDTH = 0.05;

  /** The maximum start value and window width, which keeps their sums and squares finite. */
  public static final double MAX_EDGE_LENGTH = 1e15;

  /** The minimum width of a window or an axis, which keeps its square positive. */
  public static final double MIN_WIDTH = 1e-15;

  public Metropolis createSampler() {
    return new Metropolis(kernel::computeLogKernel, window);
  }
}
