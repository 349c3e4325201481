package hw5.worksheet;

import hw5.io.BadInputException;
import hw5.io.NumberFormatter;
import hw5.mcmc.Deviates;
import hw5.mcmc.Metropolis;
import hw5.mcmc.SlidingWindow;
import hw5.mcmc.Step;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Generates deviates for an exercise by rejection sampling: it generates walks until one contains a
 * reflection, a rejection and an accepted downhill move.
 */
public final class InstructiveDeviateGenerator {
  /** If log(R) and log(u2) were closer, a student's rounding could reverse the decision. */
  private static final double MIN_DECISION_MARGIN = 0.05;

  /** Below this, log(R) is negative even when it is rounded to three decimal places. */
  private static final double MAX_DOWNHILL_LOG_R = -0.001;

  /** u1 has five decimal places, so its range has this many units. */
  private static final int U1_UNIT_COUNT = 100_000;

  private static final int MIN_DISTINCT_U1_COUNT = 10;
  private static final int MAX_TOTAL_STEP_COUNT = 500_000;
  private static final int MAX_WALK_COUNT = 20_000;

  /** After this many walks, u1 is biased toward 0, which makes a reflection more likely. */
  private static final int UNBIASED_WALK_COUNT = 100;

  private enum StepEvent {
    REFLECTION,
    REJECTION,
    ACCEPTED_DOWNHILL_MOVE
  }

  private record Walk(List<Deviates> deviates, Set<StepEvent> events) {}

  private final SamplerConfig config;
  private final int stepCount;

  /** The distance between permitted values of u1, in units of its last decimal place. */
  private final int u1Spacing;

  private InstructiveDeviateGenerator(SamplerConfig config, int stepCount, int u1Spacing) {
    this.config = config;
    this.stepCount = stepCount;
    this.u1Spacing = u1Spacing;
  }

  /**
   * Generates the deviates of {@code stepCount} steps. The walk has no reflection if the posterior
   * is too far from 0 for one.
   *
   * @param decimalPlaces the precision at which edge lengths will be printed
   * @throws BadInputException if no walk has both a rejection and an accepted downhill move
   */
  public static List<Deviates> generate(
      SamplerConfig config, int decimalPlaces, long seed, int stepCount) {
    return new InstructiveDeviateGenerator(
            config, stepCount, findU1Spacing(config.window(), decimalPlaces))
        .findWalk(seed)
        .deviates();
  }

  private Walk findWalk(long seed) {
    Set<StepEvent> observedEvents = EnumSet.noneOf(StepEvent.class);
    int walkCount = Math.min(MAX_WALK_COUNT, MAX_TOTAL_STEP_COUNT / stepCount);
    for (Set<StepEvent> requiredEvents :
        List.of(
            EnumSet.allOf(StepEvent.class),
            EnumSet.of(StepEvent.REJECTION, StepEvent.ACCEPTED_DOWNHILL_MOVE))) {
      SplittableRandom random = new SplittableRandom(seed);
      for (int walkIndex = 0; walkIndex < walkCount; walkIndex++) {
        double u1Exponent =
            requiredEvents.contains(StepEvent.REFLECTION)
                ? Math.max(1, Math.sqrt((double) walkIndex / UNBIASED_WALK_COUNT))
                : 1;
        Walk walk = generateWalk(random, u1Exponent);
        if (walk.events().containsAll(requiredEvents)) {
          return walk;
        }
        observedEvents.addAll(walk.events());
      }
    }
    throw new BadInputException(
        "no "
            + stepCount
            + "-step walk of this model was found that has "
            + describeMissingEvent(observedEvents));
  }

  private static String describeMissingEvent(Set<StepEvent> observedEvents) {
    if (!observedEvents.contains(StepEvent.REJECTION)) {
      return "a rejection; increase --window or --steps";
    }
    return observedEvents.contains(StepEvent.ACCEPTED_DOWNHILL_MOVE)
        ? "a rejection and an accepted downhill move together; increase --steps"
        : "an accepted downhill move; decrease --window, or increase --steps";
  }

  /** Generates one walk. Until a proposal is reflected, u1 is raised to {@code u1Exponent}. */
  private Walk generateWalk(SplittableRandom random, double u1Exponent) {
    Metropolis sampler = config.createSampler();
    List<Deviates> walkDeviates = new ArrayList<>();
    Set<StepEvent> events = EnumSet.noneOf(StepEvent.class);
    double v = config.start();
    double logKernel = sampler.computeLogKernel(v);
    while (walkDeviates.size() < stepCount) {
      Deviates unrounded = Deviates.drawPair(random);
      double u1 =
          events.contains(StepEvent.REFLECTION)
              ? unrounded.u1()
              : Math.pow(unrounded.u1(), u1Exponent);
      Deviates deviates =
          new Deviates(roundToSpacing(u1), DeviateGenerator.roundDeviate(unrounded.logU2()));
      Step step = sampler.computeStep(v, logKernel, deviates);
      if (!isBorderline(step)) {
        walkDeviates.add(deviates);
        addEvents(step, events);
        v = step.getNextV();
        logKernel = step.getNextLogKernel();
      }
    }
    return new Walk(walkDeviates, events);
  }

  /** Returns whether the step proposes v itself or 0, or its decision is nearly a tie. */
  private boolean isBorderline(Step step) {
    double minProposal = config.window().width() / U1_UNIT_COUNT / 2;
    return step.u1() == 0.5
        || step.proposedV() < minProposal
        || Math.abs(step.computeLogR() - step.logU2()) <= 1.001 * MIN_DECISION_MARGIN;
  }

  private void addEvents(Step step, Set<StepEvent> events) {
    if (config.window().isReflected(step.v(), step.u1())) {
      events.add(StepEvent.REFLECTION);
    }
    if (!step.isAccepted()) {
      events.add(StepEvent.REJECTION);
    } else if (step.computeLogR() < MAX_DOWNHILL_LOG_R) {
      events.add(StepEvent.ACCEPTED_DOWNHILL_MOVE);
    }
  }

  /** Rounds {@code u1} to a value in (0, 1) that differs from 0.5 by a multiple of the spacing. */
  private double roundToSpacing(double u1) {
    int maxMultiple = (U1_UNIT_COUNT / 2 - 1) / u1Spacing;
    long multiple =
        Math.clamp(Math.round((u1 - 0.5) * U1_UNIT_COUNT / u1Spacing), -maxMultiple, maxMultiple);
    return (U1_UNIT_COUNT / 2.0 + (double) (multiple * u1Spacing)) / U1_UNIT_COUNT;
  }

  /**
   * Returns the smallest spacing of u1 for which v' is exact at {@code decimalPlaces}, or 1 if that
   * would leave too few distinct values.
   */
  private static int findU1Spacing(SlidingWindow window, int decimalPlaces) {
    BigDecimal proposalUnitsPerU1Unit =
        BigDecimal.valueOf(window.width())
            .movePointRight(decimalPlaces - NumberFormatter.DEFAULT_DECIMAL_PLACES);
    return IntStream.rangeClosed(1, U1_UNIT_COUNT / MIN_DISTINCT_U1_COUNT)
        .filter(spacing -> isInteger(proposalUnitsPerU1Unit.multiply(BigDecimal.valueOf(spacing))))
        .findFirst()
        .orElse(1);
  }

  private static boolean isInteger(BigDecimal value) {
    return value.stripTrailingZeros().scale() <= 0;
  }
}
