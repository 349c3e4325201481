package hw5.cli;

import hw5.cli.options.CommandContext;
import hw5.cli.options.DeviateOptions;
import hw5.cli.options.GeneratorOptions;
import hw5.cli.options.RowRanges;
import hw5.cli.options.SamplerOptions;
import hw5.cli.options.StandardStreams;
import hw5.gradebook.NameIndex;
import hw5.gradebook.Roster;
import hw5.gradebook.StudentName;
import hw5.io.BadInputException;
import hw5.io.FileNames;
import hw5.io.OutputFile;
import hw5.io.TextSanitizer;
import hw5.mcmc.Deviates;
import hw5.report.CaptionFormatter;
import hw5.report.OutputFormat;
import hw5.report.WorkbookHandoutWriter;
import hw5.report.WorksheetPrinter;
import hw5.worksheet.InstructiveDeviateGenerator;
import hw5.worksheet.Precision;
import hw5.worksheet.SamplerConfig;
import hw5.worksheet.Worksheet;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code hw5 assign}: writes a handout for each student of a roster who has none. */
@Command(
    description = "Write a handout for each student of a roster.",
    footer = {
      "An existing handout is never replaced, so a second run only adds students.",
      "Example: hw5 assign students.txt handouts/ --reveal 1-2,8"
    })
final class AssignCommand implements Runnable {
  private final CommandContext context;

  @Parameters(
      index = "0",
      paramLabel = "ROSTER",
      description = "Text file with one name on each line")
  private Path rosterPath;

  @Parameters(index = "1", paramLabel = "DIRECTORY", description = "Directory for the handouts")
  private File directory;

  @ArgGroup private DeviateSource deviateSource = new DeviateSource();

  @Option(
      names = "--reveal",
      paramLabel = "ROWS",
      converter = RowRanges.Converter.class,
      description = "Prefill rows such as 1-2,8")
  private RowRanges revealedRows = RowRanges.NONE;

  @Mixin private SamplerOptions samplerOptions = new SamplerOptions();

  static final class DeviateSource {
    @Option(
        names = "--deviates",
        paramLabel = "FILE",
        description = "Give every student these deviates")
    private @Nullable Path filePath;

    @ArgGroup(exclusive = false)
    private GeneratorOptions generatorOptions = new GeneratorOptions();
  }

  AssignCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    if (directory.getPath().isEmpty()) {
      throw new BadInputException(
          "the DIRECTORY name is empty; specify a directory for the handouts");
    }
    InputPath handoutDirectory = InputPath.ofArgument(directory.getPath());
    Roster roster = readRoster();
    if (directory.isDirectory()
        && Files.isRegularFile(rosterPath)
        && OutputFile.isInside(rosterPath, handoutDirectory.getPath())) {
      throw new BadInputException(
          rosterPath
              + " is inside the directory of handouts, where check would read it as one; specify another directory");
    }
    SamplerConfigResolver resolver = new SamplerConfigResolver(context.model(), samplerOptions);
    Optional<DeviateFile> file =
        Optional.ofNullable(deviateSource.filePath)
            .map(path -> DeviateFile.read(path, context.files(), resolver));
    SamplerConfig config = resolver.resolveWithOverrides(file.flatMap(DeviateFile::settings));
    NameIndex issuedNames = HandoutDirectory.indexNames(handoutDirectory);
    List<StudentName> newNames =
        roster.names().stream().filter(name -> !hasHandout(name, issuedNames)).toList();

    boolean hasReflections = true;
    for (StudentName name : newNames) {
      Worksheet handout =
          createHandout(
              config,
              file.map(DeviateFile::deviates).orElseGet(() -> generateDeviates(config, name)));
      hasReflections &= handout.hasReflection();
      writeHandout(handout, name, handoutDirectory.getPath());
    }

    StandardStreams streams = context.streams();
    streams
        .out()
        .printLine(
            "created "
                + CaptionFormatter.formatCount(newNames.size(), "handout")
                + ", kept "
                + (roster.names().size() - newNames.size()));
    if (file.isPresent()) {
      file.get().reportContradiction(config, streams);
    } else if (!newNames.isEmpty()) {
      if (!hasReflections) {
        streams.printMessage(DeviateOptions.NO_REFLECTION_WARNING);
      }
      deviateSource.generatorOptions.reportGeneratedSeed(streams);
    }
  }

  private Roster readRoster() {
    return context
        .files()
        .parseFile(
            rosterPath,
            Roster.MAX_MEGABYTES,
            file ->
                Roster.parse(file.decodeText("save the names as a text file, one on each line")));
  }

  /** A handout whose name has other words may be another student's, as Li An's is for An Li. */
  private static boolean hasHandout(StudentName name, NameIndex issuedNames) {
    Optional<StudentName> issuedName = issuedNames.findEquivalent(name);
    if (issuedName.isPresent() && !issuedName.get().words().equals(name.words())) {
      throw new BadInputException(
          "%s cannot be distinguished in a path from %s, who has a handout; use that spelling for the same student, or add a word for another"
              .formatted(
                  TextSanitizer.quote(name.text()), TextSanitizer.quote(issuedName.get().text())));
    }
    return issuedName.isPresent();
  }

  private List<Deviates> generateDeviates(SamplerConfig config, StudentName name) {
    GeneratorOptions options = deviateSource.generatorOptions;
    return InstructiveDeviateGenerator.generate(
        config,
        Precision.computeEdgeLengthDecimalPlaces(config),
        name.deriveSeed(options.getSeed()),
        options.getStepCount());
  }

  private Worksheet createHandout(SamplerConfig config, List<Deviates> deviates) {
    Worksheet handout =
        revealedRows.createHandout(Worksheet.ofAnswerKey(config, deviates, OptionalInt.empty()));
    if (revealedRows.iterations().size() == deviates.size()) {
      throw new BadInputException(
          "--reveal includes all " + deviates.size() + " rows; leave at least one for the student");
    }
    return handout;
  }

  private void writeHandout(Worksheet handout, StudentName name, Path directoryPath) {
    OutputFormat format = context.output().getFormat();
    OutputFile.Content content =
        switch (format) {
          case XLSX -> out -> WorkbookHandoutWriter.write(handout, name.text(), out);
          case CSV ->
              out -> new WorksheetPrinter(handout, Optional.empty(), out).printDelimited(format);
          case TEXT, R, TSV, HTML ->
              throw new IllegalStateException("assign does not offer format " + format);
        };
    OutputFile.createDirectories(directoryPath);
    OutputFile file = new OutputFile(FileNames.resolve(directoryPath, name.text() + "." + format));
    if (file.isExistingFile()) {
      throw file.createError("exists, but is not a handout; move it out of the directory");
    }
    file.writeContent(content);
  }
}
