package hw5.worksheet;

import hw5.io.NumberFormatter;
import hw5.mcmc.Deviates;
import hw5.mcmc.Step;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * A walk in the form of the homework's table: an answer key or a handout.
 *
 * @param prefilledIterations the rows that a handout shows complete; absent for an answer key
 */
public record Worksheet(
    SamplerConfig config,
    List<Step> steps,
    Precision precision,
    int deviateDecimalPlaces,
    Optional<Set<Integer>> prefilledIterations) {
  public static final int HOMEWORK_ROW_COUNT = 15;
  public static final int MAX_ROW_COUNT = 100_000;

  /**
   * Creates an answer key.
   *
   * @param decimalPlaces replaces the default precision. Deviates keep at least five decimal
   *     places, so that they reproduce the walk.
   */
  public static Worksheet ofAnswerKey(
      SamplerConfig config, List<Deviates> deviates, OptionalInt decimalPlaces) {
    List<Step> steps = config.createSampler().computeWalk(config.start(), deviates);
    Precision precision =
        decimalPlaces.isPresent()
            ? new Precision(decimalPlaces.getAsInt(), decimalPlaces.getAsInt())
            : Precision.computeDefault(config, steps);
    int deviateDecimalPlaces =
        Math.max(decimalPlaces.orElse(0), NumberFormatter.DEFAULT_DECIMAL_PLACES);
    return new Worksheet(config, steps, precision, deviateDecimalPlaces, Optional.empty());
  }

  /** Returns the handout of this walk that has the rows {@code iterations} prefilled. */
  public Worksheet toHandout(Set<Integer> iterations) {
    return new Worksheet(config, steps, precision, deviateDecimalPlaces, Optional.of(iterations));
  }

  public boolean isAnswerKey() {
    return prefilledIterations.isEmpty();
  }

  /** Returns whether the row of {@code iteration} is printed complete. */
  public boolean isRowShown(int iteration) {
    return isAnswerKey() || prefilledIterations.get().contains(iteration);
  }

  /** Returns whether a cell is printed. Every handout shows the deviates and the first v. */
  public boolean isCellShown(int iteration, WorksheetColumn column) {
    return isRowShown(iteration)
        || !WorksheetColumn.COMPUTED_COLUMNS.contains(column)
        || (iteration == 1 && column == WorksheetColumn.V);
  }

  public Step getStep(int iteration) {
    return steps.get(iteration - 1);
  }

  /** Returns the text that a cell has in the answer key. */
  public String formatCell(int iteration, WorksheetColumn column) {
    Step step = getStep(iteration);
    return switch (column) {
      case ITERATION -> String.valueOf(iteration);
      case V -> formatEdgeLength(step.v());
      case V_PROPOSED -> formatEdgeLength(step.proposedV());
      case LOG_R -> formatLogValue(step.computeLogR());
      case ACCEPT -> formatDecision(step.isAccepted());
      case U1, LOG_U2, U2 ->
          formatDeviate(column.computeDeviate(new Deviates(step.u1(), step.logU2())));
    };
  }

  /** Returns the precision to work to: the printed one, or more if grading requires it. */
  public Precision computeRequiredPrecision() {
    Precision minimum = Tolerance.ofWalk(config, steps).computeMinPrecision();
    return new Precision(
        Math.max(precision.edgeLengthDecimalPlaces(), minimum.edgeLengthDecimalPlaces()),
        Math.max(precision.logDecimalPlaces(), minimum.logDecimalPlaces()));
  }

  public boolean hasReflection() {
    return steps.stream().anyMatch(step -> config.window().isReflected(step.v(), step.u1()));
  }

  public double getFinalV() {
    return steps.getLast().getNextV();
  }

  public String formatEdgeLength(double v) {
    return NumberFormatter.formatFixed(v, precision.edgeLengthDecimalPlaces());
  }

  public String formatLogValue(double logValue) {
    return NumberFormatter.formatFixed(logValue, precision.logDecimalPlaces());
  }

  public String formatDeviate(double deviate) {
    return NumberFormatter.formatFixed(deviate, deviateDecimalPlaces);
  }

  public static String formatDecision(boolean isAccepted) {
    return isAccepted ? "yes" : "no";
  }
}
