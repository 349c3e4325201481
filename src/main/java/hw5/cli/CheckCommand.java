package hw5.cli;

import hw5.cli.options.CommandContext;
import hw5.cli.options.Converters;
import hw5.cli.options.SamplerOptions;
import hw5.grading.ReportEntry;
import hw5.grading.SubmissionResult;
import hw5.grading.Verdict;
import hw5.io.BadInputException;
import hw5.io.TextOutput;
import hw5.report.FeedbackPrinter;
import hw5.report.GradeTablePrinter;
import hw5.report.OutputFormat;
import hw5.worksheet.Worksheet;
import hw5.worksheet.WorksheetColumn;
import hw5.worksheet.parse.WorksheetFileReader;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code hw5 check}: grades submissions. */
@Command(
    description = "Grade worksheets, and explain each mistake.",
    footer = {
      "A worksheet's settings give its model; if it has none, specify the options.",
      "Exit status: 0 all correct, 1 wrong, unfinished or missing, 2 unreadable.",
      "Example: hw5 check --deviates handouts/ --grades --feedback feedback/ returns/"
    })
final class CheckCommand implements Callable<Integer> {
  private final CommandContext context;

  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = ".xlsx, .ods, CSV or text files, or directories")
  private List<File> files;

  @Option(
      names = "--deviates",
      paramLabel = "PATH",
      description = "The handout or key, or a directory of handouts")
  private @Nullable File handoutPath;

  @Option(
      names = "--steps",
      paramLabel = "N",
      converter = Converters.RowCountConverter.class,
      description =
          "Required rows (default: as handed out, or " + Worksheet.HOMEWORK_ROW_COUNT + ")")
  private @Nullable Long specifiedRowCount;

  @Option(
      names = "--table",
      paramLabel = "N",
      converter = Converters.RowCountConverter.class,
      description = "Grade table N of one file as it is")
  private @Nullable Long tableNumber;

  @Option(names = "--grades", description = "Print a row for each file, with its percent")
  private boolean printsGrades;

  @Option(
      names = "--feedback",
      paramLabel = "DIRECTORY",
      description = "Write a text file of feedback on each submission")
  private @Nullable File feedbackPath;

  @Option(names = "--force", description = "Replace feedback files that exist")
  private boolean replacesFiles;

  @Mixin private SamplerOptions samplerOptions = new SamplerOptions();

  CheckCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public Integer call() {
    requireValidArguments();
    Function<List<ScannedFile>, List<ReportEntry>> gradeSubmissions = prepareGrading();
    List<ScannedFile> submissions =
        new SubmissionScanner(findDirectory(handoutPath), findDirectory(feedbackPath))
            .scanSubmissions(files.stream().map(CheckCommand::createInputPath).toList());
    FeedbackDirectory feedback =
        feedbackPath == null
            ? new FeedbackDirectory(Map.of())
            : FeedbackDirectory.reserveFiles(
                createInputPath(feedbackPath).getPath(),
                submissions,
                context.files(),
                replacesFiles);

    List<ReportEntry> entries = gradeSubmissions.apply(submissions);

    List<String> writeErrors = feedback.writeFiles(entries, handoutPath != null);
    int exitStatus = (writeErrors.isEmpty() ? ExitCode.SUCCESS : ExitCode.ERROR).getValue();
    for (ReportEntry entry : entries) {
      reportIfUnreadable(entry);
      exitStatus = Math.max(exitStatus, selectExitCode(entry.getVerdict()).getValue());
    }
    for (String message : writeErrors) {
      context.streams().printMessage(message);
    }
    printReport(entries);
    return exitStatus;
  }

  private void requireValidArguments() {
    File emptyName = new File("");
    if (files.contains(emptyName)) {
      throw new BadInputException("a FILE name is empty; specify a worksheet file or a directory");
    }
    if (emptyName.equals(handoutPath)) {
      throw new BadInputException("--deviates: the name is empty; specify a file or a directory");
    }
    if (emptyName.equals(feedbackPath)) {
      throw new BadInputException("--feedback: the name is empty; specify a directory");
    }
    if (replacesFiles && feedbackPath == null) {
      throw new BadInputException("--force requires --feedback; add it, or remove --force");
    }
    if (tableNumber != null && (files.size() > 1 || files.getFirst().isDirectory())) {
      throw new BadInputException("--table applies to one file; specify only that file");
    }
  }

  /** Reads the handouts, and returns the function that grades submissions against them. */
  private Function<List<ScannedFile>, List<ReportEntry>> prepareGrading() {
    SamplerConfigResolver resolver = new SamplerConfigResolver(context.model(), samplerOptions);
    GradingSetupFactory factory =
        new GradingSetupFactory(resolver, convertToInt(specifiedRowCount));
    SubmissionProcessor processor =
        new SubmissionProcessor(context.files(), resolver, convertToInt(tableNumber));
    // The alignment is loaded first, so that an error in it is not attributed to a handout.
    context.model().loadSpecifiedSequencePair();
    Optional<InputPath> directory = findDirectory(handoutPath);
    if (directory.isPresent()) {
      HandoutDirectory handouts =
          HandoutDirectory.readDirectory(directory.get(), context.files(), factory);
      return new ClassGrader(handouts, processor)::gradeClass;
    }
    GradingSetup setup =
        handoutPath == null
            ? factory.createWithoutHandout()
            : context
                .files()
                .parseFile(
                    createInputPath(handoutPath).getPath(),
                    WorksheetFileReader.MAX_MEGABYTES,
                    factory::createFromHandout);
    List<WorksheetColumn> columns = setup.grader().requirements().getRequiredColumns();
    return submissions ->
        submissions.stream()
            .map(submission -> processor.processSubmission(submission, columns, _ -> setup))
            .<ReportEntry>map(ReportEntry.Submitted::createUnpaired)
            .toList();
  }

  /** Returns the value of an option, if it is specified and names an existing directory. */
  private static Optional<InputPath> findDirectory(@Nullable File optionValue) {
    return optionValue != null && optionValue.isDirectory()
        ? Optional.of(createInputPath(optionValue))
        : Optional.empty();
  }

  private void reportIfUnreadable(ReportEntry entry) {
    if (entry instanceof ReportEntry.Submitted submitted
        && submitted.result() instanceof SubmissionResult.Unreadable(String name, String message)) {
      List<String> parts = new ArrayList<>(submitted.graderNotes());
      parts.addFirst(message);
      context.streams().printMessage(name + ": " + String.join("; ", parts));
    }
  }

  private void printReport(List<ReportEntry> entries) {
    TextOutput out = context.streams().out();
    OutputFormat format = context.output().getFormat();
    boolean hasHandout = handoutPath != null;
    GradeTablePrinter tablePrinter =
        new GradeTablePrinter(out, format, hasHandout, findDirectory(handoutPath).isPresent());
    Consumer<List<ReportEntry>> findingPrinter =
        switch (format) {
          case TEXT -> new FeedbackPrinter(out, hasHandout)::printEntries;
          case TSV, CSV -> tablePrinter::printFindings;
          case R, HTML -> throw new IllegalStateException("check does not offer format " + format);
        };
    if (printsGrades) {
      tablePrinter.printGrades(entries);
    } else {
      findingPrinter.accept(entries);
    }
  }

  private static ExitCode selectExitCode(Verdict verdict) {
    return switch (verdict) {
      case CORRECT -> ExitCode.SUCCESS;
      case UNFINISHED, WRONG, MISSING -> ExitCode.INCORRECT_SUBMISSION;
      case UNREADABLE -> ExitCode.ERROR;
    };
  }

  private static InputPath createInputPath(File file) {
    return InputPath.createFromArgument(file.getPath());
  }

  private static OptionalInt convertToInt(@Nullable Long value) {
    return value == null ? OptionalInt.empty() : OptionalInt.of(value.intValue());
  }
}
