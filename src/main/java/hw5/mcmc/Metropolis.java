package hw5.mcmc;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * The Metropolis sampler, which the homework calls the robot.
 *
 * @param logKernelFunction the log of the unnormalised target density, as a function of v
 * @param window the proposal distribution
 */
public record Metropolis(DoubleUnaryOperator logKernelFunction, SlidingWindow window) {
  /** The acceptance rule: returns whether log(u2) &lt; log(R). */
  public static boolean isAccepted(double logU2, double logR) {
    return logU2 < logR;
  }

  /**
   * Computes one step from {@code v}, without side effects.
   *
   * @param logKernel the log kernel at {@code v}, which the previous step has already computed
   */
  public Step computeStep(double v, double logKernel, Deviates deviates) {
    double proposedV = window.proposeValue(v, deviates.u1());
    return new Step(
        v, logKernel, deviates.u1(), proposedV, computeLogKernel(proposedV), deviates.logU2());
  }

  /** Computes consecutive steps from {@code start}, one for each element of {@code deviates}. */
  public List<Step> computeWalk(double start, List<Deviates> deviates) {
    List<Step> steps = new ArrayList<>();
    double v = start;
    double logKernel = computeLogKernel(start);
    for (Deviates stepDeviates : deviates) {
      Step step = computeStep(v, logKernel, stepDeviates);
      steps.add(step);
      v = step.getNextV();
      logKernel = step.getNextLogKernel();
    }
    return steps;
  }

  public double computeLogKernel(double v) {
    return logKernelFunction.applyAsDouble(v);
  }
}
