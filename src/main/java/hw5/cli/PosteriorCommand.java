package hw5.cli;

import hw5.cli.options.CommandContext;
import hw5.cli.options.Converters;
import hw5.model.PosteriorKernel;
import hw5.report.SummaryPrinter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code hw5 posterior}: prints summary statistics of the exact posterior. */
@Command(
    description = "Summarise the exact posterior, without sampling.",
    footer = {
      "The HPD (highest posterior density) interval is the shortest 95%% interval.",
      "Example: hw5 posterior --below 0.1"
    })
final class PosteriorCommand implements Runnable {
  private final CommandContext context;

  @Option(
      names = "--below",
      paramLabel = "V",
      converter = Converters.EdgeLengthConverter.class,
      description = "Add the probability that v < V (row p_below)")
  private @Nullable Double threshold;

  PosteriorCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    PosteriorKernel kernel = context.model().createIntegrableKernel();
    new SummaryPrinter(
            context.streams().out(),
            context.output().getFormat(),
            context.output().getDecimalPlaces())
        .printExact(kernel, threshold);
  }
}
