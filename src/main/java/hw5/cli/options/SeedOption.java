package hw5.cli.options;

import static java.util.Objects.requireNonNullElse;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --seed} option. If it is not specified, a random seed is generated. */
public class SeedOption {
  @Option(
      names = "--seed",
      paramLabel = "N",
      converter = Converters.SeedConverter.class,
      description = "Random seed (default: generated and printed)")
  private @Nullable Long specifiedSeed;

  private final long generatedSeed = new SplittableRandom().nextInt(1_000_000_000);

  public long getSeed() {
    return requireNonNullElse(specifiedSeed, generatedSeed);
  }

  /**
   * Prints the seed on standard error if it was generated. Call this after input validation, so
   * that an error message is the only line there.
   */
  public void reportGeneratedSeed(StandardStreams streams) {
    if (specifiedSeed == null) {
      streams.printMessage("to repeat this run, add --seed " + generatedSeed);
    }
  }
}
