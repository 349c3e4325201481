package hw5.cli.options;

import hw5.io.BadInputException;
import hw5.io.NumberParser;
import hw5.io.TextSanitizer;
import hw5.mcmc.Deviates;
import hw5.worksheet.DeviateGenerator;
import hw5.worksheet.InstructiveDeviateGenerator;
import hw5.worksheet.SamplerConfig;
import hw5.worksheet.Worksheet;
import hw5.worksheet.WorksheetColumn;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Option;

/** The mutually exclusive sources of a walk's deviates: a file, a single pair, or a seed. */
public final class DeviateOptions {
  public static final String NO_REFLECTION_WARNING =
      "the walk stays too far from v = 0 for a reflection with this model and --steps, so the worksheet has only a rejection and an accepted downhill move";

  @Option(
      names = "--deviates",
      paramLabel = "FILE",
      description = "A table with columns u1, and log(u2) or u2")
  private @Nullable Path filePath;

  @ArgGroup(exclusive = false)
  private @Nullable SingleStepOptions singleStepOptions;

  @ArgGroup(exclusive = false)
  private RandomDeviateOptions randomOptions = new RandomDeviateOptions();

  static final class SingleStepOptions {
    @Option(
        names = "--u1",
        required = true,
        paramLabel = "X",
        description = "Compute a single step with this u1")
    private String u1;

    @ArgGroup(multiplicity = "1")
    private U2Options u2Options = new U2Options();
  }

  static final class U2Options {
    @Option(names = "--log-u2", paramLabel = "Y", description = "That step's log(u2)")
    private @Nullable String logU2;

    @Option(names = "--u2", paramLabel = "Y", description = "That step's u2, in place of --log-u2")
    private String u2;
  }

  static final class RandomDeviateOptions extends GeneratorOptions {
    @Option(names = "--instructive", description = "Generate a walk that suits an exercise")
    private boolean isInstructive;
  }

  public Optional<Path> getFilePath() {
    return Optional.ofNullable(filePath);
  }

  /**
   * Returns the specified pair of deviates, or generates deviates from the seed.
   *
   * @param decimalPlaces the precision at which edge lengths will be printed
   */
  public List<Deviates> createDeviates(SamplerConfig config, int decimalPlaces) {
    if (singleStepOptions != null) {
      U2Options u2Options = singleStepOptions.u2Options;
      double logU2 =
          u2Options.logU2 == null
              ? parseDeviate("--u2", u2Options.u2, WorksheetColumn.U2)
              : parseDeviate("--log-u2", u2Options.logU2, WorksheetColumn.LOG_U2);
      return List.of(
          new Deviates(parseDeviate("--u1", singleStepOptions.u1, WorksheetColumn.U1), logU2));
    }
    long seed = randomOptions.getSeed();
    int stepCount = randomOptions.getStepCount();
    return randomOptions.isInstructive
        ? InstructiveDeviateGenerator.generate(config, decimalPlaces, seed, stepCount)
        : DeviateGenerator.generate(seed, stepCount);
  }

  /** Describes the file or seed, which identifies a printed worksheet. A single step has none. */
  public Optional<String> describeOrigin() {
    if (filePath != null) {
      return Optional.of(
          FileRegistry.isStandardInput(filePath)
              ? "standard input"
              : TextSanitizer.escapeControlCharacters(String.valueOf(filePath.getFileName())));
    }
    if (singleStepOptions != null) {
      return Optional.empty();
    }
    return Optional.of(
        "seed " + randomOptions.getSeed() + (randomOptions.isInstructive ? ", instructive" : ""));
  }

  /** Reports a generated seed, and an instructive worksheet that has no reflection. */
  public void printNotes(StandardStreams streams, Worksheet worksheet) {
    if (randomOptions.isInstructive && !worksheet.hasReflection()) {
      streams.printMessage(NO_REFLECTION_WARNING);
    }
    if (filePath == null && singleStepOptions == null) {
      randomOptions.reportGeneratedSeed(streams);
    }
  }

  /** Parses a value of {@code column}, and converts it to the printed column. */
  private static double parseDeviate(String optionName, String text, WorksheetColumn column) {
    try {
      double value = NumberParser.parseNumber(text);
      if (!column.isInRange(value)) {
        throw new BadInputException(
            TextSanitizer.quote(text) + " is out of range; " + column.describeRange());
      }
      return column.convertToPrintedValue(value);
    } catch (BadInputException e) {
      throw e.withLocation(optionName);
    }
  }
}
