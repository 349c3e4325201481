package hw5.cli;

import static java.util.Objects.requireNonNullElse;

import hw5.cli.options.CommandContext;
import hw5.cli.options.Converters;
import hw5.io.BadInputException;
import hw5.io.NumberFormatter;
import hw5.io.OutputFile;
import hw5.model.PosteriorKernel;
import hw5.plot.LogDensityFigure;
import hw5.plot.PngRenderer;
import hw5.posterior.PosteriorSummary.Interval;
import hw5.report.CaptionFormatter;
import hw5.worksheet.SamplerConfig;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code hw5 plot}: plots the log prior, log likelihood and log kernel. */
@Command(
    description = "Plot the log prior, likelihood and posterior kernel.",
    footer = "Example: hw5 plot kernel.png --to 0.2")
final class PlotCommand implements Runnable {
  /** The minimum of (upper - lower) / upper, so that the plotted points are distinct doubles. */
  private static final double MIN_RELATIVE_RANGE = 1e-9;

  private final CommandContext context;

  @Parameters(paramLabel = "FILE.png", description = "Image file to write")
  private Path imagePath;

  @Option(
      names = "--from",
      paramLabel = "V",
      converter = Converters.EdgeLengthConverter.class,
      description = "Lower bound of the v axis (default: automatic)")
  private @Nullable Double lowerBound;

  @Option(
      names = "--to",
      paramLabel = "V",
      converter = Converters.EdgeLengthConverter.class,
      description = "Upper bound of the v axis (default: automatic)")
  private @Nullable Double upperBound;

  @Option(names = "--force", description = "Overwrite an existing file")
  private boolean force;

  PlotCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    PosteriorKernel kernel = context.model().createIntegrableKernel();
    Interval range = resolveRange(LogDensityFigure.computeDefaultRange(kernel));
    OutputFile imageFile = context.files().reserveImageFile(imagePath, force);
    PngRenderer.writeImage(
        LogDensityFigure.of(kernel, range, CaptionFormatter.formatModel(kernel)), imageFile);
  }

  /**
   * Returns the axis range. An unspecified bound comes from {@code defaultRange}, unless the range
   * would then be empty; in that case the lower bound is 0, or the upper bound twice the lower.
   */
  private Interval resolveRange(Interval defaultRange) {
    double lower =
        requireNonNullElse(
            lowerBound,
            upperBound == null || upperBound > defaultRange.lower() ? defaultRange.lower() : 0);
    double upper =
        requireNonNullElse(
            upperBound, lower < defaultRange.upper() ? defaultRange.upper() : 2 * lower);
    double minWidth =
        Math.max(MIN_RELATIVE_RANGE * Math.max(lower, upper), SamplerConfig.MIN_WIDTH);
    if (upper - lower < minWidth) {
      throw new BadInputException(
          "--to must exceed --from by at least %s, got --from %s and --to %s"
              .formatted(
                  NumberFormatter.formatCompact(minWidth, 2),
                  NumberFormatter.formatCompact(lower),
                  NumberFormatter.formatCompact(upper)));
    }
    return new Interval(lower, upper);
  }
}
