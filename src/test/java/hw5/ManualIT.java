package hw5;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Runs the console blocks of a manual page against the built jar, in order and in one directory.
 */
@EnabledOnOs(OS.LINUX)
@EnabledIf("hw5.Fonts#shouldRunImageTests")
class ManualIT {
  private static final Pattern CONSOLE_BLOCK_PATTERN =
      Pattern.compile("```console\\R(.*?)```", Pattern.DOTALL);

  @ParameterizedTest
  @CsvSource({"README.md, 6", "src/site/markdown/class.md, 4", "src/site/markdown/commands.md, 2"})
  void printsDocumentedOutputForEveryConsoleBlock(
      String pagePath, int minBlockCount, @TempDir Path workingDirectory) throws Exception {
    List<String> blocks =
        CONSOLE_BLOCK_PATTERN
            .matcher(Files.readString(Path.of(pagePath)))
            .results()
            .map(block -> block.group(1))
            .toList();
    assertThat(blocks).hasSizeGreaterThanOrEqualTo(minBlockCount);
    // Create the input files that the examples use. hw5 detects the format from the content, so a
    // text file can have the extension .xlsx.
    Files.write(
        workingDirectory.resolve("mine.xlsx"),
        Files.readAllLines(Path.of("README.md")).stream()
            .dropWhile(line -> !line.startsWith("| iteration"))
            .takeWhile(line -> line.startsWith("|"))
            .toList());
    Files.writeString(
        workingDirectory.resolve("students.txt"), "Ada Lovelace\r\nBen Okafor\r\nCyd Park");

    for (String block : blocks) {
      String script =
          block
              .lines()
              .filter(ManualIT::isCommandLine)
              .map(line -> line.substring(2))
              .collect(Collectors.joining("\n"));
      if (script.contains("--gradebook")) {
        submitWork(workingDirectory, "Ada Lovelace", "lovelaceada_4100_88000", "1-15");
        submitWork(workingDirectory, "Ben Okafor", "okaforben_4101_88001", "1-10");
        if (script.contains("--force")) {
          submitWork(workingDirectory, "Cyd Park", "parkcyd_LATE_4102_88002", "1-15");
        }
      }
      CommandResult result = Shell.runScript(workingDirectory, script);

      assertThat(result.stderr())
          .as(script)
          .matches("(hw5: to repeat this run, add --seed \\d+\n)?");
      // The gradebook's byte order mark is invisible.
      assertThat(result.stdout().replace("\ufeff", "").lines())
          .as(script)
          .containsExactlyElementsOf(block.lines().filter(line -> !isCommandLine(line)).toList());
    }
  }

  /** Submits the answers to {@code rows} of a student's handout, under a name of Canvas's form. */
  private static void submitWork(
      Path directory, String studentName, String fileNamePrefix, String rows) throws IOException {
    Files.writeString(
        Files.createDirectories(directory.resolve("returns")).resolve(fileNamePrefix + "_hw5.xlsx"),
        CommandResult.runHw5(
                "walk --format csv --reveal " + rows + " --deviates",
                directory.resolve("handouts").resolve(studentName + ".xlsx"))
            .requireSuccess());
  }

  private static boolean isCommandLine(String line) {
    return line.startsWith("$ ") || line.startsWith("> ");
  }
}
