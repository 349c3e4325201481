package hw5.spreadsheet;

import static hw5.CommandResult.runHw5;
import static org.assertj.core.api.Assertions.assertThat;

import hw5.CommandResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Tests files that R 4.2.2, pandas 1.5.3 and numpy 1.24.2 wrote with the commands in expected.tsv.
 * Their data frame {@code d} has rows 1 to 3 of handed-in/key.csv and only the deviates of row 4;
 * {@code phrases} is the same with headers such as "current v".
 */
class ToolOutputTest {
  private static final Path DIRECTORY = Path.of("src/test/resources/hw5/spreadsheet/tools");

  private static List<String[]> readCases(boolean expectsError) throws IOException {
    return Files.readAllLines(DIRECTORY.resolve("expected.tsv")).stream()
        .skip(1)
        .map(line -> line.split("\t", -1))
        .filter(fields -> fields[2].isEmpty() != expectsError)
        .toList();
  }

  static List<String> listReadableFiles() throws IOException {
    return readCases(false).stream().map(fields -> fields[0]).toList();
  }

  static List<String> listReadableDataFrames() throws IOException {
    return listReadableFiles().stream().filter(name -> !name.startsWith("numpy")).toList();
  }

  static List<String[]> listRejectedFiles() throws IOException {
    return readCases(true);
  }

  @ParameterizedTest
  @MethodSource("listReadableFiles")
  void readsDeviatesFromTheirColumns(String fileName) {
    CommandResult result = runHw5("walk --format tsv --deviates", DIRECTORY.resolve(fileName));

    assertThat(result.parseRows())
        .as(result.stderr())
        .extracting(row -> row.get(2) + " " + row.get(5))
        .containsExactly(
            "0.81140 -0.02906", "0.42100 -0.48413", "0.68840 -0.80499", "0.14980 -1.26047");
  }

  /** Each of the three filled rows has two points. */
  @ParameterizedTest
  @MethodSource("listReadableDataFrames")
  void gradesFilledRowsAsCorrect(String fileName) {
    CommandResult result = runHw5("check --grades --format tsv", DIRECTORY.resolve(fileName));

    assertThat(result.parseRows().getFirst().subList(1, 4)).containsExactly("unfinished", "6", "0");
  }

  @ParameterizedTest
  @MethodSource("listRejectedFiles")
  void reportsCauseOfIncompletePrintout(String fileName, String command, String expectedError) {
    CommandResult result = runHw5("check", DIRECTORY.resolve(fileName));

    assertThat(result.stdout()).as(command).contains("unreadable", expectedError);
  }
}
