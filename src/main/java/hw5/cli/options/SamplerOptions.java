package hw5.cli.options;

import static java.util.Objects.requireNonNullElse;

import hw5.io.BadInputException;
import hw5.io.NumberFormatter;
import hw5.mcmc.SlidingWindow;
import hw5.model.PosteriorKernel;
import hw5.posterior.ProposalTuner;
import hw5.worksheet.SamplerConfig;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that runs the sampler. */
public final class SamplerOptions {
  @Option(
      names = "--start",
      paramLabel = "V",
      converter = Converters.EdgeLengthConverter.class,
      description = "Start value of v (homework: " + SamplerConfig.HOMEWORK_START + ")")
  private @Nullable Double start;

  @Option(
      names = "--window",
      paramLabel = "W",
      converter = Converters.WidthConverter.class,
      description =
          "Full width of the window (homework: " + SamplerConfig.HOMEWORK_WINDOW_WIDTH + ")")
  private @Nullable Double windowWidth;

  public boolean isAnySpecified() {
    return start != null || windowWidth != null;
  }

  /**
   * Creates a config from the options and the given defaults.
   *
   * @throws BadInputException if the posterior density is 0 at the start value
   */
  public SamplerConfig createConfig(
      PosteriorKernel kernel, double defaultStart, double defaultWindowWidth) {
    double v = requireNonNullElse(start, defaultStart);
    if (!Double.isFinite(kernel.computeLogKernel(v))) {
      throw new BadInputException(
          "the posterior density is 0 at v = "
              + NumberFormatter.formatCompact(v)
              + ", so log(R) is undefined; choose another --start");
    }
    return new SamplerConfig(
        kernel, new SlidingWindow(requireNonNullElse(windowWidth, defaultWindowWidth)), v);
  }

  /**
   * Creates a config whose defaults are the homework's values, unless {@code tuner} rejects them.
   */
  public SamplerConfig createConfig(PosteriorKernel kernel, ProposalTuner tuner) {
    return createConfig(
        kernel,
        tuner.isSuitableStartValue(SamplerConfig.HOMEWORK_START)
            ? SamplerConfig.HOMEWORK_START
            : tuner.computeStartValue(),
        tuner.isSuitableWindowWidth(SamplerConfig.HOMEWORK_WINDOW_WIDTH)
            ? SamplerConfig.HOMEWORK_WINDOW_WIDTH
            : tuner.computeWindowWidth());
  }

  /** Names the values of {@code config} that are neither specified nor the homework's. */
  public List<String> listTunedSettings(SamplerConfig config) {
    List<String> names = new ArrayList<>();
    if (start == null && config.start() != SamplerConfig.HOMEWORK_START) {
      names.add("start");
    }
    if (windowWidth == null && config.window().width() != SamplerConfig.HOMEWORK_WINDOW_WIDTH) {
      names.add("window");
    }
    return names;
  }
}
