package hw5.cli;

import static hw5.CommandResult.runHw5;
import static hw5.PropertyRunner.checkProperty;
import static org.assertj.core.api.Assertions.assertThat;

import hw5.CommandResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests the {@code settings} cell of a worksheet. The expected output is that of the same command
 * with the settings specified as options.
 */
class SettingsTest {
  private static final String MODEL_OPTIONS = "--rate 10 --sites 900 --differences 80";
  private static final String SETTINGS_CELL = "sites=900 differences=80 rate=10";

  private static final Path KEY_DIRECTORY = Path.of("src/test/resources/hw5/cli/returns/keys");
  private static final String AMBIGUOUS_ALIGNMENT =
      "src/test/resources/hw5/cli/returns/keys/ambiguous-three-taxa.fasta";

  @TempDir Path temporaryDirectory;
  private final String answerKey =
      runHw5("walk --seed 4 --format csv " + MODEL_OPTIONS).requireSuccess();

  @ParameterizedTest
  @CsvSource({
    MODEL_OPTIONS + ", " + SETTINGS_CELL,
    "--sites 32 --differences 3, sites=32 differences=3",
    "--start 0.25, start=0.25",
    "--window 1e-12 --rate 100, window=1e-12"
  })
  void writesNonDefaultSettingsInFirstRow(String options, String settingsCell) {
    CommandResult result = runHw5("walk --seed 4 --steps 2 --blank --format tsv " + options);
    assertThat(result.requireSuccess()).contains("\taccept\tsettings\n");
    assertThat(result.parseRows()).extracting(row -> row.get(7)).containsExactly(settingsCell, "");
  }

  @Test
  void omitsSettingsColumnForDefaultModel() {
    assertThat(
            runHw5("walk --seed 4 --format csv --sites 32 --differences 2 --window 0.05")
                .requireSuccess())
        .doesNotContain("settings");
  }

  @Test
  void regeneratesAndGradesAnswerKeyFromAnyHandout() {
    checkProperty(
        100,
        random -> {
          int siteCount = random.nextInt(1, 5000);
          String walkCommand =
              random.recordInput(
                  "walk --seed 4 --format "
                      + random.chooseOne("csv", "tsv")
                      + random.chooseOne(
                          "",
                          " --sites " + siteCount + " --differences " + random.nextInt(siteCount))
                      + random.chooseOne("", " --rate " + Math.pow(10, random.nextDouble(-15, 3)))
                      + random.chooseOne("", " --start " + random.nextDouble())
                      + random.chooseOne("", " --window " + random.nextDouble(0.001, 1)));
          Path handoutFile =
              writeFile("handout", runHw5(walkCommand + " --blank").requireSuccess());
          String generatedAnswerKey = runHw5(walkCommand).requireSuccess();

          assertThat(runHw5("walk --format csv --deviates", handoutFile).requireSuccess())
              .isEqualTo(generatedAnswerKey.replace('\t', ','));
          assertThat(
                  CommandResult.runWithInput(generatedAnswerKey, "check - --deviates", handoutFile)
                      .requireSuccess())
              .contains(": correct");
          assertThat(CommandResult.runWithInput(generatedAnswerKey, "check -").requireSuccess())
              .contains(": correct");
        });
  }

  @Test
  void overridesSettingsWithOptionInWalk() {
    assertThat(
            CommandResult.runWithInput(answerKey, "walk --format csv --deviates - --rate 20")
                .stdout())
        .isEqualTo(
            runHw5("walk --seed 4 --format csv --rate 20 --sites 900 --differences 80")
                .requireSuccess());
  }

  @ParameterizedTest
  @CsvSource({
    "--rate 20, rate=10, rate=20",
    "--window 0.1, window=0.05, window=0.1",
    "--start 0.2, start=0.1, start=0.2",
    "--sites 901 --differences 80, sites=900 differences=80, sites=901 differences=80"
  })
  void rejectsOptionThatConflictsWithSettingsInCheck(
      String option, String fileSetting, String optionSetting) throws IOException {
    Path answerKeyFile = writeFile("key", answerKey);
    runHw5("check " + option + " --deviates", answerKeyFile, answerKeyFile)
        .assertRejected("created with " + fileSetting + ",", "specify " + optionSetting + ";");
    assertThat(runHw5("check --rate 1e1 --deviates", answerKeyFile, answerKeyFile).exitStatus())
        .isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"rate=50", "junk", ""})
  void ignoresSubmissionSettingsWhenHandoutIsSpecified(String settingsCell) throws IOException {
    assertThat(
            CommandResult.runWithInput(
                    answerKey.replace(SETTINGS_CELL, settingsCell),
                    "check - --deviates",
                    writeFile("key", answerKey))
                .requireSuccess())
        .isEqualTo("-: correct through row 15\n  30 of 30 points (100.0%)\n");
  }

  @Test
  void doesNotMergeSubmissionSettingsWithOptions() {
    assertThat(CommandResult.runWithInput(answerKey, "check - --rate 10").stderr())
        .contains(
            "created with sites=900 differences=80, but the options specify sites=32 differences=2");
    assertThat(CommandResult.runWithInput(answerKey, "check - --start 0.1").exitStatus())
        .isEqualTo(2);
    assertThat(
            CommandResult.runWithInput(
                    answerKey.replace(SETTINGS_CELL, ""), "check - " + MODEL_OPTIONS)
                .exitStatus())
        .isZero();
  }

  @Test
  void readsSettingsAfterSortingAndReformatting() {
    String sorted =
        answerKey.lines().sorted(Comparator.reverseOrder()).collect(Collectors.joining("\n"));
    String reformatted =
        "Homework 5\n\n"
            + sorted
                .replace(',', ';')
                .replace('.', ',')
                .replace("rate=10", " Rate = 10,0")
                .replace("settings", "Settings");
    assertThat(
            CommandResult.runWithInput(reformatted, "check - --grades --format csv")
                .requireSuccess())
        .contains(",100.0,\"graded with its own settings " + SETTINGS_CELL + "; ");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "ten",
        "rate=",
        "rate=0",
        "rate=1 rate=2",
        "speed=3",
        "sites=9",
        "sites=9 differences=10",
        "sites=0 differences=0",
        "start=-1",
        "window=0",
        "window=1e16",
        "alignment=no"
      })
  void rejectsInvalidSettingsCell(String settingsCell) {
    String worksheet = answerKey.replace(SETTINGS_CELL, settingsCell);
    CommandResult.runWithInput(worksheet, "walk --deviates -").assertRejected("settings");
    assertThat(CommandResult.runWithInput(worksheet, "check - --grades --format csv").stdout())
        .contains("unreadable,,,,,", "settings");
  }

  @Test
  void rejectsConflictingSettingsCells() {
    CommandResult.runWithInput(answerKey.strip() + "rate=11", "walk --deviates -")
        .assertRejected("conflicting cells");
  }

  /** Of the ten sites, two have a gap or an N, and one of the other eight differs. */
  @Test
  void excludesGapsFromSiteCounts() throws IOException {
    Path alignmentFile = writeFile("pair", ">a\nACGTACGT-A\n>b\nACGTACGAAN\n");
    Path answerKeyFile =
        writeFile(
            "key",
            runHw5("walk --seed 4 --format csv --alignment", alignmentFile).requireSuccess());

    assertThat(answerKeyFile).content().contains(",sites=8 differences=1\n");
    assertThat(runHw5("check", answerKeyFile).exitStatus()).isZero();
    assertThat(
            runHw5("check --alignment", alignmentFile, "--deviates", answerKeyFile, answerKeyFile)
                .exitStatus())
        .isZero();
    assertThat(
            runHw5("walk --seed 4 --blank --format html --alignment", alignmentFile)
                .requireSuccess())
        .contains("8 sites, 1 difference (use these counts, which leave out 2 sites");
  }

  @Test
  void requiresAlignmentForPartialAmbiguityCodes() throws IOException {
    Path alignmentFile = writeFile("pair", ">a\nACGTACGTA\n>b\nACGTACGAR\n");
    Path answerKeyFile =
        writeFile(
            "key",
            runHw5("walk --seed 4 --rate 10 --format csv --alignment", alignmentFile)
                .requireSuccess());

    assertThat(answerKeyFile)
        .content()
        .containsPattern(",sites=8 differences=1 alignment=needed digest=[0-9a-f]{8} rate=10\n");
    runHw5("walk --deviates", answerKeyFile).assertRejected("--alignment");
    runHw5("walk --sites 8 --differences 1 --deviates", answerKeyFile)
        .assertRejected("--alignment");
    runHw5("check --deviates", answerKeyFile, answerKeyFile).assertRejected("--alignment");
    assertThat(runHw5("check", answerKeyFile).stderr()).contains("--alignment");
    assertThat(runHw5("check --alignment", alignmentFile, answerKeyFile).exitStatus()).isZero();
    assertThat(
            runHw5("check --alignment", alignmentFile, "--deviates", answerKeyFile, answerKeyFile)
                .exitStatus())
        .isZero();
    assertThat(runHw5("walk --seed 4 --blank --alignment", alignmentFile).requireSuccess())
        .contains("counts will not do");
  }

  /** The fixtures are file format 3, as release 3.0.0 wrote it. */
  @ParameterizedTest
  @ValueSource(strings = {"settings-4.csv", "settings-4-handout.tsv"})
  void readsSettingsOfEarlierReleases(String fileName) throws IOException {
    Path answerKeyFile = KEY_DIRECTORY.resolve("settings-4.csv");
    assertThat(
            runHw5("walk --format csv --deviates", KEY_DIRECTORY.resolve(fileName))
                .requireSuccess()
                .lines())
        .containsExactlyElementsOf(Files.readAllLines(answerKeyFile));
    assertThat(
            runHw5("check --deviates", KEY_DIRECTORY.resolve(fileName), answerKeyFile).exitStatus())
        .isZero();
  }

  /**
   * The fixtures are file formats 3 (settings-31), 4 (captions-41, digest-7) and 5 (workbook-5), as
   * those releases wrote them.
   */
  @ParameterizedTest
  @CsvSource({
    "settings-31-handout.tsv, settings-31.csv, ''",
    "settings-31-handout.txt, settings-31.csv, ''",
    "captions-41.txt, captions-41.csv, ''",
    "captions-41-handout.txt, captions-41.csv, ''",
    "captions-41-page.xlsx, captions-41.csv, ''",
    "workbook-5-handout.xlsx, workbook-5.csv, ''",
    "settings-31.txt, settings-31.csv, ' " + MODEL_OPTIONS + "'",
    "digest-7.csv, digest-7.csv, ' --taxa a b --alignment " + AMBIGUOUS_ALIGNMENT + "'",
    "digest-7.txt, digest-7.csv, ' --taxa a b --alignment " + AMBIGUOUS_ALIGNMENT + "'",
    "digest-7-handout.txt, digest-7.csv, ' --taxa a b --alignment " + AMBIGUOUS_ALIGNMENT + "'"
  })
  void regeneratesAnswerKeyOfEachFormat(String fileName, String answerKeyName, String options)
      throws IOException {
    assertThat(
            runHw5("walk --format csv" + options + " --deviates", KEY_DIRECTORY.resolve(fileName))
                .requireSuccess()
                .lines())
        .containsExactlyElementsOf(Files.readAllLines(KEY_DIRECTORY.resolve(answerKeyName)));
  }

  @Test
  void readsModelFromEveryTextWorksheet() {
    checkProperty(
        100,
        random -> {
          String walkCommand =
              random.recordInput(
                  "walk --seed 4"
                      + random.chooseOne("", " --sites 900 --differences " + random.nextInt(3))
                      + random.chooseOne("", " --rate " + Math.pow(10, random.nextDouble(-15, 3)))
                      + random.chooseOne("", " --start " + random.nextDouble())
                      + random.chooseOne("", " --window " + random.nextDouble(0.001, 1)));
          String expectedAnswerKey = runHw5(walkCommand + " --format csv").requireSuccess();
          String variant =
              random.recordInput(
                  random.chooseOne(
                      "", " --blank", " --reveal 2", " --explain", " --explain --reveal 3"));
          Path textFile = writeFile("text", runHw5(walkCommand + variant).requireSuccess());

          assertThat(runHw5("walk --format csv --deviates", textFile).requireSuccess())
              .isEqualTo(expectedAnswerKey);
          assertThat(
                  CommandResult.runWithInput(expectedAnswerKey, "check - --deviates", textFile)
                      .requireSuccess())
              .contains(": correct");
        });
  }

  /** The fixtures are pages of walk --format html that LibreOffice Calc 7.4 opened and saved. */
  @ParameterizedTest
  @CsvSource({
    "html-handout.xlsx, --seed 31 --sites 900 --differences 80 --rate 10 --start 0.12 --window 0.04",
    "html-handout.ods, --seed 31 --sites 900 --differences 80 --rate 10 --start 0.12 --window 0.04",
    "html-key.xlsx, --seed 2027 --instructive --rate 10"
  })
  void readsModelFromHtmlPageSavedAsWorkbook(String fileName, String options) {
    assertThat(
            runHw5("walk --format csv --deviates", KEY_DIRECTORY.resolve(fileName))
                .requireSuccess())
        .isEqualTo(runHw5("walk --format csv " + options).requireSuccess());
  }

  /**
   * The fixtures are the handout, filled with the homework's formulas and saved by LibreOffice Calc
   * 7.4.
   */
  @ParameterizedTest
  @ValueSource(strings = {"xlsx", "ods", "csv"})
  void gradesFilledWorkbookHandout(String extension) {
    Path submission = KEY_DIRECTORY.resolve("workbook-5-filled." + extension);
    assertThat(
            runHw5("check --deviates", KEY_DIRECTORY.resolve("workbook-5-handout.xlsx"), submission)
                .requireSuccess())
        .contains("24 of 24 points");
    assertThat(runHw5("check", submission).requireSuccess())
        .contains("its own settings sites=900 differences=80 rate=10", "30 of 30 points");
  }

  /** Row 9 of the page has the word "reflected" in its v' cell. */
  @Test
  void gradesHtmlAnswerKeySavedAsWorkbook() {
    assertThat(runHw5("check", KEY_DIRECTORY.resolve("html-key.xlsx")).requireSuccess())
        .contains(": correct", "its own settings rate=10");
  }

  @ParameterizedTest
  @ValueSource(strings = {",model", ",", ""})
  void readsSettingsCellWithEditedOrDeletedHeader(String header) {
    assertThat(
            CommandResult.runWithInput(
                    answerKey.replace(",settings", header), "walk --format csv --deviates -")
                .requireSuccess())
        .isEqualTo(answerKey);
  }

  @ParameterizedTest
  @ValueSource(strings = {"rate=0.53", "accepted,rate = 0.53", "Prior: Exponential with rate 100"})
  void ignoresNoteThatResemblesSettings(String note) {
    String worksheet = runHw5("walk --seed 4 --format csv").requireSuccess() + note;
    assertThat(CommandResult.runWithInput(worksheet, "check -").requireSuccess())
        .startsWith("-: correct")
        .doesNotContain("settings");
  }

  @ParameterizedTest
  @CsvSource({"notes, rate=0.6", "notes, window=0.025", "calculator settings, radians"})
  void ignoresNoteInLaterRowOfExtraColumn(String header, String note) {
    String worksheet =
        runHw5("walk --seed 4 --format csv")
            .requireSuccess()
            .replace("accept", "accept," + header)
            .replaceFirst("(?m)^6,.*", "$0," + note);

    assertThat(CommandResult.runWithInput(worksheet, "check -").requireSuccess())
        .startsWith("-: correct")
        .doesNotContain("settings");
  }

  /**
   * Each pattern is replaced in a text handout whose only difference from the homework is its rate.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (?m)^prior.* | $0 (mean 0.1) | line 4: cannot parse the 'prior' line
          (?m)^prior.*\\n | '' | has no 'prior' line
          (?m)^[pr].*\\n | '' | has no 'prior' line
          (?m)^[dpr].* | $0 ok | line 1: cannot parse the 'data' line
          """)
  void rejectsEditedCaption(String regex, String replacement, String expectedMessage) {
    String handout = runHw5("walk --seed 4 --blank --rate 10").requireSuccess();

    CommandResult.runWithInput(handout.replaceAll(regex, replacement), "walk --deviates -")
        .assertRejected(expectedMessage);
  }

  @ParameterizedTest
  @ValueSource(strings = {"# prior: Exponential with rate 10", "PRIOR: EXPONENTIAL WITH RATE 10"})
  void rejectsSingleCaptionAsCommentOrInUpperCase(String caption) {
    String handout = caption + "\n" + runHw5("walk --seed 4 --blank --format csv").requireSuccess();

    CommandResult.runWithInput(handout, "walk --deviates -").assertRejected("has no 'data' line");
  }

  @Test
  void rejectsOptionsThatOmitRemainingCaption() {
    String handout = runHw5("walk --seed 4 --blank " + MODEL_OPTIONS).requireSuccess();

    CommandResult.runWithInput(handout.replaceAll("prior.*", ""), "walk --deviates - --rate 10")
        .assertRejected("the whole model");
  }

  /** Lines keep their meaning in upper case and as comments. Any other edit may be an error. */
  @Test
  void neverAssumesOtherModelForEditedCaptions() {
    checkProperty(
        300,
        random -> {
          String walkCommand =
              "walk --seed 4 "
                  + random.chooseOne(
                      "--rate 10", "--sites 90 --differences 8", "--window 0.04", MODEL_OPTIONS);
          boolean isHarmless = random.nextBoolean();
          StringBuilder handout = new StringBuilder();
          for (String line : runHw5(walkCommand + " --blank").requireSuccess().lines().toList()) {
            String editedLine =
                isHarmless
                    ? random.chooseOne(
                        line, line.toUpperCase(Locale.ROOT), "# " + line, "> " + line)
                    : random.chooseOne(
                        line, line, "", line + " (see notes)", "NB " + line, line + "?");
            handout.append(line.matches("(data|prior|robot):.*") ? editedLine : line).append('\n');
          }

          CommandResult result =
              CommandResult.runWithInput(
                  random.recordInput(handout.toString()), "walk --format csv --deviates -");

          if (isHarmless || result.exitStatus() == 0) {
            assertThat(result.requireSuccess())
                .isEqualTo(runHw5(walkCommand + " --format csv").requireSuccess());
          } else {
            result.assertRejected("line");
          }
        });
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Exponential with rate λ=100",
        "Prior: Exponential with rate 0.01",
        "Data: 32 sites, 2 differences\nPrior,Exponential with rate 100",
        "start 0.1, window 0.025",
        "prior: Exponential with rate λ"
      })
  void ignoresStudentsRemarkOnModel(String remark) {
    for (String options : List.of("", " --rate 10")) {
      String work = runHw5("walk --format csv --seed 4" + options).requireSuccess();

      assertThat(CommandResult.runWithInput(work + remark, "check -").requireSuccess())
          .startsWith("-: correct");
    }
  }

  @Test
  void rejectsIncompleteOrConflictingCaptions() {
    String handout = runHw5("walk --seed 4 --blank " + MODEL_OPTIONS).requireSuccess();
    String withoutData = handout.substring(handout.indexOf("prior:"));

    CommandResult.runWithInput(withoutData, "walk --deviates -")
        .assertRejected("has no 'data' line");
    assertThat(
            CommandResult.runWithInput(
                    withoutData, "walk --format csv --deviates - " + MODEL_OPTIONS)
                .requireSuccess())
        .isEqualTo(answerKey);
    CommandResult.runWithInput("prior: Exponential with rate 3\n" + handout, "walk --deviates -")
        .assertRejected("two models", "rate=3", "rate=10");
  }

  /** The pairs a, b and a, c have equal counts, but different ambiguity codes. */
  @ParameterizedTest
  @ValueSource(strings = {"digest-7.csv", "digest-7.txt", "digest-7-handout.txt"})
  void rejectsOtherTaxaWithEqualCounts(String fileName) {
    String options = " --taxa a c --alignment " + AMBIGUOUS_ALIGNMENT + " --deviates";
    Path file = KEY_DIRECTORY.resolve(fileName);

    runHw5("walk" + options, file).assertRejected("digest=", "--taxa");
    runHw5("check" + options, file, file).assertRejected("digest=", "--taxa");
  }

  /** Formats 2 and 3 had no digest, and format 2 no hint in parentheses. */
  @ParameterizedTest
  @ValueSource(strings = {"; digest \\w+", " \\(counts will not do.*"})
  void readsEarlierCaptionOfAmbiguousData(String newerText) throws IOException {
    String handout =
        Files.readString(KEY_DIRECTORY.resolve("digest-7-handout.txt")).replaceFirst(newerText, "");

    CommandResult.runWithInput(handout, "walk --deviates -").assertRejected("--alignment");
    assertThat(
            CommandResult.runWithInput(
                    handout,
                    "walk --format csv --deviates - --taxa a b --alignment",
                    AMBIGUOUS_ALIGNMENT)
                .requireSuccess()
                .lines())
        .containsExactlyElementsOf(Files.readAllLines(KEY_DIRECTORY.resolve("digest-7.csv")));
  }

  /** The fixture is file format 1, which does not record its rate of 10. */
  @Test
  void warnsWhenFilledRowsContradictModel() {
    CommandResult result = runHw5("walk --deviates", KEY_DIRECTORY.resolve("rate-10.csv"));

    assertThat(result.stderr())
        .contains("contradict the model", "rate=100", "row 1")
        .hasLineCount(1);
    assertThat(result.exitStatus()).isZero();
  }

  @Test
  void reportsAssumedModelOnlyForFormulaFindingWithoutSettings() {
    assertThat(runHw5("check", KEY_DIRECTORY.resolve("rate-10.csv")).stdout())
        .contains("assumed to be sites=32 differences=2 rate=100 start=0.1 window=0.05");
    assertThat(
            CommandResult.runWithInput(answerKey.replace("rate=10", "rate=300"), "check -")
                .stdout())
        .contains("formula:")
        .doesNotContain("assumed");
  }

  private Path writeFile(String fileName, String content) throws IOException {
    return Files.writeString(temporaryDirectory.resolve(fileName), content);
  }
}
