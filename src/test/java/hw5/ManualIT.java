package hw5;

import static org.assertj.core.api.Assertions.assertThat;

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
  @CsvSource({"README.md, 6", "src/site/markdown/commands.md, 1"})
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
    Path submissionDirectory = Files.createDirectory(workingDirectory.resolve("returns"));
    Files.writeString(workingDirectory.resolve("students.txt"), "ada\nben\ncyd\n");
    String walkCommand = "walk --instructive --format csv --seed ";
    Files.writeString(
        submissionDirectory.resolve("ada.xlsx"),
        CommandResult.runHw5(walkCommand + "2027").requireSuccess());
    Files.writeString(
        submissionDirectory.resolve("upload_7.xlsx"),
        CommandResult.runHw5(walkCommand + "2028 --reveal 1-10").requireSuccess());
    for (String block : blocks) {
      String script =
          block
              .lines()
              .filter(ManualIT::isCommandLine)
              .map(line -> line.substring(2))
              .collect(Collectors.joining("\n"));
      CommandResult result = Shell.runScript(workingDirectory, script);
      assertThat(result.stderr()).as(script).isEmpty();
      assertThat(result.stdout().lines())
          .as(script)
          .containsExactlyElementsOf(block.lines().filter(line -> !isCommandLine(line)).toList());
    }
  }

  private static boolean isCommandLine(String line) {
    return line.startsWith("$ ") || line.startsWith("> ");
  }
}
