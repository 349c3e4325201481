package hw5.cli;

import hw5.cli.options.StandardStreams;
import hw5.io.BadInputException;
import hw5.io.TextSanitizer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Collections;
import java.util.List;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.MaxValuesExceededException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.MutuallyExclusiveArgsException;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Maps an exception to a one-line message on standard error and an exit code. */
record ErrorHandler(StandardStreams streams, List<String> arguments) {
  static final String OUT_OF_MEMORY_MESSAGE =
      "out of memory: the Java heap is too small; increase it, as in java -Xmx4g -jar hw5.jar";

  private static final int MAX_MESSAGE_LENGTH = 300;

  /**
   * Prints the message for {@code thrown}, except for a broken pipe, and returns the exit code.
   *
   * @throws IllegalStateException if {@code thrown} is unexpected, which indicates a bug
   */
  ExitCode handleFailure(Throwable thrown) {
    Throwable failure = thrown instanceof ExecutionException ? thrown.getCause() : thrown;
    if (failure instanceof UncheckedIOException e) {
      String reason = String.valueOf(e.getMessage());
      return isBrokenPipe(reason)
          ? ExitCode.BROKEN_PIPE
          : reportError(
              "cannot write to standard output (" + reason + "); the output is incomplete");
    }
    if (failure instanceof ParameterException e) {
      return reportError(formatUsageError(e));
    }
    if (failure instanceof BadInputException e) {
      try {
        return reportError(e.getMessage());
      } catch (UncheckedIOException flushFailure) {
        return handleFailure(flushFailure);
      }
    }
    if (failure instanceof OutOfMemoryError) {
      return reportError(OUT_OF_MEMORY_MESSAGE);
    }
    throw new IllegalStateException("unexpected exception in hw5", failure);
  }

  private String formatUsageError(ParameterException failure) {
    CommandSpec command = failure.getCommandLine().getCommandSpec();
    String helpHint = "see '" + command.qualifiedName() + " --help'";
    if (failure.getCause() instanceof BadInputException e) {
      return (failure.getArgSpec() instanceof OptionSpec option
              ? e.withLocation(option.longestName())
              : e)
          .getMessage();
    }
    if (failure instanceof OverwrittenOptionException e
        && e.getOverwritten() instanceof OptionSpec option) {
      return formatDuplicateOption(option.longestName());
    }
    if (failure instanceof MaxValuesExceededException
        || failure instanceof MutuallyExclusiveArgsException) {
      return formatGroupConflict(listGroupedOptions(command), helpHint);
    }
    if (failure instanceof UnmatchedArgumentException e) {
      return formatUnmatchedArgument(e) + helpHint;
    }
    String message = String.valueOf(failure.getMessage()).replace("Error: ", "");
    return TextSanitizer.truncate(message, MAX_MESSAGE_LENGTH) + "; " + helpHint;
  }

  private static String formatDuplicateOption(String optionName) {
    return optionName + " is specified more than once; keep only one";
  }

  /** picocli reports both a repeated option and conflicting options of a group as a conflict. */
  private static String formatGroupConflict(List<String> optionNames, String helpHint) {
    for (String optionName : optionNames) {
      if (Collections.frequency(optionNames, optionName) > 1) {
        return formatDuplicateOption(optionName);
      }
    }
    return optionNames.size() == 2
        ? String.join(" and ", optionNames) + " are mutually exclusive; " + helpHint
        : String.join(", ", optionNames) + " cannot all be used together; " + helpHint;
  }

  /** Lists the specified options that belong to an argument group, including repetitions. */
  private List<String> listGroupedOptions(CommandSpec command) {
    return arguments.stream()
        .map(argument -> argument.split("=", 2)[0])
        .filter(name ->
            command.optionsMap().containsKey(name) && command.findOption(name).group() != null)
        .toList();
  }

  private static String formatUnmatchedArgument(UnmatchedArgumentException failure) {
    String argument = failure.getUnmatched().getFirst();
    if (!EdgeLengthArguments.isOptionLike(argument)) {
      return "unexpected argument " + TextSanitizer.quote(argument) + "; ";
    }
    CommandSpec command = failure.getCommandLine().getCommandSpec();
    if (command.root().optionsMap().containsKey(argument)) {
      return "'" + command.qualifiedName() + "' does not support " + argument + "; remove it, or ";
    }
    List<String> suggestions = argument.length() > 2 ? failure.getSuggestions() : List.of();
    String hint =
        suggestions.isEmpty() ? "" : "did you mean " + String.join(" or ", suggestions) + "? Or ";
    return "unknown option " + TextSanitizer.quote(argument) + "; " + hint;
  }

  private ExitCode reportError(String message) {
    streams.printMessage(message);
    return ExitCode.ERROR;
  }

  /**
   * Returns whether {@code reason} is the message of EPIPE. Java exposes only the localized message
   * of an errno, so this method writes to a closed pipe to obtain it.
   */
  private static boolean isBrokenPipe(String reason) {
    try {
      Pipe pipe = Pipe.open();
      pipe.source().close();
      try (Pipe.SinkChannel sink = pipe.sink()) {
        sink.write(ByteBuffer.allocate(1));
      }
    } catch (IOException brokenPipe) {
      if (reason.equals(brokenPipe.getMessage())) {
        return true;
      }
    }
    // Windows has several messages for a broken pipe.
    return reason.contains("pipe");
  }
}
