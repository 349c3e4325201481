package hw5.cli;

import static hw5.CommandResult.runHw5;
import static org.assertj.core.api.Assertions.assertThat;

import hw5.CommandResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests {@code check --feedback}. A file's expected text is what check prints for it alone, without
 * the absolute path and the hints for the grader.
 */
class FeedbackDirectoryTest {
  @TempDir Path temporaryDirectory;
  private final String answerKey = runHw5("walk --seed 1 --format csv").requireSuccess();
  private Path submissionDirectory;
  private Path feedbackDirectory;

  @BeforeEach
  void createSubmissions() throws IOException {
    submissionDirectory = Files.createDirectory(temporaryDirectory.resolve("returns"));
    feedbackDirectory = temporaryDirectory.resolve("feedback");
    Files.writeString(submissionDirectory.resolve("ada.csv"), answerKey);
    Files.writeString(submissionDirectory.resolve("ada.pdf"), "%PDF-1.7");
    Files.writeString(
        Files.createDirectory(submissionDirectory.resolve("late")).resolve("ada.csv"),
        answerKey.replaceFirst("0.10000", "0.2"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"check", "check --grades"})
  void writesOneFileForEachSubmissionAndStillPrintsReport(String command) throws IOException {
    assertThat(runHw5(command + " --feedback", feedbackDirectory, submissionDirectory))
        .isEqualTo(runHw5(command, submissionDirectory));

    assertThat(listFeedbackFiles())
        .containsExactly("ada.csv.txt", "ada.pdf.txt", "late/ada.csv.txt");
    for (String name : List.of("ada.csv", "ada.pdf", "late/ada.csv")) {
      assertThat(feedbackDirectory.resolve(name + ".txt"))
          .hasContent(
              runHw5("check", submissionDirectory.resolve(name))
                  .stdout()
                  .replace(submissionDirectory.resolve(name).toString(), "returns/" + name)
                  .replace("; to verify them, add --deviates with the handout", ""));
    }
  }

  @Test
  void keepsFilesOfSeveralArgumentsApartAndInsideDirectory() throws IOException {
    Path otherFile = Files.writeString(temporaryDirectory.resolve("ada.csv"), answerKey);

    runHw5(
        "check --feedback",
        feedbackDirectory,
        submissionDirectory.resolve("ada.csv"),
        submissionDirectory.resolve("../ada.csv"),
        otherFile);

    assertThat(listFeedbackFiles()).containsExactly("ada.csv.txt", "returns/ada.csv.txt");
  }

  @Test
  void writesFeedbackOnEmptyDirectoryInsideDirectory() throws IOException {
    runHw5(
        "check --feedback",
        feedbackDirectory,
        Files.createDirectory(temporaryDirectory.resolve("empty")));

    assertThat(listFeedbackFiles()).containsExactly("empty.txt");
  }

  @Test
  void replacesExistingFileOnlyWithForce() throws IOException {
    Path existingFile =
        Files.writeString(Files.createDirectory(feedbackDirectory).resolve("ada.pdf.txt"), "mine");

    CommandResult result = runHw5("check --feedback", feedbackDirectory, submissionDirectory);

    assertThat(result.stdout()).isEqualTo(runHw5("check", submissionDirectory).stdout());
    assertThat(result.stderr().lines().toList().getLast())
        .contains("ada.pdf.txt", "was kept", "--force");
    assertThat(existingFile).hasContent("mine");
    assertThat(listFeedbackFiles()).hasSize(3);

    runHw5("check --force --feedback", feedbackDirectory, submissionDirectory);
    assertThat(existingFile).content().contains("is a PDF");
  }

  @Test
  void doesNotReplaceSubmission() throws IOException {
    Path submission = Files.writeString(submissionDirectory.resolve("ada.csv.txt"), answerKey);

    assertThat(
            runHw5("check --force --feedback", submissionDirectory, submissionDirectory).stderr())
        .contains("ada.csv.txt: is also used");
    assertThat(submission).hasContent(answerKey);
  }

  @ParameterizedTest
  @ValueSource(strings = {"feedback", "late", "."})
  void doesNotGradeFeedbackAmongSubmissions(String directoryName) throws IOException {
    CommandResult expected = runHw5("check --grades", submissionDirectory);
    Path directory = Files.createDirectories(submissionDirectory.resolve(directoryName));

    assertThat(runHw5("check --grades --feedback", directory, submissionDirectory))
        .isEqualTo(expected);
    assertThat(runHw5("check --grades --force --feedback", directory, submissionDirectory))
        .isEqualTo(expected);
    assertThat(runHw5("check --grades", submissionDirectory)).isEqualTo(expected);
  }

  @Test
  void keepsIdenticalFileSilentlyAndExitsWith2ForDifferentOne() throws IOException {
    Path submission = submissionDirectory.resolve("ada.csv");
    String report = runHw5("check --feedback", feedbackDirectory, submission).requireSuccess();
    assertThat(runHw5("check --feedback", feedbackDirectory, submission).requireSuccess())
        .isEqualTo(report);

    Files.writeString(
        feedbackDirectory.resolve("ada.csv.txt"), "Well done.\n", StandardOpenOption.APPEND);

    assertThat(runHw5("check --feedback", feedbackDirectory, submission).exitStatus()).isEqualTo(2);
    assertThat(feedbackDirectory.resolve("ada.csv.txt")).content().endsWith("Well done.\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"returns", "returns/ada.csv"})
  void neverReplacesFeedbackOnAnotherSubmission(String firstArgument) throws IOException {
    runHw5("check --feedback", feedbackDirectory, temporaryDirectory.resolve(firstArgument));

    runHw5(
        "check --force --table 1 --feedback",
        feedbackDirectory,
        submissionDirectory.resolve("late/ada.csv"));

    assertThat(feedbackDirectory.resolve("ada.csv.txt"))
        .content()
        .startsWith("returns/ada.csv: correct");
    assertThat(feedbackDirectory.resolve("late/ada.csv.txt"))
        .content()
        .startsWith("returns/late/ada.csv: wrong")
        .contains("table 1 alone");
  }

  @Test
  void neverReplacesFeedbackOnAnotherSubmissionBelowGradersRemark() throws IOException {
    runHw5("check --feedback", feedbackDirectory, submissionDirectory.resolve("ada.csv"));
    Path feedbackFile = feedbackDirectory.resolve("ada.csv.txt");
    String editedFeedback = "Good work.\n\n" + Files.readString(feedbackFile);
    Files.writeString(feedbackFile, editedFeedback);

    runHw5(
        "check --force --feedback", feedbackDirectory, submissionDirectory.resolve("late/ada.csv"));

    assertThat(feedbackFile).hasContent(editedFeedback);
    assertThat(feedbackDirectory.resolve("late/ada.csv.txt")).exists();
  }

  @Test
  void keepsFeedbackOfSectionsWithEqualPathsApart() throws IOException {
    for (String section : List.of("s1", "s2")) {
      Path directory =
          Files.createDirectories(temporaryDirectory.resolve(section).resolve("returns"));
      Files.writeString(directory.resolve("hw5.csv"), answerKey);
      runHw5("check --force --feedback", feedbackDirectory, directory).requireSuccess();
    }

    assertThat(feedbackDirectory.resolve("hw5.csv.txt")).content().startsWith("s1/returns/hw5.csv");
    assertThat(feedbackDirectory.resolve("returns/hw5.csv.txt"))
        .content()
        .startsWith("s2/returns/hw5.csv");
  }

  @Test
  void updatesFeedbackOfWholeClassForSingleFile() throws IOException {
    Files.delete(submissionDirectory.resolve("ada.csv"));
    runHw5("check --feedback", feedbackDirectory, submissionDirectory);

    runHw5(
        "check --force --table 1 --feedback",
        feedbackDirectory,
        submissionDirectory.resolve("late/ada.csv"));

    assertThat(listFeedbackFiles()).containsExactly("ada.pdf.txt", "late/ada.csv.txt");
    assertThat(feedbackDirectory.resolve("late/ada.csv.txt")).content().contains("table 1 alone");
  }

  @Test
  void gradesSubmissionThatBeginsWithItsFeedback() throws IOException {
    Path directory = Files.createDirectory(temporaryDirectory.resolve("second"));
    Files.writeString(
        directory.resolve("ada.csv.txt"),
        "returns/ada.csv: wrong\n  29 of 30 points (96.7%)\n" + answerKey);

    assertThat(runHw5("check", directory).requireSuccess()).contains("ada.csv.txt: correct");
  }

  @Test
  void omitsHintsForGrader() throws IOException {
    Path submission =
        Files.writeString(
            submissionDirectory.resolve("two.csv"),
            answerKey + answerKey.replaceFirst("0.10000", "0.2"));

    assertThat(runHw5("check --feedback", feedbackDirectory, submission).stdout())
        .contains("--table N");
    assertThat(feedbackDirectory.resolve("two.csv.txt"))
        .content()
        .contains("delete those")
        .doesNotContain("--", temporaryDirectory.toString());
  }

  @Test
  void rejectsInvalidOptions() {
    runHw5("check --force", submissionDirectory).assertRejected("--feedback");
    runHw5("check --feedback", "", submissionDirectory).assertRejected("--feedback", "empty");
    runHw5("check --deviates", "", submissionDirectory).assertRejected("--deviates", "empty");
    runHw5("check --feedback", submissionDirectory.resolve("ada.csv"), submissionDirectory)
        .assertRejected("ada.csv", "directory");
  }

  private List<String> listFeedbackFiles() throws IOException {
    try (Stream<Path> paths = Files.walk(feedbackDirectory)) {
      return paths
          .filter(Files::isRegularFile)
          .map(path -> feedbackDirectory.relativize(path).toString().replace('\\', '/'))
          .sorted()
          .toList();
    }
  }
}
