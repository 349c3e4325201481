package hw5;

import java.util.Random;
import java.util.SplittableRandom;
import org.junit.jupiter.api.function.ThrowingConsumer;

/** Runs property tests with fixed seeds, and reports the seed and inputs of a failing case. */
public final class PropertyRunner {
  /** The random number generator of one test case, and the inputs recorded for it. */
  public static final class Case extends Random {
    private final StringBuilder inputs = new StringBuilder();

    private Case(long seed) {
      super(seed);
    }

    /** Records {@code value} for the failure message, and returns it. */
    public <T> T recordInput(T value) {
      inputs.append('\n').append(value);
      return value;
    }

    @SafeVarargs
    public final <T> T chooseOne(T... choices) {
      return choices[nextInt(choices.length)];
    }
  }

  private PropertyRunner() {}

  /**
   * Runs {@code property} on {@code caseCount} cases, whose seeds are the same in every run.
   *
   * @throws AssertionError if {@code property} throws for a case
   */
  public static void checkProperty(int caseCount, ThrowingConsumer<Case> property) {
    for (long seed : new SplittableRandom(1).longs(caseCount).toArray()) {
      Case testCase = new Case(seed);
      try {
        property.accept(testCase);
      } catch (Throwable failure) {
        throw new AssertionError(
            "property failed for seed " + seed + " with inputs:" + testCase.inputs, failure);
      }
    }
  }
}
