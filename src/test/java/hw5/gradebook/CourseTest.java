package hw5.gradebook;

import static hw5.CommandResult.runHw5;
import static hw5.PropertyRunner.checkProperty;
import static org.assertj.core.api.Assertions.assertThat;

import hw5.CommandResult;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests {@code check --deviates DIRECTORY}. Each submission is the answer key of a known seed. */
class CourseTest {
  @TempDir Path temporaryDirectory;
  private Path handoutDirectory;
  private Path submissionDirectory;

  @BeforeEach
  void createHandouts() throws IOException {
    handoutDirectory = Files.createDirectory(temporaryDirectory.resolve("handouts"));
    submissionDirectory = Files.createDirectory(temporaryDirectory.resolve("returns"));
    writeWalk(handoutDirectory.resolve("ada.csv"), "--seed 1 --reveal 1-2");
    writeWalk(handoutDirectory.resolve("ben.csv"), "--seed 2 --blank --rate 10");
  }

  @Test
  void listsMissingSubmissionInEveryReport() throws IOException {
    writeWalk(submissionDirectory.resolve("ada.txt"), "--seed 1");

    assertThat(checkClass("--grades --format csv"))
        .isEqualTo(
            new CommandResult(
                1,
                """
                file,verdict,right,wrong,blank,percent,note,handout
                returns/ada.txt,correct,26,0,0,100.0,,handouts/ada.csv
                ,missing,,,,,,handouts/ben.csv
                """,
                ""));
    assertThat(checkClass("--format csv").stdout())
        .isEqualTo(
            """
            file,verdict,iteration,column,cause,handout
            returns/ada.txt,correct,,,,handouts/ada.csv
            ,missing,,,,handouts/ben.csv
            """);
    assertThat(checkClass("--format text").stdout())
        .contains("  handout: handouts/ada.csv\n", "\nben: missing\n")
        .endsWith("1 submission: 1 correct; 1 missing\n");
  }

  @Test
  void exitsWith0ForCompleteCorrectClass() throws IOException {
    writeWalk(submissionDirectory.resolve("ada.csv"), "--seed 1");
    writeWalk(submissionDirectory.resolve("ben.csv"), "--seed 2 --rate 10");

    assertThat(checkClass("--grades").requireSuccess()).doesNotContain("missing");
  }

  @Test
  void reportsSubmissionThatMatchesNoHandoutOrSeveral() throws IOException {
    writeWalk(handoutDirectory.resolve("cy.csv"), "--seed 2 --blank");
    writeWalk(submissionDirectory.resolve("none.csv"), "--seed 3");
    writeWalk(submissionDirectory.resolve("several.csv"), "--seed 2");

    CommandResult result = checkClass("--grades --format tsv");

    assertThat(result.parseRows())
        .extracting(row -> row.get(1))
        .containsExactly("unreadable", "unreadable", "missing", "missing", "missing");
    assertThat(result.stderr())
        .contains(
            "none.csv: its path names no student",
            "those of no handout",
            "those of several handouts")
        .contains("has the deviates of ben and cy");
    assertThat(result.exitStatus()).isEqualTo(2);
  }

  @Test
  void mergesEquivalentHandoutsOfOneStudent() throws IOException {
    runHw5(
            "assign --reveal 1-2 --deviates",
            handoutDirectory.resolve("ada.csv"),
            Files.writeString(temporaryDirectory.resolve("roster.txt"), "Ada"),
            handoutDirectory.resolveSibling("other"))
        .requireSuccess();
    Files.move(
        handoutDirectory.resolveSibling("other").resolve("Ada.xlsx"),
        handoutDirectory.resolve("Ada.xlsx"));
    writeWalk(submissionDirectory.resolve("upload.csv"), "--seed 1");

    assertThat(checkClass("--grades --format tsv").parseRows())
        .extracting(row -> row.get(1))
        .containsExactly("correct", "missing");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--seed 3 --reveal 1-2",
        "--seed 1 --reveal 1-3",
        "--seed 1 --reveal 1-2 --rate 10"
      })
  void rejectsDifferentHandoutsOfOneStudent(String options) throws IOException {
    writeWalk(handoutDirectory.resolve("ada.txt"), options);

    checkClass("--grades").assertRejected("handouts/ada.csv and handouts/ada.txt", "keep the one");
  }

  @Test
  void rejectsHandoutsWithIndistinguishableNames() throws IOException {
    writeWalk(handoutDirectory.resolve("Li An.csv"), "--seed 3 --blank");
    writeWalk(handoutDirectory.resolve("An Li.csv"), "--seed 3 --blank");

    checkClass("--grades")
        .assertRejected("An Li.csv and handouts/Li An.csv", "cannot be distinguished");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"ben (1).csv", "BEN.csv", "Ben/hw5.csv", "ben/ada.csv", "ben_LATE_41_88_ada.csv"})
  void withholdsScoreForOtherStudentsDeviates(String fileName) throws IOException {
    Files.createDirectories(submissionDirectory.resolve(fileName).getParent());
    writeWalk(submissionDirectory.resolve(fileName), "--seed 1");

    List<List<String>> rows = checkClass("--grades --format tsv").parseRows();

    assertThat(rows)
        .extracting(row -> row.get(1) + " " + row.get(5) + row.get(7))
        .containsExactly("unreadable handouts/ben.csv", "missing handouts/ada.csv");
    assertThat(rows.getFirst().get(6)).endsWith("has the deviates of ada");
  }

  @Test
  void readsNameFromArgumentsOfShellPattern() throws IOException {
    Path benDirectory = Files.createDirectory(submissionDirectory.resolve("ben_700"));
    writeWalk(benDirectory.resolve("hw5.csv"), "--seed 1");
    Path otherFile = Files.writeString(submissionDirectory.resolve("notes.txt"), "none");
    String command = "check --grades --format tsv --deviates";

    assertThat(
            runHw5(command, handoutDirectory, benDirectory, otherFile)
                .parseRows()
                .getFirst()
                .get(6))
        .endsWith("has the deviates of ada");
    // One file is not a class, so nobody is missing.
    assertThat(runHw5(command, handoutDirectory, benDirectory.resolve("hw5.csv")).parseRows())
        .singleElement()
        .satisfies(row -> assertThat(row.get(6)).endsWith("has the deviates of ada"));
    // The name of the only directory argument is the grader's.
    assertThat(runHw5(command, handoutDirectory, benDirectory).parseRows().getFirst().get(1))
        .isEqualTo("correct");
  }

  @Test
  void namesOwnerOfSecondTable() throws IOException {
    Files.writeString(
        submissionDirectory.resolve("ada.csv"),
        runHw5("walk --format csv --seed 1").stdout()
            + runHw5("walk --format csv --seed 2").stdout());

    assertThat(checkClass("--grades --format csv").stdout())
        .contains("ada.csv,correct", "also has the deviates of ben");
  }

  /** The table has some of ada's rows, followed by rows of a walk that is nobody's. */
  @ParameterizedTest
  @CsvSource({
    "1, 0, ''",
    "2, 0, handouts/ada.csv",
    "5, 5, ''",
    "6, 5, handouts/ada.csv",
    "7, 30, ''",
    "8, 30, handouts/ada.csv"
  })
  void identifiesStudentByMajorityOfAtLeastTwoRows(
      int matchingRowCount, int otherRowCount, String expectedHandout) throws IOException {
    Files.write(
        submissionDirectory.resolve("upload.csv"),
        Stream.concat(
                runHw5("walk --format csv --seed 1").stdout().lines().limit(1L + matchingRowCount),
                runHw5("walk --format csv --seed 99 --steps 50")
                    .stdout()
                    .lines()
                    .skip(1L + matchingRowCount)
                    .limit(otherRowCount))
            .toList());

    assertThat(checkClass("--grades --format tsv").parseRows().getFirst())
        .endsWith(expectedHandout);
  }

  @Test
  void doesNotReportSharedDeviatesAsCopied() throws IOException {
    writeWalk(handoutDirectory.resolve("cy.csv"), "--seed 1 --blank");
    writeWalk(submissionDirectory.resolve("cy.csv"), "--seed 1");

    assertThat(checkClass("--grades --format csv").stdout())
        .contains("returns/cy.csv,correct,30,0,0,100.0,,handouts/cy.csv\n");
  }

  @Test
  void rejectsUnreadableHandoutBeforeGrading() throws IOException {
    writeWalk(submissionDirectory.resolve("ada.csv"), "--seed 1");
    Files.writeString(handoutDirectory.resolve("cy.pdf"), "%PDF-1.7");
    Path feedbackDirectory = temporaryDirectory.resolve("feedback");

    checkClass("--feedback " + feedbackDirectory).assertRejected("handouts/cy.pdf", "is a PDF");
    assertThat(feedbackDirectory).doesNotExist();
  }

  @Test
  void doesNotGradeHandoutsThatLieAmongSubmissions() throws IOException {
    writeWalk(submissionDirectory.resolve("ada.csv"), "--seed 1");

    assertThat(
            runHw5("check --grades --format tsv --deviates", handoutDirectory, temporaryDirectory)
                .parseRows())
        .extracting(row -> row.get(1))
        .containsExactly("correct", "missing");
  }

  @Test
  void pairsRenamedSubmissionDespiteRoundingAndOmittedRows() throws IOException {
    for (int seed = 3; seed < 40; seed++) {
      writeWalk(handoutDirectory.resolve(seed + ".csv"), "--blank --seed " + seed);
    }
    checkProperty(
        30,
        random -> {
          int seed = random.nextInt(3, 40);
          int decimalPlaces = random.nextInt(3, 6);
          List<String> lines =
              runHw5("walk --format csv --seed " + seed).requireSuccess().lines().toList();
          String work =
              Pattern.compile("\\d\\.\\d+")
                  .matcher(String.join("\n", lines.subList(0, random.nextInt(3, 17))))
                  .replaceAll(number ->
                      new BigDecimal(number.group())
                          .setScale(decimalPlaces, RoundingMode.HALF_UP)
                          .toPlainString());
          Files.writeString(submissionDirectory.resolve("upload.csv"), random.recordInput(work));

          assertThat(checkClass("--grades --format tsv").parseRows().getFirst())
              .endsWith("handouts/" + seed + ".csv");
        });
  }

  private static void writeWalk(Path file, String options) throws IOException {
    Files.writeString(file, runHw5("walk --format csv " + options).requireSuccess());
  }

  /** Runs check, and makes the paths in its output relative to the temporary directory. */
  private CommandResult checkClass(String options) {
    CommandResult result =
        runHw5("check " + options + " --deviates", handoutDirectory + "/", submissionDirectory);
    return new CommandResult(
        result.exitStatus(),
        stripTemporaryDirectory(result.stdout()),
        stripTemporaryDirectory(result.stderr()));
  }

  private String stripTemporaryDirectory(String text) {
    return text.replace('\\', '/')
        .replace(temporaryDirectory.toString().replace('\\', '/') + "/", "");
  }
}
