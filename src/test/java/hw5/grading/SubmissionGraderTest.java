package hw5.grading;

import static hw5.CommandResult.runHw5;
import static org.assertj.core.api.Assertions.assertThat;

import hw5.CommandResult;
import hw5.spreadsheet.WorkbookFixtures;
import hw5.worksheet.DeviateGenerator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests table selection, decision decoding and the guards. The submissions are modified copies of
 * handed-in/key.csv, and expected scores are counted from the rules in sheets.md.
 */
class SubmissionGraderTest {
  private static final Path FIXTURE_DIRECTORY = Path.of("src/test/resources/hw5/cli/submissions");
  private static final Path ANSWER_KEY_FILE = FIXTURE_DIRECTORY.resolveSibling("handed-in/key.csv");

  @TempDir Path temporaryDirectory;
  private final String answerKey = Files.readString(ANSWER_KEY_FILE).replace("\r", "");

  SubmissionGraderTest() throws IOException {}

  /** The expected results are model-labelled. Without a percent, the file must be unreadable. */
  @ParameterizedTest
  @CsvFileSource(
      resources = "../cli/submissions/expected.tsv",
      delimiter = '\t',
      numLinesToSkip = 1)
  void gradesFixtureAsExpectedOrNotAtAll(
      String fileName, String options, String percent, String mayRefuse, String messageFragment) {
    assertExpectedGrade(
        FIXTURE_DIRECTORY.resolve(fileName), options, percent, mayRefuse, messageFragment);
  }

  /** The expected results are model-labelled, as above. */
  @ParameterizedTest
  @CsvFileSource(resources = "../cli/misgraded/expected.tsv", delimiter = '\t', numLinesToSkip = 1)
  void gradesMisleadingFixtureAsExpectedOrNotAtAll(
      String fileName, String options, String percent, String mayRefuse, String messageFragment) {
    assertExpectedGrade(
        FIXTURE_DIRECTORY.resolveSibling("misgraded").resolve(fileName),
        options,
        percent,
        mayRefuse,
        messageFragment);
  }

  private static void assertExpectedGrade(
      Path file, String options, String percent, String mayRefuse, String messageFragment) {
    String resolvedOptions =
        options == null
            ? ""
            : " " + options.replace("--deviates ", "--deviates " + file.getParent() + "/");
    List<String> row =
        runHw5("check --grades --format tsv" + resolvedOptions, file).parseRows().getFirst();

    if (row.get(1).equals("unreadable")) {
      assertThat(mayRefuse).as(row.get(6)).isEqualTo("yes");
      assertThat(row.get(6)).contains(Objects.toString(messageFragment, "; "));
    } else {
      assertThat(row.get(5)).isEqualTo(percent);
    }
  }

  @ParameterizedTest
  @CsvSource({"1, 100.0", "2, 96.7"})
  void gradesSpecifiedTableAlone(int tableNumber, String expectedPercent) throws IOException {
    Path workbook = writeWorkbook(answerKey, answerKey.replace("1.88095", "9"));

    assertThat(gradeFile(workbook, " --table " + tableNumber))
        .startsWith(expectedPercent + " ")
        .endsWith("graded table %s alone; read tab 's%1$s'".formatted(tableNumber));
    assertThat(gradeFile(workbook, " --table 3")).contains("--table 3 exceeds", "[1, 2]");
  }

  @Test
  void rejectsTableOptionForSeveralFiles() {
    runHw5("check --table 1", ANSWER_KEY_FILE, ANSWER_KEY_FILE).assertRejected("one file");
    runHw5("check --table 1", FIXTURE_DIRECTORY).assertRejected("one file");
    runHw5("check --table 0", ANSWER_KEY_FILE).assertRejected("--table");
  }

  @Test
  void mergesCorrectPartialWorkWithPastedAnswerKeyAndNamesBoth() throws IOException {
    assertThat(gradeTabs(selectRows(1, 6), answerKey))
        .isEqualTo("100.0 merged tab 's1' and tab 's2'");
  }

  @Test
  void mergesCopiesThatDifferOnlyInRounding() throws IOException {
    assertThat(gradeTabs(selectRows(1, 8), selectRows(8, 15).replace("-0.84046", "-0.8405")))
        .startsWith("100.0 merged");
    assertThat(gradeTabs(selectRows(1, 9), selectRows(8, 15).replace("-0.84046", "-0.8415")))
        .contains("differ at row 8, log(R)");
  }

  @Test
  void separatesRepeatedRowsFromAnswerKeyAboveThem() throws IOException {
    String incorrectRows = selectRows(3, 7).replace("1.88095", "9");

    assertThat(gradeTabs(answerKey + incorrectRows)).contains("table 2, header in row 17: 30.0%");
    assertThat(gradeTabs(answerKey + incorrectRows.substring(incorrectRows.indexOf('\n') + 1)))
        .contains("table 2, the repetition in row 18: 96.7%");
  }

  @Test
  void requiresRowsOfBlankHandoutTabWithoutDeviatesOption() throws IOException {
    String walkCommand = "walk --seed 3 --steps 20 --format csv";
    String work =
        runHw5(walkCommand).requireSuccess().lines().limit(16).collect(Collectors.joining("\n"));
    Path workbook = writeWorkbook(runHw5(walkCommand + " --blank").requireSuccess(), work);

    assertThat(runHw5("check", workbook).stdout()).contains("30 of 40 points");
  }

  /** The v' of row 7 is 0.05875, and its log(R) is 0.42863. */
  @ParameterizedTest
  @CsvSource({
    "next is 0.05875, 0.05875",
    "next is 0.0588, 0.0588",
    "0.059 gives 0.43, 0.43",
    // The v' is incorrect, but hw5.py gives this log(R) for it.
    "0.04875 gives 1.36316, 1.36316"
  })
  void withholdsScoreForWorkInSentence(String sentence, String citedNumber) throws IOException {
    assertThat(gradeTabs(selectRows(1, 6), sentence))
        .startsWith(" row 7 has blank cells")
        .contains(citedNumber + " in tab 's2', cell A1", "--table 1");
    assertThat(gradeFile(writeWorkbook(selectRows(1, 6), sentence), " --table 1"))
        .startsWith("40.0 ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"next is 0.059", "0.06313 and 0.43100", "~next is 0.05875"})
  void gradesUnfinishedWorkBesideCoarseCopiedOrHiddenNumbers(String note) throws IOException {
    assertThat(gradeTabs(selectRows(1, 6), note)).startsWith("40.0 ");
  }

  @Test
  void withholdsScoreOfBlankHandoutBesideUnrelatedEdgeLengths() throws IOException {
    String handout = runHw5("walk --blank --format csv --deviates", ANSWER_KEY_FILE).stdout();

    assertThat(gradeTabs(handout, "0.12345\n0.09876\n0.07654")).contains("the table has no work");
    assertThat(gradeTabs(handout, "0.12345\n0.09876")).startsWith("0.0 ");
  }

  /** Each replacement changes a v' that the row's log(R) and the next v do not follow from. */
  @Test
  void withholdsScoreFromThirdUnpropagatedMistake() throws IOException {
    String twoMistakes =
        answerKey.replace(",0.11557,", ",0.13557,").replace(",0.10547,", ",0.12547,");

    assertThat(gradeTabs(twoMistakes)).startsWith("93.3 ");
    assertThat(gradeTabs(twoMistakes.replace(",0.06725,", ",0.08725,")))
        .startsWith(" column v' seems to hold something other")
        .contains("3 cells, starting at row 1, v'");
  }

  @ParameterizedTest
  @CsvSource({
    "go, hold, '''go'' as accept and ''hold'' as reject'",
    "X, '', '''x'' as accept and blank as reject'",
    "yes, '', blank as reject",
    "+, -, '''+'' as accept and blank as reject'"
  })
  void reportsDecodedNotation(String acceptSymbol, String rejectSymbol, String expectedNote)
      throws IOException {
    assertThat(gradeTabs(replaceDecisions(acceptSymbol, rejectSymbol)))
        .isEqualTo("100.0 read " + expectedNote);
  }

  /** Row 15 has no next v, so its incorrect decision cannot influence the decoding. */
  @Test
  void decodesNotationWithoutRegardToCorrectness() throws IOException {
    String work = replaceDecisions("go", "hold").strip();
    String lastSymbol = work.substring(work.lastIndexOf(',') + 1);
    String reversedWork =
        work.substring(0, work.lastIndexOf(',') + 1) + (lastSymbol.equals("go") ? "hold" : "go");

    assertThat(gradeTabs(reversedWork)).startsWith("96.7 row 15, Accept?: decision");
  }

  /** In this walk, the student moves to v' after every step. */
  @Test
  void withholdsScoreWhenNextVCannotDecodeBlanks() {
    String work =
        SimulatedStudent.ofFixedStrategy(
                SimulatedStudent.Model.HOMEWORK,
                SimulatedStudent.RoundingStrategy.SCRIPT,
                SimulatedStudent.NumberStyle.ofFixedPoint(5))
            .generateSubmission(
                DeviateGenerator.generate(5, 15),
                IntStream.rangeClosed(2, 15)
                    .boxed()
                    .collect(
                        Collectors.toMap(
                            iteration -> iteration,
                            _ -> SimulatedStudent.InjectedMistake.MOVED_AFTER_REJECTION)),
                new Random(1))
            .csv();

    assertThat(CommandResult.runWithInput(work, "check -").stdout()).startsWith("-: wrong");
    assertThat(CommandResult.runWithInput(work.replace(",no", ","), "check -").stdout())
        .startsWith("-: unreadable")
        .contains("what a blank means");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Decision (reject: no)", "rejected=no accepted=yes"})
  void doesNotInvertDecisionsUnderHeaderWithLegend(String header) throws IOException {
    assertThat(gradeTabs(answerKey.replace("accept", header))).isEqualTo("100.0 ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Exercise ", "Experiment ", "Example ", "ex. ", "e.g. "})
  void readsStepsThatAreLabelledAsExamples(String labelPrefix) throws IOException {
    assertThat(gradeTabs(answerKey.replaceAll("\n([1267],)", "\n" + labelPrefix + "$1")))
        .startsWith("100.0");
  }

  /** The example is an incorrect attempt at step 15, which is the only step without a row. */
  @ParameterizedTest
  @CsvSource({"Exercise 15, 96.7", "Experiment 15, 96.7", "Example 15, 93.3", "ex. 15, 93.3"})
  void skipsOnlyRowThatIsLabelledAsExample(String label, String expectedPercent)
      throws IOException {
    String work =
        selectRows(1, 14)
            .replace("\n1,", "\n" + label + ",0.01720,0.98560,0.04148,-9,-1.02669,no\n1,");

    assertThat(gradeFile(writeWorkbook(work), " --table 1")).startsWith(expectedPercent);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ",,,0.07854,1.88095,,yes",
        "4,,,0.07854,1.88095,,yes",
        "redo,0.09605,0.14980,0.07854,1.88095,-1.26047,yes"
      })
  void replacesRowByCorrectionWithoutNumberOrInputs(String correction) throws IOException {
    String work = answerKey.replace("1.88095,-1.26047,yes", "-9,-1.26047,no\n" + correction);

    assertThat(gradeTabs(work)).isEqualTo("100.0 read row 6 in place of row 5");
    assertThat(CommandResult.runWithInput(work, "check -").requireSuccess())
        .startsWith("-: correct");
  }

  @Test
  void replacesLastRowByUnnumberedCorrectionWithItsDeviates() {
    String work =
        answerKey.replace("-1.42076", "9") + ",0.01720,0.98560,0.04148,-1.42076,-1.02669,no";

    assertThat(CommandResult.runWithInput(work, "check -").requireSuccess())
        .startsWith("-: correct through row 15");
  }

  @Test
  void withholdsScoreForPossibleRepetitionWithoutNumberOrDeviates() throws IOException {
    String work =
        answerKey
            .replaceAll("(\n4,.*)", "$1$1")
            .replaceAll("(?m)^\\w+,([^,]*),[^,]*,([^,]*,[^,]*),[^,]*", "$1,$2");

    assertThat(gradeTabs(work)).startsWith(" row 6 has no number or deviates");
    assertThat(gradeTabs(answerKey.replace("-1.42076", "9") + ",,,0.04149,-1.42076,,no"))
        .startsWith(" row 17 has no number or deviates");
  }

  @ParameterizedTest
  @ValueSource(strings = {"## ", "#> "})
  void readsPrintoutWithPrefixOfRMarkdown(String prefix) throws IOException {
    Path directory = FIXTURE_DIRECTORY.resolveSibling("misgraded");
    String printout = Files.readString(directory.resolve("tibble.txt"));
    String abbreviatedPrintout = Files.readString(directory.resolve("abbreviated-data-table.txt"));

    assertThat(
            CommandResult.runWithInput(printout.replaceAll("(?m)^", prefix), "check -")
                .requireSuccess())
        .startsWith("-: correct through row 15");
    assertThat(
            CommandResult.runWithInput(abbreviatedPrintout.replaceAll("(?m)^", prefix), "check -")
                .stderr())
        .contains("rows were omitted");
  }

  @ParameterizedTest
  @ValueSource(strings = {"---", "...", "…"})
  void rejectsMarkerOnlyIfRowsAreOmitted(String marker) {
    String printout = runHw5("walk --seed 1").requireSuccess();

    assertThat(
            CommandResult.runWithInput(
                    printout.replaceFirst("(?s)\n6 .*\n11 ", "\n" + marker + "\n11 "), "check -")
                .stderr())
        .contains("rows were omitted");
    assertThat(
            CommandResult.runWithInput(printout.replace("\n6 ", "\n" + marker + "\n6 "), "check -")
                .requireSuccess())
        .startsWith("-: correct through row 15");
  }

  /** One and two of 4000 points are lost, and both scores are printed as 99.9. */
  @Test
  void comparesScoresOfConflictingTablesExactly() {
    String work = runHw5("walk --seed 1 --steps 2000 --format csv").requireSuccess();
    String oneMistake = work.replaceFirst("(?m)^(5(,[^,]*){3}),[^,]*", "$1,9");
    String twoMistakes = oneMistake.replaceFirst("(?m)^(50(,[^,]*){3}),[^,]*", "$1,9");

    assertThat(CommandResult.runWithInput(twoMistakes + oneMistake, "check -").stdout())
        .startsWith("-: unreadable");
  }

  /** Row 9 repeats row 8's v' of 0.06725, and row 8's log(R) follows from the same v. */
  @Test
  void comparesProposalWithPrefilledPreviousRow() {
    String work = answerKey.replace("0.03554,2.03154", "0.06725,-0.84046");

    assertThat(
            CommandResult.runWithInput(
                    work, "check - --deviates", ANSWER_KEY_FILE.resolveSibling("handout.csv"))
                .stdout())
        .contains("in row 9, one mistake cost both points");
  }

  @Test
  void appliesDefaultMeaningInSingleRow() {
    assertThat(
            CommandResult.runWithInput(
                    selectRows(3, 3).replace(",no", ",X"), "check - --deviates", ANSWER_KEY_FILE)
                .stdout())
        .contains("its one row is correct");
  }

  @Test
  void keepsColumnOfBlankDecisionsBlank() throws IOException {
    assertThat(gradeTabs(replaceDecisions("", ""))).isEqualTo("50.0 ");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1.88095*10^0",
        "18.8095 x 10^-1",
        "18.8095×10⁻¹",
        "0.188095*10**(1)",
        "2 -> 1.88095",
        "2 → 1.88095",
        "2 => 1.88095"
      })
  void parsesPowersOfTenAndArrows(String cell) throws IOException {
    assertThat(gradeTabs(answerKey.replace("1.88095", cell))).isEqualTo("100.0 ");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"-%s reflected to %<s", "-%s (%<s)", "-%s / %<s", "|-%s|", "abs(-%s)", "%s*"})
  void parsesAnnotatedReflection(String template) throws IOException {
    assertThat(gradeTabs(answerKey.replace(",0.10547,", "," + template.formatted("0.10547") + ",")))
        .isEqualTo("100.0 ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-0.10547 or 0.10548", "0.10547 / 0.10547", "-0.10547*"})
  void doesNotGuessValueOfOtherAnnotation(String cell) throws IOException {
    assertThat(gradeTabs(answerKey.replace(",0.10547,", "," + cell + ","))).contains("illegible");
  }

  /** The first log(R) column holds 9, and the second the answer key's values. */
  @ParameterizedTest
  @CsvSource({
    "log likelihood ratio, log posterior ratio, 100.0",
    "expected log(R), my log(R), 100.0",
    "log(R), correct log(R), 50.0",
    "log(R), ln(R), column log(R) seems to hold",
    "log(R) so far, difference, column log(R) seems to hold"
  })
  void selectsOrRejectsAmbiguousColumn(String firstHeader, String secondHeader, String expected)
      throws IOException {
    String work =
        answerKey
            .replaceAll("(?m)^(\\d+(,[^,]*){3}),", "$1,9,")
            .replace("log_R", firstHeader + "," + secondHeader);

    assertThat(gradeTabs(work).strip()).startsWith(expected);
  }

  @Test
  void replacesRowByCompleteAttemptDirectlyBelowIt() throws IOException {
    String work = answerKey.replace("\n4,", "\n4,0.09605,0.14980,0.07854,9,-1.26047,yes\n4,");

    assertThat(gradeTabs(work)).isEqualTo("100.0 read row 6 in place of row 5");
    assertThat(gradeTabs(work.replace("yes\n4,", "yes\n\n4,"))).contains("differ at row 4, log(R)");
    assertThat(gradeTabs(answerKey.replace("\n5,", "\n4,,,,9,,\n5,")))
        .contains("differ at row 4, log(R)");
  }

  @Test
  void selectsRepeatedRowsWithTableOption() throws IOException {
    Path workbook =
        writeWorkbook(
            answerKey.replace("1.88095", "9") + "4,0.09605,0.14980,0.07854,1.88095,-1.26047,yes");

    assertThat(gradeFile(workbook, " --table 1")).startsWith("96.7 ");
    assertThat(gradeFile(workbook, " --table 2"))
        .isEqualTo("100.0 graded table 2 alone; read the repetition in row 17");
  }

  @Test
  void ignoresEqualRepetitions() throws IOException {
    assertThat(gradeTabs(answerKey.replaceAll("(?m)^\\d.*\n", "$0$0") + "4,,,0.07854,1.88095,,"))
        .isEqualTo("100.0 ");
    assertThat(gradeTabs(answerKey + "4,0.096,0.1498,0.0785,1.881,-1.26,yes"))
        .startsWith("100.0 merged");
  }

  @ParameterizedTest
  @CsvSource({"1414, has a row numbered 1414", "912345678, at most 100000 rows"})
  void withholdsScoreForStrayLabelWithoutHandout(String label, String expectedMessage) {
    assertThat(
            CommandResult.runWithInput(answerKey + label + ",0.1,0.5,0.1,0,-1,yes", "check -")
                .stdout())
        .startsWith("-: unreadable")
        .contains(expectedMessage);
  }

  @Test
  void limitsAttemptsAtOneStep() throws IOException {
    String attempts =
        IntStream.range(0, 10)
            .mapToObj(index -> "\n4,,,0.07854,9." + index + ",,yes\n")
            .collect(Collectors.joining());

    assertThat(gradeTabs(answerKey + attempts)).contains("over 10 different rows for step 4");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "e.g.,0.1,0.75,0.1125,-1.39196,-0.5,no",
        "1,0.1,0.75,0.1125,-1.39196,-0.5,no",
        "median,0.05875,,0.05875,0.42863,,1",
        "~1,0.1,0.8114,0.11557,9,-0.02906,yes"
      })
  void namesIgnoredRow(String row) throws IOException {
    assertThat(gradeTabs(answerKey + row)).isEqualTo("100.0 read all rows but row 17");
  }

  /** Rows 5 and 6 are accepted, so each v' is also a v that is read. */
  @Test
  void withholdsScoreForUnreadRowWhoseProposalIsNextV() throws IOException {
    assertThat(gradeTabs(answerKey.replaceAll("\n5,.*", ""), "five: 0.06744 and 1.14452"))
        .contains("row 5 has blank cells");
  }

  /** Row 15 alone has no next v, and would otherwise have an unparseable decision. */
  @Test
  void decodesShortTableWithNotationOfOtherTable() throws IOException {
    String lastRow = selectRows(15, 15).replace(",no", ",hold");

    assertThat(gradeTabs(selectRows(1, 14).replace(",no", ",hold").replace(",yes", ",go"), lastRow))
        .startsWith("100.0 merged");
    assertThat(gradeTabs(selectRows(1, 14), lastRow)).startsWith("96.7 row 15, Accept?: illegible");
  }

  /** Steps 4 to 7 are accepted, and step 8 is rejected. */
  @Test
  void decodesNotationOnlyIfNextVShowsBothValues() throws IOException {
    assertThat(gradeTabs(selectRows(4, 9).replace(",no", ",").replace(",yes", ",✓")))
        .startsWith("40.0 read blank as reject");
    assertThat(gradeTabs(selectRows(4, 8).replace(",no", ",").replace(",yes", ",✓")))
        .contains("does not show both decisions");
    assertThat(gradeTabs(selectRows(4, 8).replace(",no", ",TBD")))
        .startsWith("30.0 row 8, Accept?: illegible");
  }

  /** Without v in rows 5 and 6, the next v is as often unchanged after yes as it is v'. */
  @Test
  void scoresBlankDecisionBesideMajorityOfLiterals() throws IOException {
    String work = selectRows(4, 9).replaceAll("(?m)^([56]),[^,]*", "$1,").replace(",no", ",");

    // Of the 12 points, those for two v cells and one decision are blank.
    assertThat(gradeTabs(work)).isEqualTo("30.0 ");
  }

  @ParameterizedTest
  @CsvSource({
    "'-0.35267,no', '-0.35267,?'",
    "'-0.35267,no', '-0.35267,\ufffd'",
    "-0.84046, ?0.84046",
    "-0.84046, ???0.84046",
    "-0.84046, \u201a\u00e0\u00ed0.84046",
    "-0.84046, <U+2212>0.84046"
  })
  void withholdsScoreForOneReplacementCharacter(String text, String corruptedText)
      throws IOException {
    assertThat(gradeTabs(answerKey.replace(text, corruptedText)))
        .startsWith(" has an unparseable cell")
        .contains("encoding");
  }

  @Test
  void scoresQuestionMarkInNumericColumnAsBlank() throws IOException {
    assertThat(gradeTabs(answerKey.replace("-0.84046", "?"))).startsWith("96.7 ");
  }

  /** Each v' still follows from the handout's u1, so the column is not the one that was used. */
  @Test
  void withholdsScoreFromThirdUnusedU1() throws IOException {
    String twoMistakes = answerKey.replace("0.14980", "0.24980").replace("0.27800", "0.37800");

    assertThat(gradeTabs(twoMistakes)).startsWith("93.3 ");
    assertThat(gradeTabs(twoMistakes.replace("0.41380", "0.51380")))
        .startsWith(" column u1 seems to hold something other");
  }

  @Test
  void scoresMiscopiedU1sThatWereUsed() throws IOException {
    String work =
        CommandResult.runWithInput(
                answerKey
                    .replace("0.14980", "0.24980")
                    .replace("0.27800", "0.37800")
                    .replace("0.41380", "0.51380")
                    .replaceAll("(?m)^([^,]*),[^,]*(,[^,]*),[^,]*,[^,]*(,[^,]*),.*$", "$1$2$3"),
                "walk --format csv --deviates -")
            .requireSuccess();

    assertThat(gradeTabs(work)).startsWith("90.0 ");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "# … with 5 more rows",
        "# ℹ 5 more rows",
        "# ... with 1 more row, and 2 more variables: a <dbl>"
      })
  void rejectsAbbreviatedTibble(String footer) throws IOException {
    String printout =
        Files.readString(FIXTURE_DIRECTORY.resolveSibling("misgraded/tibble.txt"))
            .replaceFirst("(?s)\n11 .*", "\n" + footer);

    assertThat(CommandResult.runWithInput(printout, "check -").stderr())
        .contains("rows were omitted");
  }

  @Test
  void readsPandasIndexAboveSummaryTable() throws IOException {
    String printout =
        Files.readString(FIXTURE_DIRECTORY.resolve("pandas-print.txt"))
            + """

                   iteration          v         u1  v_proposed      log_R     log_u2
            count  15.000000  15.000000  15.000000   15.000000  15.000000  15.000000
            mean    8.000000   0.047474   0.421160    0.045120   0.260379  -1.210005
            """;

    assertThat(CommandResult.runWithInput(printout, "check - --deviates", ANSWER_KEY_FILE).stdout())
        .startsWith("-: correct");
  }

  @Test
  void reportsOnlyTableInHiddenTab() throws IOException {
    Path workbook =
        Files.write(
            temporaryDirectory.resolve("hidden.xlsx"),
            WorkbookFixtures.createXlsxWithHiddenFirstTab(
                WorkbookFixtures.formatXlsxRows(answerKey),
                WorkbookFixtures.formatXlsxRows("a,b")));

    assertThat(gradeFile(workbook, "")).contains("only table is in tab 's1', which is hidden");
  }

  private String replaceDecisions(String acceptSymbol, String rejectSymbol) {
    return answerKey.replace(",no", "," + rejectSymbol).replace(",yes", "," + acceptSymbol);
  }

  /** Returns the header and the given rows of the answer key. */
  private String selectRows(int firstRow, int lastRow) {
    List<String> lines = answerKey.lines().toList();
    return lines.getFirst() + "\n" + String.join("\n", lines.subList(firstRow, lastRow + 1)) + "\n";
  }

  private String gradeTabs(String... tabs) throws IOException {
    return gradeFile(writeWorkbook(tabs), "");
  }

  /** Returns the percent and the note, separated by a space. */
  private static String gradeFile(Path file, String options) {
    List<String> row =
        runHw5("check --grades --format tsv" + options + " --deviates", ANSWER_KEY_FILE, file)
            .parseRows()
            .getFirst();
    return row.get(5) + " " + row.get(6);
  }

  private Path writeWorkbook(String... tabs) throws IOException {
    String[] tabXml = Stream.of(tabs).map(WorkbookFixtures::formatXlsxRows).toArray(String[]::new);
    return Files.write(
        temporaryDirectory.resolve("book.xlsx"), WorkbookFixtures.createXlsx(tabXml));
  }
}
