package hw5.cli;

import static java.util.Objects.requireNonNullElse;

import hw5.cli.options.CommandContext;
import hw5.cli.options.DeviateOptions;
import hw5.cli.options.ModelOptions;
import hw5.cli.options.RowRanges;
import hw5.cli.options.SamplerOptions;
import hw5.io.BadInputException;
import hw5.io.OutputFile;
import hw5.io.TextOutput;
import hw5.mcmc.Deviates;
import hw5.model.PosteriorKernel;
import hw5.plot.PngRenderer;
import hw5.plot.WalkFigure;
import hw5.report.CaptionFormatter;
import hw5.report.HtmlWorksheetPrinter;
import hw5.report.OutputFormat;
import hw5.report.StepExplanationPrinter;
import hw5.report.WorksheetPrinter;
import hw5.worksheet.Precision;
import hw5.worksheet.SamplerConfig;
import hw5.worksheet.Worksheet;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code hw5 walk}: prints an answer key, an explanation or a handout. */
@Command(
    description = "Print the worksheet as an answer key, explanation or handout.",
    footer = "Example: hw5 walk --u1 0.75 --log-u2 -0.5 --explain")
final class WalkCommand implements Runnable {
  private final CommandContext context;

  @ArgGroup private DeviateOptions deviateOptions = new DeviateOptions();
  @Mixin private SamplerOptions samplerOptions = new SamplerOptions();

  @Option(names = "--explain", description = "Explain each step, or only the revealed ones")
  private boolean printsExplanation;

  @Option(names = "--blank", description = "Print a handout, with the answers blank")
  private boolean isBlank;

  @Option(
      names = "--reveal",
      paramLabel = "ROWS",
      converter = RowRanges.Converter.class,
      description = "As --blank, but prefill rows such as 1-2,8")
  private @Nullable RowRanges revealedRows;

  @ArgGroup(exclusive = false)
  private @Nullable PlotOptions plotOptions;

  static final class PlotOptions {
    @Option(
        names = "--plot",
        required = true,
        paramLabel = "FILE.png",
        description = "Plot the steps on the log posterior kernel")
    private Path imagePath;

    @Option(names = "--force", description = "Replace the image if it exists")
    private boolean replacesFile;
  }

  WalkCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    OutputFormat format = context.output().getFormat();
    boolean isHandout = isBlank || revealedRows != null;
    if (printsExplanation && (isBlank || format != OutputFormat.TEXT)) {
      throw new BadInputException(
          "--explain and "
              + (isBlank ? "--blank" : "--format " + format)
              + " are mutually exclusive; remove one");
    }
    SamplerConfigResolver resolver = new SamplerConfigResolver(context.model(), samplerOptions);
    Optional<DeviateFile> file =
        deviateOptions.getFilePath().map(path -> DeviateFile.read(path, context.files(), resolver));
    SamplerConfig config = resolver.resolveWithOverrides(file.flatMap(DeviateFile::settings));
    Worksheet answerKey = createAnswerKey(config, file.map(DeviateFile::deviates));
    Worksheet worksheet =
        isHandout
            ? requireNonNullElse(revealedRows, RowRanges.NONE).createHandout(answerKey)
            : answerKey;
    if (plotOptions != null) {
      writePlot(worksheet, plotOptions);
    }
    deviateOptions.printNotes(context.streams(), worksheet);
    file.ifPresent(content -> content.reportContradiction(config, context.streams()));
    createPrinter(worksheet, format).run();
  }

  private Worksheet createAnswerKey(SamplerConfig config, Optional<List<Deviates>> fileDeviates) {
    OptionalInt decimalPlaces = context.output().getDecimalPlaces();
    List<Deviates> deviates =
        fileDeviates.orElseGet(() ->
            deviateOptions.createDeviates(
                config, decimalPlaces.orElse(Precision.computeEdgeLengthDecimalPlaces(config))));
    return Worksheet.ofAnswerKey(config, deviates, decimalPlaces);
  }

  private void writePlot(Worksheet worksheet, PlotOptions options) {
    PosteriorKernel kernel = worksheet.config().kernel();
    ModelOptions.requireIntegrable(kernel.prior());
    OutputFile imageFile =
        context.files().reserveImageFile(options.imagePath, options.replacesFile);
    PngRenderer.writeImage(
        WalkFigure.of(
            kernel,
            worksheet.config().window(),
            worksheet.steps(),
            worksheet::isRowShown,
            CaptionFormatter.formatModel(kernel)),
        imageFile);
  }

  private Runnable createPrinter(Worksheet worksheet, OutputFormat format) {
    TextOutput out = context.streams().out();
    Optional<String> origin = deviateOptions.describeOrigin();
    return switch (format) {
      case TEXT ->
          printsExplanation
              ? new StepExplanationPrinter(worksheet, origin, out)::printExplanation
              : new WorksheetPrinter(worksheet, origin, out)::printText;
      case TSV, CSV -> () -> new WorksheetPrinter(worksheet, origin, out).printDelimited(format);
      case HTML -> new HtmlWorksheetPrinter(worksheet, origin, out)::printPage;
      case R, XLSX -> throw new IllegalStateException("walk does not offer format " + format);
    };
  }
}
