package hw5.gradebook;

import static hw5.CommandResult.runHw5;
import static hw5.PropertyRunner.checkProperty;
import static org.assertj.core.api.Assertions.assertThat;

import hw5.CommandResult;
import hw5.PropertyRunner;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests {@code check --gradebook}. Work on the first n of 15 steps earns n / 15 of the points. */
class GradebookTest {
  private static final String PHOTO = "%PDF-1.7";
  private static final String SCRIPT =
      """
      u1 <- c(0.81140, 0.42100, 0.33270,
              0.71740, 0.12100, 0.93270)
      log_u2 <- c(-0.02906, -0.48413, -1.48413,
                  -0.12906, -0.58413, -2.48413)
      """;

  @TempDir Path directory;

  @BeforeEach
  void createHandouts() throws IOException {
    writeFile("handouts/ada.csv", printWalk("--seed 1 --blank"));
    Files.createDirectory(directory.resolve("returns"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          15 | 0 | ada,correct,100.0,returns/ada_0,
          6 12 9 | 1 | ada,unfinished,80.0,returns/ada_1,also submitted returns/ada_0 (40.0%) and returns/ada_2 (60.0%)
          photo 15 | 0 | ada,correct,100.0,returns/ada_1,also submitted returns/ada_0 (unreadable)
          12 photo | 2 | ada,unreadable,,returns/ada_1,"is a PDF; type or save the worksheet as .xlsx, .ods or CSV; also submitted returns/ada_0 (80.0%)"
          script 12 empty | 1 | ada,unfinished,80.0,returns/ada_1,also submitted returns/ada_0 (no table) and returns/ada_2 (no table)
          12 headerless | 2 | ada,unreadable,,returns/ada_1,"has no column
          12 comment | 1 | ada,unfinished,80.0,returns/ada_0,also submitted returns/ada_1 (no table)
          12 page | 2 | ada,unreadable,,returns/ada_1,"is a web page
          script | 2 | ada,unreadable,,returns/ada_0,"has no column
          """)
  void selectsOneResultForStudent(String fileKinds, int expectedExitStatus, String expectedRow)
      throws IOException {
    int fileIndex = 0;
    for (String kind : fileKinds.split(" ", -1)) {
      writeFile(
          "returns/ada_" + fileIndex++,
          switch (kind) {
            case "photo" -> PHOTO;
            case "script" -> SCRIPT;
            case "empty" -> "";
            case "comment" -> "<html><p>Sorry, I ran out of time.</p></html>";
            case "page" -> printWalk("--seed 1").replace("iteration", "<html>");
            case "headerless" -> printWalk("--seed 1").replaceFirst(".*\n", "");
            default -> printWalk("--seed 1 --reveal 1-" + kind);
          });
    }

    CommandResult result = check("");

    assertThat(readGradebook()).hasSize(2).last().asString().startsWith(expectedRow);
    assertThat(result.exitStatus()).isEqualTo(expectedExitStatus);
    assertThat(result.stderr()).isEmpty();
  }

  @Test
  void listsFilesOfNobodyLastWithoutChangingExitStatus() throws IOException {
    writeFile("returns/0.pdf", PHOTO);
    writeFile("returns/ada.csv", printWalk("--seed 1"));

    assertThat(check("").requireSuccess())
        .startsWith("1 student: 1 correct\n")
        .contains("0.pdf: belongs to no student\n  is a PDF")
        .doesNotContain("ada");
    assertThat(readGradebook())
        .containsExactly(
            "\ufeffstudent,verdict,percent,file,note",
            "ada,correct,100.0,returns/ada.csv,",
            ",unreadable,,returns/0.pdf,\"is a PDF; type or save the worksheet as .xlsx, .ods or CSV\"");
  }

  @Test
  void keepsScoreBesideEmptyDirectory() throws IOException {
    writeFile("returns/ada/a.csv", printWalk("--seed 1 --reveal 1-9"));
    writeFile("returns/ada/empty/.DS_Store", "");

    assertThat(check("").stdout()).isEqualTo("1 student: 1 unfinished\n");
  }

  @Test
  void reportsScoreOfFileThatOnlyItsDeviatesIdentify() throws IOException {
    writeFile("returns/upload.csv", printWalk("--seed 1"));
    assertThat(check("").requireSuccess())
        .startsWith("1 student: 1 correct\nada: correct\n")
        .endsWith("upload.csv: identified only by its deviates\n");

    writeFile("returns/ada.csv", printWalk("--seed 1 --reveal 1-3"));

    assertThat(check(" --force").requireSuccess())
        .contains(
            "ada: correct\n", "upload.csv: identified only by its deviates", "ada.csv (20.0%)");
  }

  @Test
  void writesNameAsTextAndPrintsRequestedTable() throws IOException {
    writeFile("handouts/=ben.csv", printWalk("--seed 2 --blank"));
    writeFile("returns/ada.csv", printWalk("--seed 1"));

    CommandResult result = check(" --grades --format tsv");

    assertThat(result.parseRows())
        .extracting(row -> row.get(1))
        .containsExactly("correct", "missing");
    assertThat(result.exitStatus()).isEqualTo(1);
    assertThat(readGradebook()).contains("'=ben,missing,,,");
  }

  @Test
  void replacesGradebookOnlyWithForce() throws IOException {
    writeFile("returns/ada.csv", printWalk("--seed 1"));
    writeFile("grades.csv", "mine");

    check("").assertRejected("grades.csv", "--force");
    assertThat(directory.resolve("grades.csv")).hasContent("mine");
    check(" --force").requireSuccess();
    assertThat(readGradebook()).hasSize(2);
  }

  @Test
  void keepsGradebookIfArgumentDoesNotExist() throws IOException {
    writeFile("returns/ada.csv", printWalk("--seed 1"));
    writeFile("grades.csv", "mine");

    check(" --force " + directory.resolve("retruns")).assertRejected("retruns: does not exist");

    assertThat(directory.resolve("grades.csv")).hasContent("mine");
  }

  @Test
  void skipsOwnGradebookButNeverReplacesSubmission() throws IOException {
    writeFile("returns/ada.csv", printWalk("--seed 1"));
    String command = "check --force --deviates " + directory.resolve("handouts") + " --gradebook";
    Path returns = directory.resolve("returns");

    for (int run = 0; run < 2; run++) {
      assertThat(runHw5(command, returns.resolve("grades.csv"), returns).requireSuccess())
          .hasLineCount(1);
    }
    runHw5(command, returns.resolve("ada.csv"), returns).assertRejected("also used");
    assertThat(returns.resolve("ada.csv")).hasContent(printWalk("--seed 1"));
  }

  @Test
  void rejectsInvalidOptions() {
    Path handouts = directory.resolve("handouts");
    String command = "check x --deviates " + handouts;

    runHw5("check x --gradebook g.csv").assertRejected("requires a directory of handouts");
    runHw5(command + " --gradebook -").assertRejected("specify a file");
    runHw5(command + " --gradebook g.XLSX").assertRejected("g.XLSX", "use the extension .csv");
    runHw5(command + " --gradebook g.csv --table 1").assertRejected("mutually exclusive");
    runHw5(command + " --gradebook", handouts.resolve("g.csv"))
        .assertRejected("--gradebook", "inside");
    runHw5(command + " --feedback", directory.resolve("x/../handouts/a/b"))
        .assertRejected("--feedback", "inside");
  }

  /**
   * The names are built from few syllables, so that many are prefixes of others. Each file is the
   * answer key of its submitter's handout or of another student's, and is named by the submitter,
   * sometimes with the other student's name later in the path.
   */
  @Test
  void creditsNoFileToWrongStudent() {
    Path rootDirectory = directory;
    checkProperty(
        40,
        random -> {
          directory = Files.createTempDirectory(rootDirectory, "class");
          List<String> names = generateNames(random);
          List<String> expectedRows = new ArrayList<>();
          for (int index = 0; index < names.size(); index++) {
            writeFile(
                "handouts/" + names.get(index) + ".csv", printWalk("--blank --seed " + index));
            int authorIndex = random.chooseOne(index, index, random.nextInt(names.size()));
            if (index > 0 && random.nextInt(5) == 0) {
              expectedRows.add(names.get(index) + ",missing,,,");
              continue;
            }
            String path =
                "returns/"
                    + formatPath(
                        names.get(index), random.chooseOne("hw5", names.get(authorIndex)), random);
            writeFile(random.recordInput(path), printWalk("--seed " + authorIndex));
            expectedRows.add(
                names.get(index)
                    + (authorIndex == index ? ",correct,100.0," : ",unreadable,,")
                    + path
                    + ",");
          }

          check("");

          List<String> rows = readGradebook();
          assertThat(rows).hasSize(names.size() + 1);
          assertThat(expectedRows)
              .allMatch(expected -> rows.stream().anyMatch(row -> row.startsWith(expected)));
        });
  }

  /** No two names have the same letters, so no two are rotations of each other. */
  private static List<String> generateNames(PropertyRunner.Case random) {
    Map<List<Integer>, String> namesByLetters = new LinkedHashMap<>();
    while (namesByLetters.size() < 10) {
      String name =
          Stream.generate(() -> random.chooseOne("An", "Ann", "Anna", "Li", "Lian", "Mo", "O'Mo"))
              .limit(random.nextInt(1, 4))
              .collect(Collectors.joining(random.chooseOne(" ", "-")));
      namesByLetters.putIfAbsent(
          name.toLowerCase(Locale.ROOT)
              .chars()
              .filter(Character::isLetter)
              .sorted()
              .boxed()
              .toList(),
          name);
    }
    return random.recordInput(List.copyOf(namesByLetters.values()));
  }

  private static String formatPath(String name, String uploadName, PropertyRunner.Case random) {
    String familyFirst = name.replaceFirst("(.*)[ -](.*)", "$2 $1");
    return random.chooseOne(
        familyFirst.toLowerCase(Locale.ROOT).replaceAll("\\W", "")
            + "_LATE_4100_88000_"
            + uploadName
            + ".csv",
        name + "_700_assignsubmission_file/" + uploadName + ".csv",
        "HW5_"
            + name.toUpperCase(Locale.ROOT)
            + "_attempt_2027-01-05-10-22-00_"
            + uploadName
            + ".csv",
        familyFirst + " (1).csv");
  }

  private CommandResult check(String options) {
    return runHw5(
        "check" + options + " --deviates",
        directory.resolve("handouts"),
        "--gradebook",
        directory.resolve("grades.csv"),
        directory.resolve("returns"));
  }

  /** Returns the lines of the gradebook, with paths relative to the temporary directory. */
  private List<String> readGradebook() throws IOException {
    return Files.readString(directory.resolve("grades.csv"))
        .replace(directory + File.separator, "")
        .replace('\\', '/')
        .lines()
        .toList();
  }

  private static String printWalk(String options) {
    return runHw5("walk --format csv " + options).requireSuccess();
  }

  private void writeFile(String name, String content) throws IOException {
    Files.createDirectories(directory.resolve(name).getParent());
    Files.writeString(directory.resolve(name), content);
  }
}
