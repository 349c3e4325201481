package hw5;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Grades whole classes with the built jar. Each submission is the answer key of a known seed. */
@EnabledOnOs(OS.LINUX)
class ClassGradingIT {
  private static final String CHECK_COMMAND =
      "hw5 check --deviates handouts/ --grades --format tsv --feedback feedback/ returns/";
  private static final String OTHER_MODEL = " --sites 900 --differences 80 --rate 10";

  @TempDir Path directory;

  @Test
  void gradesClassWithMissingRenamedCopiedDuplicatedAndUnreadableSubmissions() throws Exception {
    writeWalk("handouts/ada.csv", "--seed 1 --reveal 1-2 --format csv");
    writeWalk("handouts/ben.txt", "--seed 2 --blank" + OTHER_MODEL);
    writeWalk("handouts/cyd.csv", "--seed 3 --blank --format csv");
    writeWalk("handouts/dee.csv", "--seed 4 --blank --format csv");
    writeWalk("handouts/eve.csv", "--seed 5 --blank --format csv");
    writeWalk("returns/ada.csv", "--seed 1 --format csv");
    writeWalk("returns/cyd.csv", "--seed 1 --format csv");
    writeWalk("returns/late/upload_2.csv", "--seed 1 --format csv");
    writeWalk("returns/upload_1.csv", "--seed 2 --format csv" + OTHER_MODEL);
    Files.writeString(directory.resolve("returns/dee.pdf"), "%PDF-1.7");

    CommandResult result = Shell.runScript(directory, CHECK_COMMAND);

    assertThat(result.parseRows())
        .extracting(
            row -> String.join("|", row.get(0), row.get(1), row.get(5), row.get(6), row.get(7)))
        .containsExactly(
            "returns/ada.csv|correct|100.0|has the same handout as returns/late/upload_2.csv|handouts/ada.csv",
            "returns/cyd.csv|wrong|0.0|row 1, u1: deviate; has the deviates of handouts/ada.csv|handouts/cyd.csv",
            "returns/dee.pdf|unreadable||is a PDF; type or save the worksheet as .xlsx, .ods or CSV|handouts/dee.csv",
            "returns/late/upload_2.csv|correct|100.0|has the same handout as returns/ada.csv|handouts/ada.csv",
            "returns/upload_1.csv|correct|100.0||handouts/ben.txt",
            "|missing|||handouts/eve.csv");
    assertThat(result.stderr()).startsWith("hw5: returns/dee.pdf: is a PDF").hasLineCount(1);
    assertThat(result.exitStatus()).isEqualTo(2);
    assertThat(directory.resolve("feedback/ada.csv.txt"))
        .hasContent("returns/ada.csv: correct through row 15\n  26 of 26 points (100.0%)");
    assertThat(directory.resolve("feedback/cyd.csv.txt"))
        .content()
        .contains("deviate:")
        .doesNotContain("ada");
    assertThat(directory.resolve("feedback/late/upload_2.csv.txt")).content().doesNotContain("ada");
    assertThat(directory.resolve("feedback/dee.pdf.txt")).content().contains("is a PDF");
  }

  @Test
  void writesFeedbackForNonAsciiNameInCLocale() throws Exception {
    writeWalk("handouts/a.csv", "--seed 1 --blank --format csv");
    writeWalk("returns/a.csv", "--seed 1 --format csv");

    CommandResult result =
        Shell.runScript(
            directory,
            "name=$(printf 'zo\\303\\253'); mv returns/a.csv returns/$name.csv\n"
                + CHECK_COMMAND
                + " > /dev/null && cat feedback/$name.csv.txt; rm -r returns feedback");

    assertThat(result.requireSuccess()).startsWith("returns/zo\u00eb.csv: correct");
  }

  /**
   * Comparing each submission with every handout, or each file with every other, would time out.
   */
  @Test
  void gradesLargeClassOfRenamedSubmissionsInSmallHeap() throws Exception {
    int studentCount = 3000;
    for (int seed = 1; seed <= studentCount; seed++) {
      String answerKey = CommandResult.runHw5("walk --format csv --seed " + seed).requireSuccess();
      writeFile("handouts/" + seed + ".csv", answerKey);
      writeFile("returns/upload_" + seed + ".csv", answerKey);
    }

    CommandResult result = Shell.runScript(directory, "FLAGS=-Xmx256m " + CHECK_COMMAND);

    assertThat(result.exitStatus()).as(result.stderr()).isZero();
    assertThat(result.parseRows())
        .hasSize(studentCount)
        .allMatch(row -> row.get(0).equals(row.get(7).replace("handouts/", "returns/upload_")));
    try (Stream<Path> feedbackFiles = Files.list(directory.resolve("feedback"))) {
      assertThat(feedbackFiles).hasSize(studentCount);
    }
  }

  private void writeWalk(String name, String options) throws Exception {
    writeFile(name, CommandResult.runHw5("walk " + options).requireSuccess());
  }

  private void writeFile(String name, String content) throws Exception {
    Path file = directory.resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, content);
  }
}
