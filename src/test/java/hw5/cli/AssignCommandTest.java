package hw5.cli;

import static hw5.CommandResult.runHw5;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hw5.CommandResult;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AssignCommandTest {
  @TempDir Path temporaryDirectory;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Ada King Jr.\nKing, Ben\n",
        "\ufeffAda King Jr.\r\n\r\nKing, Ben",
        " Ada King Jr.\t\r\"King, Ben\"\r \r"
      })
  void writesHandoutForEachLine(String roster) throws IOException {
    assertThat(assign(roster, "--seed 1").requireSuccess())
        .isEqualTo("created 2 handouts, kept 0\n");
    assertThat(getHandoutDirectory().toFile().list())
        .containsExactlyInAnyOrder("Ada King Jr..xlsx", "King, Ben.xlsx");
  }

  @Test
  void keepsExistingHandoutsInAnyFormat() throws IOException {
    assign("ada\ncyd", "--seed 1 --format csv").requireSuccess();
    String issuedHandout = Files.readString(getHandoutDirectory().resolve("cyd.csv"));

    assertThat(assign("ada\nben\nCyd", "--seed 2").requireSuccess())
        .isEqualTo("created 1 handout, kept 2\n");
    assertThat(getHandoutDirectory().toFile().list())
        .containsExactlyInAnyOrder("ada.csv", "ben.xlsx", "cyd.csv");
    assertThat(getHandoutDirectory().resolve("cyd.csv")).hasContent(issuedHandout);
  }

  @Test
  void rejectsNameThatResemblesIssuedOneAndRosterAmongHandouts() throws IOException {
    assign("Li An", "--seed 1").requireSuccess();

    assign("Ben\nAn Li", "--seed 1").assertRejected("'An Li' cannot be distinguished", "'Li An'");
    assertThat(getHandoutDirectory().toFile().list()).containsExactly("Li An.xlsx");
    runHw5("assign", temporaryDirectory.resolve("roster.txt"), temporaryDirectory)
        .assertRejected("inside the directory");
  }

  @Test
  void derivesDeviatesFromSeedAndNameAlone() throws IOException {
    String answerKey = regenerateAnswerKey("ada\nben", "--seed 1", "ben.xlsx");

    assertThat(printAnswerKey("ada.xlsx")).isNotEqualTo(answerKey);
    assertThat(regenerateAnswerKey("ben", "--seed 1 --format csv", "ben.csv")).isEqualTo(answerKey);
    assertThat(regenerateAnswerKey("ben", "--seed 2", "ben.xlsx")).isNotEqualTo(answerKey);
  }

  @Test
  void reportsGeneratedSeed() throws IOException {
    String seedOption =
        assign("ada", "--steps 15").stderr().replace("hw5: to repeat this run, add ", "").strip();
    String answerKey = printAnswerKey("ada.xlsx");

    assertThat(regenerateAnswerKey("ada", seedOption, "ada.xlsx")).isEqualTo(answerKey);
  }

  @ParameterizedTest
  @ValueSource(strings = {"xlsx", "csv"})
  void recordsModelStepCountAndPrefilledRows(String format) throws IOException {
    assign(
            "ada",
            "--seed 1 --steps 20 --reveal 1-2,8 --sites 50 --differences 1 --rate 10 --start 0.02 --window 0.04 --format "
                + format)
        .requireSuccess();
    String answerKey = printAnswerKey("ada." + format);

    assertThat(answerKey)
        .contains("sites=50 differences=1 rate=10 start=0.02 window=0.04", ",no")
        .hasLineCount(21);
    assertThat(
            CommandResult.runWithInput(
                    answerKey, "check - --deviates", getHandoutDirectory().resolve("ada." + format))
                .requireSuccess())
        .contains("34 of 34 points");
  }

  @Test
  void givesEveryStudentSpecifiedWorksheet() throws IOException {
    String answerKey = runHw5("walk --seed 7 --rate 10 --format csv").requireSuccess();
    Path file = Files.writeString(temporaryDirectory.resolve("key.csv"), answerKey);

    assign("ada\nben", "--deviates " + file).requireSuccess();

    assertThat(List.of(printAnswerKey("ada.xlsx"), printAnswerKey("ben.xlsx")))
        .containsOnly(answerKey);
  }

  /** The element names are those of ECMA-376. The first step of seed 7 is in its answer key. */
  @Test
  void writesWorkbookWithNumericCellsListAndNoAnswers() throws IOException {
    String answerKey = runHw5("walk --seed 7 --format csv").requireSuccess();
    List<String> firstStep = List.of(answerKey.lines().toList().get(1).split(",", -1));
    assign(
            "=1+1",
            "--deviates " + Files.writeString(temporaryDirectory.resolve("key.csv"), answerKey))
        .requireSuccess();

    try (ZipFile workbook = new ZipFile(getHandoutDirectory().resolve("=1+1.xlsx").toFile())) {
      String strings = readPart(workbook, "xl/sharedStrings.xml");
      String tab = readPart(workbook, "xl/worksheets/sheet1.xml");
      assertThat(strings)
          .contains(
              ">=1+1<", "GGACTCCTTGAG", "Exponential with rate 100", "3. Accept if", ">log(R)<");
      assertThat(tab)
          .contains(
              "<v>" + Double.parseDouble(firstStep.get(2)) + "</v>",
              "type=\"list\"",
              "yes,no",
              "fitToPage=\"true\"",
              "fitToHeight=\"1\"")
          .doesNotContain("<f>", "hidden=\"true\"");
      assertThat(strings + tab).doesNotContain(firstStep.get(3), firstStep.get(4), ">yes<", ">no<");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
          Ada Lovelace; line 3: 'Ada Lovelace' cannot be distinguished in a path from 'Ada Lovelace' in line 1
          lovelace, ADA; in line 1
          AdáLovelace; in line 1
          ../ben; line 3: '../ben' contains '/'
          ben?; contains '?'
          ben\tking; contains '\\u0009'
          nul; reserved
          Com1.x; reserved
          .ben; hidden
          ---; no letter or digit
          Zo\ufffd; is not UTF-8
          """)
  void rejectsInvalidNameBeforeWritingAnything(String name, String expectedMessage)
      throws IOException {
    assign("Ada Lovelace\n\n" + name, "--seed 1")
        .assertRejected("roster.txt: line 3", expectedMessage);

    assertThat(getHandoutDirectory()).doesNotExist();
  }

  @Test
  void rejectsInvalidInput() throws IOException {
    assign("é".repeat(124), "--seed 1").assertRejected("longer than 246 bytes");
    assign("\"\"", "--seed 1").assertRejected("has no names");
    assign("%PDF-1.7", "--seed 1").assertRejected("is a PDF", "text file");
    assign("a\n".repeat(500_001), "--seed 1").assertRejected("limit of 1 MB");
    assign("ada", "--reveal 16").assertRejected("--reveal includes row 16");
    assign("ada", "--reveal 1-15").assertRejected("all 15 rows");
    assign("ada", "--format html").assertRejected("xlsx, csv");
    assign("ada", "--seed 1 --deviates x").assertRejected("mutually exclusive");
    runHw5("assign", temporaryDirectory.resolve("roster.txt"), "")
        .assertRejected("DIRECTORY name is empty");
    assertThat(getHandoutDirectory()).doesNotExist();
  }

  private CommandResult assign(String roster, String options) throws IOException {
    return runHw5(
        "assign " + options,
        Files.writeString(temporaryDirectory.resolve("roster.txt"), roster),
        getHandoutDirectory());
  }

  /** Deletes the handouts, assigns them again, and returns the answer key of {@code fileName}. */
  private String regenerateAnswerKey(String roster, String options, String fileName)
      throws IOException {
    for (File file : Files.createDirectories(getHandoutDirectory()).toFile().listFiles()) {
      Files.delete(file.toPath());
    }
    assign(roster, options).requireSuccess();
    return printAnswerKey(fileName);
  }

  private String printAnswerKey(String fileName) {
    return runHw5("walk --format csv --deviates", getHandoutDirectory().resolve(fileName))
        .requireSuccess();
  }

  private Path getHandoutDirectory() {
    return temporaryDirectory.resolve("handouts");
  }

  private static String readPart(ZipFile workbook, String partName) throws IOException {
    return new String(workbook.getInputStream(workbook.getEntry(partName)).readAllBytes(), UTF_8);
  }
}
