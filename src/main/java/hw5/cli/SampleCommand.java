package hw5.cli;

import static java.util.Objects.requireNonNullElse;

import hw5.cli.options.CommandContext;
import hw5.cli.options.Converters;
import hw5.cli.options.FileRegistry;
import hw5.cli.options.SamplerOptions;
import hw5.cli.options.SeedOption;
import hw5.cli.options.StandardStreams;
import hw5.io.BadInputException;
import hw5.io.OutputFile;
import hw5.io.TextOutput;
import hw5.mcmc.Chain;
import hw5.mcmc.ChainSchedule;
import hw5.model.PosteriorKernel;
import hw5.plot.ChainFigure;
import hw5.plot.PngRenderer;
import hw5.posterior.ConvergenceCheck;
import hw5.posterior.ExactPosterior;
import hw5.posterior.ProposalTuner;
import hw5.posterior.SampledPosterior;
import hw5.report.CaptionFormatter;
import hw5.report.ConvergenceAdvice;
import hw5.report.SummaryPrinter;
import hw5.report.TraceLogPrinter;
import hw5.worksheet.SamplerConfig;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code hw5 sample}: runs the sampler and compares its samples with the exact posterior. */
@Command(
    description = "Run the sampler and compare with the exact posterior.",
    footer = "Example: hw5 sample --steps 1e7 --seed 1 --log chain.log")
final class SampleCommand implements Runnable {
  private static final long MAX_SAMPLE_COUNT = 10_000_000;
  private static final long DEFAULT_SAMPLE_COUNT = 100_000;

  private final CommandContext context;

  @Option(
      names = "--steps",
      paramLabel = "N",
      converter = StepCountConverter.class,
      description = "Number of steps (default: ${DEFAULT-VALUE})")
  private long stepCount = 1_000_000;

  @Option(
      names = "--burn-in",
      paramLabel = "X",
      converter = BurnInConverter.class,
      description = "Fraction of steps to discard (default: ${DEFAULT-VALUE})")
  private double burnInFraction = 0.1;

  @Option(
      names = "--every",
      paramLabel = "N",
      converter = StepCountConverter.class,
      description = "Thinning interval (default: steps / " + DEFAULT_SAMPLE_COUNT + ")")
  private @Nullable Long specifiedThinningInterval;

  @Mixin private SeedOption seedOption = new SeedOption();
  @Mixin private SamplerOptions samplerOptions = new SamplerOptions();

  @Option(
      names = "--log",
      paramLabel = "FILE",
      description = "Write the samples for Tracer (- for stdout)")
  private @Nullable Path logPath;

  @Option(
      names = "--plot",
      paramLabel = "FILE.png",
      description = "Plot the trace and the histogram")
  private @Nullable Path imagePath;

  @Option(names = "--force", description = "Overwrite existing files")
  private boolean force;

  static final class StepCountConverter extends Converters.CountConverter {
    StepCountConverter() {
      super(1, 100_000_000_000L);
    }
  }

  static final class BurnInConverter extends Converters.RangeConverter {
    BurnInConverter() {
      super(0, Math.nextDown(1.0), "specify a fraction in [0, 1)");
    }
  }

  SampleCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    if (force && logPath == null && imagePath == null) {
      throw new BadInputException(
          "--force requires --log or --plot; add one of them, or remove --force");
    }
    StandardStreams streams = context.streams();
    ChainSchedule schedule = createSchedule();
    PosteriorKernel kernel = context.model().createIntegrableKernel();
    boolean isLogOnStandardOutput =
        logPath != null && logPath.toString().equals(FileRegistry.STANDARD_STREAM_NAME);
    OutputFile logFile =
        logPath == null || isLogOnStandardOutput
            ? null
            : context.files().reserveOutputFile(logPath, force);
    OutputFile imageFile =
        imagePath == null ? null : context.files().reserveImageFile(imagePath, force);
    ExactPosterior exact = ExactPosterior.of(kernel);
    SamplerConfig config = samplerOptions.createConfig(kernel, new ProposalTuner(exact));
    List<String> captions =
        CaptionFormatter.formatRun(
            kernel,
            CaptionFormatter.formatSampler(config.start(), config.window()),
            schedule,
            seedOption.getSeed(),
            samplerOptions.listTunedSettings(config));
    seedOption.reportGeneratedSeed(streams);

    Chain chain = runChain(config, schedule);

    // Write the files first, so that a broken pipe on standard output cannot prevent them.
    if (logFile != null) {
      logFile.writeContent(out -> TraceLogPrinter.print(chain, kernel, captions, out));
    }
    if (imageFile != null) {
      PngRenderer.writeImage(ChainFigure.of(chain, exact, captions), imageFile);
    }
    if (isLogOnStandardOutput) {
      TraceLogPrinter.print(chain, kernel, captions, streams.out());
    }
    SampledPosterior sampled = SampledPosterior.from(chain);
    boolean isConverged = ConvergenceCheck.isConverged(sampled, exact);
    TextOutput summaryOutput = isLogOnStandardOutput ? streams.err() : streams.out();
    new SummaryPrinter(
            summaryOutput, context.output().getFormat(), context.output().getDecimalPlaces())
        .printSampled(captions, sampled, exact.getSummary(), isConverged);
    summaryOutput.flush();
    if (!isConverged) {
      streams.printMessage(
          ConvergenceAdvice.format(chain, sampled, exact, config.window().width()));
    }
  }

  private Chain runChain(SamplerConfig config, ChainSchedule schedule) {
    // Progress requires a terminal that supports ANSI escape sequences.
    TextOutput terminal =
        Ansi.AUTO.enabled()
            ? context.streams().err()
            : new TextOutput(OutputStream.nullOutputStream());
    try (ProgressReporter progress = new ProgressReporter(terminal, stepCount, System::nanoTime)) {
      return Chain.runSampler(
          config.createSampler(), config.start(), schedule, seedOption.getSeed(), progress);
    }
  }

  private ChainSchedule createSchedule() {
    long thinningInterval =
        requireNonNullElse(
            specifiedThinningInterval,
            Math.max(1, Math.round((double) stepCount / DEFAULT_SAMPLE_COUNT)));
    if (thinningInterval > stepCount || stepCount / thinningInterval > MAX_SAMPLE_COUNT) {
      long minInterval = Math.ceilDiv(stepCount, MAX_SAMPLE_COUNT);
      throw new BadInputException(
          "--every must be from %s to %s for --steps %s, got %s"
              .formatted(minInterval, stepCount, stepCount, thinningInterval));
    }
    return new ChainSchedule(stepCount, thinningInterval, burnInFraction);
  }
}
