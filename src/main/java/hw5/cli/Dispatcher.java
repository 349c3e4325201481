package hw5.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import hw5.cli.options.CommandContext;
import hw5.cli.options.Converters;
import hw5.cli.options.StandardStreams;
import hw5.report.OutputFormat;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;
import picocli.CommandLine.ScopeType;

/**
 * Parses the command line and runs the root command or a subcommand. Building a subcommand's spec
 * costs start-up time, so only the selected one is registered with picocli.
 */
public record Dispatcher(CommandSpec root, StandardStreams streams) {
  /** Runs the command that {@code args} selects, reports any error, and returns the exit status. */
  public int executeCommand(List<String> args) {
    addHelpOptions();
    CommandLine commandLine = new CommandLine(applyHelpLayout(root));
    List<String> arguments = new ArrayList<>(args);
    if (!arguments.isEmpty() && arguments.getFirst().equals("help")) {
      arguments.set(0, "--help");
    }
    Optional<Subcommand> subcommand = moveSubcommandToFront(arguments);
    if (subcommand.isPresent()) {
      addSubcommand(subcommand.get());
    }
    commandLine
        .registerConverter(Path.class, new Converters.FileNameConverter())
        // A file or a taxon may be named "sample".
        .setAllowSubcommandsAsOptionParameters(true)
        // By default, picocli replaces "@name" with the content of that file.
        .setExpandAtFiles(false)
        .setOut(new PrintWriter(streams.out(), false, UTF_8));
    try {
      ParseResult parseResult = commandLine.parseArgs(arguments.toArray(new String[0]));
      if (parseResult.isUsageHelpRequested()
          || subcommand.equals(Optional.of(Subcommand.GENERATE_COMPLETION))) {
        addRemainingSubcommands();
      }
      int exitStatus = new RunLast().execute(parseResult);
      streams.out().flush();
      return exitStatus;
    } catch (RuntimeException | OutOfMemoryError e) {
      return new ErrorHandler(streams, arguments).handleFailure(e).getValue();
    }
  }

  private void addHelpOptions() {
    root.addOption(
        OptionSpec.builder("-h", "--help")
            .usageHelp(true)
            .scopeType(ScopeType.INHERIT)
            .description("Show this help")
            .build());
    root.addOption(
        OptionSpec.builder("-V", "--version")
            .versionHelp(true)
            .description("Show the version")
            .build());
    root.version("hw5 " + Dispatcher.class.getPackage().getImplementationVersion());
  }

  /**
   * Finds the first subcommand name in {@code arguments} that is not an option's value, and moves
   * it to the front, so that picocli assigns the options on both sides of it to the subcommand.
   */
  private Optional<Subcommand> moveSubcommandToFront(List<String> arguments) {
    int index = 0;
    while (index < arguments.size()) {
      Optional<Subcommand> subcommand = Subcommand.findByName(arguments.get(index));
      if (subcommand.isPresent()) {
        arguments.addFirst(arguments.remove(index));
        return subcommand;
      }
      index += 1 + countFollowingValues(arguments.get(index));
    }
    return Optional.empty();
  }

  /** Returns how many of the arguments after {@code argument} are its option values. */
  private int countFollowingValues(String argument) {
    String[] nameAndValue = argument.split("=", 2);
    OptionSpec option = root.optionsMap().get(nameAndValue[0]);
    int attachedValueCount = nameAndValue.length - 1;
    return option == null ? 0 : Math.max(0, option.arity().min() - attachedValueCount);
  }

  private void addRemainingSubcommands() {
    for (Subcommand subcommand : Subcommand.values()) {
      if (!root.subcommands().containsKey(subcommand.getCommandName())) {
        addSubcommand(subcommand);
      }
    }
  }

  private void addSubcommand(Subcommand subcommand) {
    CommandContext context = CommandContext.of(streams, listFormats(subcommand));
    OptionSpec format = context.output().formatOption;
    OptionSpec digits = context.output().digitsOption;
    CommandSpec spec =
        switch (subcommand) {
          case WALK -> createSpec(new WalkCommand(context)).addOption(format).addOption(digits);
          case ASSIGN -> createSpec(new AssignCommand(context)).addOption(format);
          case CHECK -> createSpec(new CheckCommand(context)).addOption(format);
          case POSTERIOR ->
              createSpec(new PosteriorCommand(context)).addOption(format).addOption(digits);
          case SAMPLE -> createSpec(new SampleCommand(context)).addOption(format).addOption(digits);
          case PLOT -> createSpec(new PlotCommand(context));
          case GENERATE_COMPLETION ->
              createSpec(new CompletionCommand(root.commandLine(), streams.out()));
        };
    if (subcommand != Subcommand.GENERATE_COMPLETION) {
      context.model().addTo(spec);
    }
    root.addSubcommand(subcommand.getCommandName(), spec);
  }

  /** Returns the values of {@code --format}, of which the first is the default. */
  private static List<OutputFormat> listFormats(Subcommand subcommand) {
    return switch (subcommand) {
      case WALK ->
          List.of(OutputFormat.TEXT, OutputFormat.TSV, OutputFormat.CSV, OutputFormat.HTML);
      case ASSIGN -> List.of(OutputFormat.XLSX, OutputFormat.CSV);
      case CHECK, POSTERIOR, SAMPLE, PLOT, GENERATE_COMPLETION ->
          List.of(OutputFormat.TEXT, OutputFormat.TSV, OutputFormat.CSV);
    };
  }

  private static CommandSpec createSpec(Object command) {
    return applyHelpLayout(CommandSpec.forAnnotatedObject(command));
  }

  private static CommandSpec applyHelpLayout(CommandSpec spec) {
    spec.usageMessage().abbreviateSynopsis(true).sortOptions(false).longOptionsMaxWidth(28);
    return spec;
  }
}
