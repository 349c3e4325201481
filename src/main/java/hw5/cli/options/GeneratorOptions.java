package hw5.cli.options;

import hw5.worksheet.Worksheet;
import picocli.CommandLine.Option;

/** The options from which a worksheet's deviates are generated: the seed and the step count. */
public class GeneratorOptions extends SeedOption {
  @Option(
      names = "--steps",
      paramLabel = "N",
      converter = Converters.RowCountConverter.class,
      description = "Number of steps to generate (default: " + Worksheet.HOMEWORK_ROW_COUNT + ")")
  private long stepCount = Worksheet.HOMEWORK_ROW_COUNT;

  public int getStepCount() {
    return (int) stepCount;
  }
}
