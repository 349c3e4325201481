package hw5.mcmc;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.LongConsumer;

/** A completed run of the sampler: its thinned samples and its count of accepted proposals. */
public final class Chain {
  private static final int PROGRESS_INTERVAL = 1 << 16;

  private final Metropolis sampler;
  private final ChainSchedule schedule;
  private final SplittableRandom random;
  private final double[] samples;
  private double v;
  private double logKernel;
  private long completedStepCount;
  private long acceptedCount;

  private Chain(Metropolis sampler, double start, ChainSchedule schedule, long seed) {
    this.sampler = sampler;
    this.schedule = schedule;
    this.random = new SplittableRandom(seed);
    this.samples = new double[schedule.countSamples()];
    this.v = start;
    this.logKernel = sampler.computeLogKernel(start);
  }

  /**
   * Runs {@code sampler} for all steps of {@code schedule}.
   *
   * @param start the initial edge length
   * @param seed the seed of the random number generator; equal seeds give equal chains
   * @param progressListener receives the number of completed steps at regular intervals
   */
  public static Chain runSampler(
      Metropolis sampler,
      double start,
      ChainSchedule schedule,
      long seed,
      LongConsumer progressListener) {
    Chain chain = new Chain(sampler, start, schedule, seed);
    int burnInSampleCount = schedule.countBurnInSamples();
    for (int i = 0; i < chain.samples.length; i++) {
      chain.runUntilStep(i * schedule.thinningInterval(), progressListener);
      chain.samples[i] = chain.v;
      if (i == burnInSampleCount) {
        chain.acceptedCount = 0; // Excludes the burn-in from the acceptance rate.
      }
    }
    chain.runUntilStep(schedule.stepCount(), progressListener);
    return chain;
  }

  public ChainSchedule getSchedule() {
    return schedule;
  }

  /** Returns the edge length after {@code sampleIndex * thinningInterval} steps. */
  public double getState(int sampleIndex) {
    return samples[sampleIndex];
  }

  /** Returns a new array of the samples after the burn-in, in chain order. */
  public double[] copySamplesAfterBurnIn() {
    return Arrays.copyOfRange(samples, schedule.countBurnInSamples(), samples.length);
  }

  /** Returns the number of proposals that were accepted after the burn-in. */
  public long getAcceptedCount() {
    return acceptedCount;
  }

  /** Returns the fraction of the proposals after the burn-in that were accepted. */
  public double computeAcceptanceRate() {
    return (double) acceptedCount / (schedule.stepCount() - schedule.countBurnInSteps());
  }

  private void runUntilStep(long targetStepCount, LongConsumer progressListener) {
    while (completedStepCount < targetStepCount) {
      long stepsUntilReport = PROGRESS_INTERVAL - completedStepCount % PROGRESS_INTERVAL;
      runSteps((int) Math.min(targetStepCount - completedStepCount, stepsUntilReport));
      if (completedStepCount % PROGRESS_INTERVAL == 0) {
        progressListener.accept(completedStepCount);
      }
    }
  }

  /**
   * Runs {@code stepCount} steps. The state stays in fields, because with local variables the JIT
   * compiler turns the branch into a slower conditional move.
   */
  private void runSteps(int stepCount) {
    for (int i = 0; i < stepCount; i++) {
      Step step = sampler.computeStep(v, logKernel, Deviates.drawPair(random));
      if (step.isAccepted()) {
        v = step.proposedV();
        logKernel = step.proposedLogKernel();
        acceptedCount++;
      }
    }
    completedStepCount += stepCount;
  }
}
