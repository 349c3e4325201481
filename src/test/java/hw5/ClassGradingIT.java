package hw5;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
            "returns/ada.csv|correct|100.0|belongs to the same student as returns/late/upload_2.csv|handouts/ada.csv",
            "returns/cyd.csv|unreadable||its u1 and log(u2) are from another student's handout; submit the work on the handout that has your name, or grade this file alone, with that other handout as --deviates; has the deviates of ada|handouts/cyd.csv",
            "returns/dee.pdf|unreadable||is a PDF; type or save the worksheet as .xlsx, .ods or CSV|handouts/dee.csv",
            "returns/late/upload_2.csv|correct|100.0|identified only by its deviates; belongs to the same student as returns/ada.csv|handouts/ada.csv",
            "returns/upload_1.csv|correct|100.0|identified only by its deviates|handouts/ben.txt",
            "|missing|||handouts/eve.csv");
    assertThat(result.stderr()).contains("hw5: returns/dee.pdf: is a PDF").hasLineCount(2);
    assertThat(result.exitStatus()).isEqualTo(2);
    assertThat(directory.resolve("feedback/ada.csv.txt"))
        .hasContent("returns/ada.csv: correct through row 15\n  26 of 26 points (100.0%)");
    assertThat(directory.resolve("feedback/cyd.csv.txt"))
        .content()
        .contains("another student's handout")
        .doesNotContainPattern("\\bada");
    assertThat(directory.resolve("feedback/late/upload_2.csv.txt")).content().doesNotContain("ada");
    assertThat(directory.resolve("feedback/dee.pdf.txt")).content().contains("is a PDF");
  }

  /**
   * Each row is a download's form of a path, with %s for the uploaded file's name, and the names
   * that replace @ in it. The shell's locale is C, in which Java cannot decode arguments.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @_LATE_4100_88000_%s | Ann Lee;Ann Lee Smith;Zoë Ørsted;Ben Ode;Cy Ode | leeann;smithannlee;ørstedzoë;odeben
          @_700_assignsubmission_file/%s | Ann Lee;Ann Lee Smith;Zoë Ørsted;Ben Ode;Cy Ode | Ann Lee;Ann Lee Smith;Zoe\u0308 Ørsted;Ben Ode
          HW5_@_attempt_2027-01-05-10-22-00_%s | al1;al12;zoë;bo1;co1 | al1;al12;zoe;bo1
          """)
  void gradesDownloadByStudent(String pathFormat, String rosterNames, String pathNames)
      throws Exception {
    List<String> students = List.of(rosterNames.split(";", -1));
    writeFile("students.txt", String.join("\r\n", students));
    writeFile("names.txt", pathNames.replace(';', '\n') + "\n");
    String script =
        """
        mapfile -t students < <(tr -d '\\r' < students.txt); mapfile -t names < names.txt
        submit() { # Usage: submit STUDENT_INDEX FILE_NAME < CONTENT
          path=returns/$(printf "${FORMAT/@/${names[$1]}}" "$2"); mkdir -p "${path%/*}"; cat > "$path"
        }
        solve() { hw5 walk --format csv --deviates - "${@:2}" < "handouts/${students[$1]}.xlsx"; }
        hw5 assign students.txt handouts/ --seed 1
        solve 0 --reveal 1-6 | submit 0 hw5.csv; solve 0 --reveal 1-12 | submit 0 hw5-1.csv
        echo 'Date Submitted: 5 January 2027, 10:22' | submit 0 receipt.txt
        solve 0 | submit 1 hw5.csv
        solve 2 | submit 2 hw5.csv; echo '[ZoneTransfer]' | submit 2 hw5.csv:Zone.Identifier
        solve 3 --reveal 1-3 | submit 3 hw5.csv; printf '\\377\\330\\377' | submit 3 photo.jpg
        hw5 check --deviates handouts/ --gradebook grades.csv --feedback feedback/ returns/
        status=$?
        find feedback -type f -exec cat {} + > feedback.txt; rm -r handouts returns feedback; exit $status
        """;

    CommandResult result = Shell.runScript(directory, "FORMAT='" + pathFormat + "'\n" + script);

    assertThat(result.stderr()).isEmpty();
    assertThat(result.exitStatus()).isEqualTo(2);
    assertThat(result.stdout())
        .contains(
            "5 students: 1 correct, 1 unfinished, 2 unreadable, 1 missing",
            "has the deviates of " + students.get(0),
            "is a JPEG",
            students.get(4) + ": missing")
        .doesNotContain("belongs to no student");
    assertThat(Files.readAllLines(directory.resolve("grades.csv")))
        .map(line -> String.join(",", List.of(line.split(",", -1)).subList(0, 3)))
        .containsExactlyInAnyOrder(
            "\ufeffstudent,verdict,percent",
            students.get(0) + ",unfinished,80.0",
            students.get(1) + ",unreadable,",
            students.get(2) + ",correct,100.0",
            students.get(3) + ",unreadable,",
            students.get(4) + ",missing,");
    assertThat(Files.readAllLines(directory.resolve("feedback.txt")))
        .filteredOn(line -> line.startsWith("returns/"))
        .hasSize(6)
        .noneMatch(line -> line.contains("receipt"));
  }

  @Test
  void skipsRedirectedOutputAndHandoutsBehindLinks() throws Exception {
    writeWalk("returns/issued/ada.csv", "--seed 1 --blank --format csv");
    writeWalk("returns/ada.csv", "--seed 1 --format csv");
    String script =
        """
        ln -s returns/issued handouts; ln -s issued/ada.csv returns/link.csv; ln -s issued returns/other
        hw5 check --deviates handouts --grades --format csv returns/ > returns/grades.csv; rm returns/link.csv
        hw5 check --deviates handouts --grades --format csv returns/* >> returns/grades.csv
        cut -d, -f1,2 returns/grades.csv
        """;

    assertThat(Shell.runScript(directory, script).requireSuccess())
        .isEqualTo("file,verdict\nreturns/ada.csv,correct\n".repeat(2));
  }

  @Test
  void printsReasonOnceIfStreamsHaveOneDestination() throws Exception {
    writeFile("a.pdf", "%PDF-1.7");

    assertThat(Shell.runScript(directory, "hw5 check a.pdf 2>&1").stdout())
        .containsOnlyOnce("is a PDF");
    assertThat(Shell.runScript(directory, "hw5 check --format csv a.pdf 2>&1").stdout())
        .containsOnlyOnce("is a PDF");
  }

  @Test
  void printsNothingAndLeavesNoTemporaryFileAfterInterruption() throws Exception {
    String answerKey = CommandResult.runHw5("walk --format csv --seed 1").requireSuccess();
    for (int index = 0; index < 3000; index++) {
      writeFile("returns/" + index + ".csv", answerKey);
    }
    String script =
        """
        "$JAVA" -jar "$JAR" check --feedback feedback returns &
        until [ -e feedback/0.csv.txt ]; do sleep 0.01; done
        kill $!; wait $!; echo $?; find feedback -name '.hw5-*'
        """;

    assertThat(Shell.runScript(directory, script).requireSuccess()).isEqualTo("143\n");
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
