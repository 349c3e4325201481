package hw5.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hw5.CommandResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compares the complete output of a command with a transcript file, whose first line is the command
 * line. The values in the transcripts agree with a Python implementation of the homework's
 * formulas. {@code -Drewrite=true} regenerates the files; review the diff afterwards.
 */
class TranscriptTest {
  private static final String TRANSCRIPT_DIRECTORY = "src/test/resources/hw5/cli/transcripts/";

  static List<Path> listTranscripts() throws IOException {
    try (Stream<Path> files = Files.list(Path.of(TRANSCRIPT_DIRECTORY))) {
      return files.filter(file -> file.toString().endsWith(".txt")).toList();
    }
  }

  @ParameterizedTest
  @MethodSource("listTranscripts")
  void printsRecordedTranscript(Path transcriptFile) throws IOException {
    String commandLine = Files.readAllLines(transcriptFile).getFirst();

    CommandResult result =
        CommandResult.runHw5(
            commandLine
                .substring("$ hw5 ".length())
                .replaceAll("\\S+\\.[a-z]+\\b", TRANSCRIPT_DIRECTORY + "$0"));

    String output =
        (result.stdout() + result.stderr()).replace('\\', '/').replace(TRANSCRIPT_DIRECTORY, "");
    String actual = commandLine + "\n" + output + "(exit status " + result.exitStatus() + ")\n";
    if (Boolean.getBoolean("rewrite")) {
      Files.writeString(transcriptFile, actual);
    }
    assertThat(actual).isEqualToNormalizingNewlines(Files.readString(transcriptFile));
  }
}
