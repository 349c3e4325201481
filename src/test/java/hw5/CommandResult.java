package hw5;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hw5.cli.options.StandardStreams;
import hw5.io.TextOutput;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;

/** The exit status and output of one hw5 invocation. */
public record CommandResult(int exitStatus, String stdout, String stderr) {
  /**
   * Runs hw5 in this process with empty standard input.
   *
   * @param commandLine arguments separated by single spaces
   * @param extraArguments further arguments, which are not split
   */
  public static CommandResult runHw5(String commandLine, Object... extraArguments) {
    return runWithInput("", commandLine, extraArguments);
  }

  /** Runs hw5 as {@link #runHw5} does, with {@code input} on standard input. */
  public static CommandResult runWithInput(
      String input, String commandLine, Object... extraArguments) {
    String[] splitArguments = commandLine.isEmpty() ? new String[0] : commandLine.split(" ", -1);
    String[] arguments =
        Arrays.copyOf(splitArguments, splitArguments.length + extraArguments.length);
    for (int i = 0; i < extraArguments.length; i++) {
      arguments[splitArguments.length + i] = extraArguments[i].toString();
    }
    ByteArrayOutputStream stdout = new ByteArrayOutputStream();
    ByteArrayOutputStream stderr = new ByteArrayOutputStream();
    StandardStreams streams =
        new StandardStreams(
            new ByteArrayInputStream(input.getBytes(UTF_8)),
            new TextOutput(stdout),
            new TextOutput(stderr),
            /* belongsToProcess= */ false);
    int exitStatus = Hw5.executeCommand(arguments, streams);
    return new CommandResult(exitStatus, stdout.toString(UTF_8), stderr.toString(UTF_8));
  }

  /** Asserts exit status 0 and empty standard error, and returns standard output. */
  public String requireSuccess() {
    assertThat(stderr).isEmpty();
    assertThat(exitStatus).isZero();
    return stdout;
  }

  /** Parses standard output as TSV and returns the rows after the header. */
  public List<List<String>> parseRows() {
    return stdout.lines().skip(1).map(line -> List.of(line.split("\t", -1))).toList();
  }

  /**
   * Asserts exit status 2, empty standard output, and a one-line error message that contains all
   * {@code expectedFragments}.
   */
  public void assertRejected(String... expectedFragments) {
    assertThat(stderr).startsWith("hw5: ").contains(expectedFragments).hasLineCount(1);
    assertThat(stdout).isEmpty();
    assertThat(exitStatus).isEqualTo(2);
  }
}
