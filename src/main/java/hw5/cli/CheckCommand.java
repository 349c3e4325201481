package hw5.cli;

import hw5.cli.options.CommandContext;
import hw5.cli.options.Converters;
import hw5.cli.options.SamplerOptions;
import hw5.gradebook.Course;
import hw5.gradebook.Gradebook;
import hw5.gradebook.ReportEntry;
import hw5.gradebook.StudentResult;
import hw5.grading.GradingSetup;
import hw5.grading.Verdict;
import hw5.io.BadInputException;
import hw5.io.TextOutput;
import hw5.report.FeedbackPrinter;
import hw5.report.GradeTablePrinter;
import hw5.report.GradebookPrinter;
import hw5.report.NoteFormatter;
import hw5.report.OutputFormat;
import hw5.worksheet.Worksheet;
import hw5.worksheet.parse.WorksheetFileReader;
import java.io.File;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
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
      "Example: hw5 check --deviates handouts/ --gradebook grades.csv returns/"
    })
final class CheckCommand implements Callable<Integer> {
  private final CommandContext context;

  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = ".xlsx, .ods, CSV or text files, or directories")
  private List<File> arguments;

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

  @Mixin private CheckFileOptions fileOptions = new CheckFileOptions();

  @Mixin private SamplerOptions samplerOptions = new SamplerOptions();

  CheckCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public Integer call() {
    requireValidArguments();
    // The alignment is loaded first, so that an error in it is not attributed to a handout.
    context.model().loadSpecifiedSequencePair();
    SamplerConfigResolver resolver = new SamplerConfigResolver(context.model(), samplerOptions);
    GradingSetupFactory factory =
        new GradingSetupFactory(resolver, convertToInt(specifiedRowCount));
    SubmissionProcessor processor =
        new SubmissionProcessor(context.files(), resolver, convertToInt(tableNumber));
    Optional<InputPath> handoutDirectory = findHandoutDirectory();
    ExitCode exitCode =
        handoutDirectory.isPresent()
            ? checkClass(
                HandoutDirectory.readCourse(handoutDirectory.get(), context.files(), factory),
                processor)
            : checkFiles(createSetup(factory), processor);
    return exitCode.getValue();
  }

  /** Grades every file against one handout, or against none. */
  private ExitCode checkFiles(GradingSetup setup, SubmissionProcessor processor) {
    List<ScannedFile> submissions = scanSubmissions();
    CheckFileWriter writer = createWriter(submissions);
    List<ReportEntry.Submitted> files =
        submissions.stream()
            .map(submission -> processor.gradeSubmission(submission, setup))
            .toList();
    List<String> writeErrors = writer.writeFeedback(files);
    printReport(List.copyOf(files));
    return reportErrors(writeErrors, files.stream().map(ReportEntry::getVerdict).toList());
  }

  /** Grades each file against the handout of its student. */
  private ExitCode checkClass(Course course, SubmissionProcessor processor) {
    List<ScannedFile> submissions = scanSubmissions();
    CheckFileWriter writer = createWriter(submissions);
    List<ReportEntry.Submitted> files =
        submissions.stream()
            .map(submission ->
                processor.gradeSubmission(
                    submission, submission.getIdentifyingPath(arguments.size() > 1), course))
            .toList();
    Gradebook gradebook = new Gradebook(course, files);
    writer.writeGradebook(gradebook);
    List<String> writeErrors = writer.writeFeedback(files);
    if (fileOptions.getGradebookFile().isEmpty()) {
      // One file is not a class, so the other students are not missing.
      List<ReportEntry> entries = isSingleFile() ? List.copyOf(files) : gradebook.listEntries();
      printReport(entries);
      return reportErrors(writeErrors, entries.stream().map(ReportEntry::getVerdict).toList());
    }
    if (isReportText()) {
      new GradebookPrinter(gradebook).printSummary(context.streams().out());
    } else {
      printReport(gradebook.listEntries());
    }
    return reportErrors(
        writeErrors, gradebook.listResults().stream().map(StudentResult::getVerdict).toList());
  }

  private void requireValidArguments() {
    File emptyName = new File("");
    if (arguments.contains(emptyName)) {
      throw new BadInputException("a FILE name is empty; specify a worksheet file or a directory");
    }
    if (emptyName.equals(handoutPath)) {
      throw new BadInputException("--deviates: the name is empty; specify a file or a directory");
    }
    fileOptions.requireValid(findHandoutDirectory().map(InputPath::getPath));
    if (tableNumber != null && !isSingleFile()) {
      throw new BadInputException("--table applies to one file; specify only that file");
    }
    if (tableNumber != null && fileOptions.getGradebookFile().isPresent()) {
      throw new BadInputException("--table and --gradebook are mutually exclusive; remove one");
    }
    if (fileOptions.getGradebookFile().isPresent()) {
      arguments.forEach(CheckCommand::requireExistingArgument);
    }
  }

  /** The students of a mistyped directory would be recorded as missing. */
  private static void requireExistingArgument(File argument) {
    if (!argument.exists()) {
      throw new BadInputException("does not exist, so no gradebook was written; correct the path")
          .withLocation(argument.getPath());
    }
  }

  private boolean isSingleFile() {
    return arguments.size() == 1 && !arguments.getFirst().isDirectory();
  }

  private boolean isReportText() {
    return !printsGrades && context.output().getFormat() == OutputFormat.TEXT;
  }

  /** Returns the value of {@code --deviates}, if it names a directory. */
  private Optional<InputPath> findHandoutDirectory() {
    return handoutPath != null && handoutPath.isDirectory()
        ? Optional.of(createInputPath(handoutPath))
        : Optional.empty();
  }

  private GradingSetup createSetup(GradingSetupFactory factory) {
    return handoutPath == null
        ? factory.createWithoutHandout()
        : context
            .files()
            .parseFile(
                createInputPath(handoutPath).getPath(),
                WorksheetFileReader.MAX_MEGABYTES,
                factory::createFromHandout);
  }

  private List<ScannedFile> scanSubmissions() {
    return new SubmissionScanner(
            context.files(),
            findHandoutDirectory().map(InputPath::getPath),
            fileOptions.getFeedbackDirectory(),
            fileOptions.getGradebookFile())
        .scanSubmissions(arguments.stream().map(CheckCommand::createInputPath).toList());
  }

  private CheckFileWriter createWriter(List<ScannedFile> submissions) {
    return CheckFileWriter.prepareFiles(
        fileOptions, submissions, context.files(), handoutPath != null);
  }

  /** Prints the reason for each unreadable file on standard error, and then the report. */
  private void printReport(List<ReportEntry> entries) {
    OutputFormat format = context.output().getFormat();
    boolean reportHasReasons = printsGrades || isReportText();
    for (ReportEntry entry : entries) {
      if (entry instanceof ReportEntry.Submitted file
          && file.getVerdict() == Verdict.UNREADABLE
          && !(reportHasReasons && context.streams().hasOneDestination())) {
        context
            .streams()
            .printMessage(file.result().fileName() + ": " + NoteFormatter.format(file));
      }
    }
    TextOutput out = context.streams().out();
    boolean hasHandout = handoutPath != null;
    GradeTablePrinter tablePrinter =
        new GradeTablePrinter(out, format, hasHandout, findHandoutDirectory().isPresent());
    if (printsGrades) {
      tablePrinter.printGrades(entries);
    } else if (isReportText()) {
      new FeedbackPrinter(out, hasHandout).printEntries(entries);
    } else {
      tablePrinter.printFindings(entries);
    }
  }

  /** Prints {@code writeErrors}, and returns the highest exit code for them and the verdicts. */
  private ExitCode reportErrors(List<String> writeErrors, List<Verdict> verdicts) {
    writeErrors.forEach(context.streams()::printMessage);
    return writeErrors.isEmpty()
        ? Collections.max(verdicts.stream().map(CheckCommand::selectExitCode).toList())
        : ExitCode.ERROR;
  }

  private static ExitCode selectExitCode(Verdict verdict) {
    return switch (verdict) {
      case CORRECT -> ExitCode.SUCCESS;
      case UNFINISHED, WRONG, MISSING -> ExitCode.INCORRECT_SUBMISSION;
      case UNREADABLE -> ExitCode.ERROR;
    };
  }

  private static InputPath createInputPath(File file) {
    return InputPath.ofArgument(file.getPath());
  }

  private static OptionalInt convertToInt(@Nullable Long value) {
    return value == null ? OptionalInt.empty() : OptionalInt.of(value.intValue());
  }
}
