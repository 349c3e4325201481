package hw5.grading;

import hw5.model.PosteriorKernel;
import hw5.posterior.ModeFinder;
import hw5.worksheet.SamplerConfig;
import hw5.worksheet.Tolerance;
import java.util.function.DoubleBinaryOperator;

/** The formulas of a step, applied to intervals of values that may have been rounded. */
final class IntervalArithmetic {
  private final SamplerConfig config;
  private final Tolerance tolerance;
  private final DoubleBinaryOperator pointFunction;

  /** The edge length at which the log kernel is greatest, and that maximum. */
  private final double mode;

  private final double maxLogKernel;

  IntervalArithmetic(SamplerConfig config, Tolerance tolerance) {
    this.config = config;
    this.tolerance = tolerance;
    pointFunction = config.window()::computePoint;
    mode = ModeFinder.findMode(config.kernel());
    maxLogKernel = config.kernel().computeLogKernel(mode);
  }

  ValueInterval computeProposal(ValueInterval v, ValueInterval u1) {
    return v.applyMonotonic(pointFunction, u1).computeAbsoluteValue();
  }

  ValueInterval computeLogRatio(ValueInterval v, ValueInterval proposedV) {
    return computeLogKernel(proposedV).minus(computeLogKernel(v));
  }

  /** Returns the edge lengths that {@code submitted} is correct for, ignoring its sign. */
  ValueInterval computeToleratedEdgeLengths(double submitted) {
    return ValueInterval.of(Math.abs(submitted)).widenBy(tolerance.computeForEdgeLength(submitted));
  }

  /** Returns the values of log(R) that {@code submitted} is correct for. */
  ValueInterval computeToleratedLogRatios(double submitted) {
    return ValueInterval.of(submitted).widenBy(tolerance.computeForLogR(submitted));
  }

  /**
   * Limits {@code edgeLength} to the tolerance of its nominal value. After a blank cell, a carried
   * interval is otherwise so wide that a match with it is no evidence.
   */
  ValueInterval limitToTolerance(ValueInterval edgeLength) {
    return edgeLength.intersect(computeToleratedEdgeLengths(edgeLength.nominalValue()));
  }

  /**
   * The log kernel is unimodal, so its range over an interval follows from the bounds and the mode.
   */
  private ValueInterval computeLogKernel(ValueInterval edgeLength) {
    PosteriorKernel kernel = config.kernel();
    ValueInterval v =
        edgeLength.widenBy(tolerance.computeForKernelArgument()).computeAbsoluteValue();
    double atLowerBound = kernel.computeLogKernel(v.lowerBound());
    double atUpperBound = kernel.computeLogKernel(v.upperBound());
    double maximum =
        v.lowerBound() <= mode && mode <= v.upperBound()
            ? maxLogKernel
            : Math.max(atLowerBound, atUpperBound);
    return new ValueInterval(
            kernel.computeLogKernel(v.nominalValue()),
            Math.min(atLowerBound, atUpperBound),
            maximum)
        .widenBy(Tolerance.computeForLogKernel(maximum));
  }
}
