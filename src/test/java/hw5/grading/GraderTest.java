package hw5.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hw5.CommandResult;
import hw5.io.BadInputException;
import hw5.mcmc.Deviates;
import hw5.worksheet.DeviateGenerator;
import hw5.worksheet.Requirements;
import hw5.worksheet.SamplerConfig;
import hw5.worksheet.WorksheetColumn;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class GraderTest {
  private static final SamplerConfig HOMEWORK_CONFIG =
      SimulatedStudent.Model.HOMEWORK.createSamplerConfig();

  /** The first four rows of the course's 2022 answer key. */
  private static final String ANSWER_KEY =
      """
      iteration,v,u1,v',log(R),log(u2),Accept?
      1,0.10000,0.60454,0.10523,-0.57888,-5.83200,yes
      2,0.10523,0.32287,0.09637,0.97783,-1.14623,yes
      3,0.09637,0.72840,0.10779,-1.26345,-1.44350,yes
      4,0.10779,0.81114,0.12335,-1.75433,-0.20411,no
      """;

  private static final List<Deviates> DEVIATES =
      List.of(
          new Deviates(0.60454, -5.832),
          new Deviates(0.32287, -1.14623),
          new Deviates(0.7284, -1.4435),
          new Deviates(0.81114, -0.20411));

  static Stream<String> createDialectVariants() {
    return Stream.of(
        "Ada \"A\" Student;;\r\n;;\r\n"
            + ANSWER_KEY
                .replace(',', ';')
                .replace('.', ',')
                .replace("5,83200", "5,832")
                .replace("\n", "\r\n"),
        ANSWER_KEY.replaceAll("(-?\\d)\\.(\\d+)", "\"$1,$2\""),
        ANSWER_KEY.replace('.', ','),
        ANSWER_KEY.replace("0.97783", "0,97783"),
        ANSWER_KEY.replace(',', '\t').replace("v'", "V′").replace("yes", "TRUE").replace("no", "0"),
        ANSWER_KEY.replace(',', '\t').replace("\tv\t", "\tv\t\t"),
        ANSWER_KEY.replace(',', ' ').replace("-", "−") + "3 of 4 accepted\nPage 1\n",
        ANSWER_KEY.replace(",", "   ").replace("log(R)", "log R").replace("no", "no (stay)"),
        ANSWER_KEY.replace(",", " | "),
        ANSWER_KEY.replace(',', '\t').replace("\t0.97783", "\t\t\t0.97783"),
        ANSWER_KEY.replace('.', ',').replace(",0,", ", 0,"),
        ANSWER_KEY.replace(',', ' ').replace("yes", "yes (uphill enough)"),
        ANSWER_KEY.replace("v'", "v\uFFFD").replace("\n", ",a note\n\n,,,\n"),
        ANSWER_KEY.replace("v'", "v' (proposed)").replace("Accept?", "Accept (y/n)"),
        ANSWER_KEY.replaceAll("(?m)^[^,]*,(.*),([^,\n]*)$", "$2,$1") + "1\n",
        ANSWER_KEY.replace("0.32287", "0.3228741").replace("-1.14623", "-1.1462268"),
        // exp of each log(u2), from Python.
        ANSWER_KEY
            .replace("log(u2)", "u2")
            .replace("-5.83200", "0.00293")
            .replace("-1.14623", "0.31783")
            .replace("-1.44350", "0.23610")
            .replace("-0.20411", "0.81537"),
        ANSWER_KEY.replace("yes", "Yes.").replace("no", "Not accepted").replace(",-", ",'- "),
        ANSWER_KEY.replace("3,0.096", "31,0.096").replace("2,0.105", "two,0.105"),
        // Differences of hw5.py's log kernels, with the floating-point error of a spreadsheet.
        ANSWER_KEY
            .replace("-0.57888", "-0.5792099999999962")
            .replace("0.97783", "0.9782200000000003")
            .replace("-1.75433", "-1.7546700000000044"),
        ANSWER_KEY + "5,0.10779\n",
        "\"Homework 5\" by Ada\n"
            + ANSWER_KEY
            + "\"Done\", at last\nAccepted rows: 1, 2, 3, 4, 5, 6, 7, 8\n",
        ANSWER_KEY.replaceAll("(-?\\d)\\.(\\d+)", " \"$1,$2\" "),
        ANSWER_KEY
            .replace("-0.57888", "(0.57888)")
            .replace("-1.26345", "1.26345-")
            .replace("0.97783", "０．９７７８３"),
        ANSWER_KEY.replace(
            "\n3,", "\nPage 2\n" + ANSWER_KEY.lines().findFirst().orElseThrow() + "\n3,"),
        ANSWER_KEY.replace("iteration,", "#,"),
        ANSWER_KEY.replace("4,0.107", "100002,0.107"),
        ANSWER_KEY + "5,0.12335,0.5,0.3\n",
        ANSWER_KEY + ",0.102,0.61,0.108,-0.65,-2.1,0.75\n",
        ANSWER_KEY + "final v,0.10779\nThanks, Ada\nmean,0.102,0.61,0.108\n,,,,,rate:,0.75\n",
        ANSWER_KEY + ",,,,,,\n".repeat(300_000) + "5,,,,,,\n6,,,,,,\n");
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("createDialectVariants")
  void gradesEveryTextDialectAsCorrect(String submission) {
    assertThat(gradeSubmission(submission))
        .isEqualTo(
            new Grade(
                4, 8, 0, 0, BitSet.valueOf(new long[] {0b11110}), List.of(), List.of(), List.of()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0.09637,0.97783 | 0.09673,0.97783 | 2 | V_PROPOSED | OTHER
          0.09637,0.97783 | 0.09,0.97783    | 2 | V_PROPOSED | OTHER
          1,0.10000       | 1,0.2           | 1 | V          | OTHER
          4,0.10779       | 4,0.09637       | 4 | V          | STAYED_AFTER_ACCEPTANCE
          4,0.10779       | 4,-0.10779      | 4 | V          | NO_REFLECTION
          -1.26345        | -0.54871        | 3 | LOG_R      | LOG10
          -1.26345        | -0.12156        | 3 | LOG_R      | NO_PRIOR
          -1.26345        | 0.28268         | 3 | LOG_R      | NOT_LOG_RATIO
          -1.26345        | #VALUE!         | 3 | LOG_R      | SPREADSHEET_ERROR
          0.97783         | "1,250"         | 2 | LOG_R      | UNPARSEABLE
          -1.14623        | -0.49780        | 2 | LOG_U2     | LOG10
          -1.14623        | 1.14623         | 2 | LOG_U2     | DEVIATE
          0.32287         | 0.32288         | 2 | U1         | DEVIATE
          0.32287         | 3.2287          | 2 | U1         | DEVIATE
          -1.44350,yes    | -1.44350,maybe  | 3 | ACCEPT     | UNPARSEABLE
          -1.44350,yes    | -1.44350,yes or no | 3 | ACCEPT  | UNPARSEABLE
          -1.44350,yes    | -1.44350,no     | 3 | ACCEPT     | DECISION
          """)
  void reportsOneFindingForUnpropagatedMistake(
      String originalText,
      String replacementText,
      int iteration,
      WorksheetColumn column,
      MistakeType expectedMistakeType) {
    assertThat(
            gradeSubmission(ANSWER_KEY.replace(originalText, replacementText.replace('/', '\n')))
                .findings())
        .singleElement()
        .extracting(Finding::getIteration, Finding::getColumn, Finding::getMistakeType)
        .containsExactly(iteration, column, expectedMistakeType);
  }

  @ParameterizedTest
  @CsvSource({
    "-0.57888, -0.57895, yes, CORRECT",
    "-0.57888, -0.57895, no, WRONG",
    "-0.57888, -0.57888, no, CORRECT",
    // Rounding moves log(R) below log(u2), so the decision may follow from either the exact or the
    // submitted log(R).
    "-0.579, -0.57895, yes, CORRECT",
    "-0.579, -0.57895, no, CORRECT",
    "-0.579, -0.57750, yes, WRONG"
  })
  void gradesCloseDecisionFromSubmittedValues(
      String logR, String logU2, String decision, Verdict expectedVerdict) {
    String submission =
        "v,u1,v',log(R),log(u2),Accept?\n0.1,0.60454,0.10523,"
            + String.join(",", logR, logU2, decision);
    Grader grader =
        new Grader(HOMEWORK_CONFIG, new Requirements(Optional.empty(), OptionalInt.of(1)));

    assertThat(GraderPropertiesTest.gradeSubmission(submission, grader).getVerdict())
        .isEqualTo(expectedVerdict);
  }

  @ParameterizedTest
  @EnumSource(names = {"SCRIPT", "SPREADSHEET"})
  void rejectsRoundingToTwoDecimalPlaces(SimulatedStudent.RoundingStrategy roundingStrategy) {
    SimulatedStudent student =
        SimulatedStudent.ofFixedStrategy(
            SimulatedStudent.Model.HOMEWORK,
            roundingStrategy,
            SimulatedStudent.NumberStyle.ofFixedPoint(2));
    String submission =
        student.generateSubmission(DeviateGenerator.generate(1, 15), Map.of(), new Random(1)).csv();

    assertThat(CommandResult.runWithInput(submission, "check -").stdout())
        .contains("wrong", "rounded too far")
        .doesNotContain("formula", "window");
  }

  @Test
  void checksCellsAfterMissingRow() {
    String submission =
        ANSWER_KEY.replaceAll("2,0.10523.*\n", "").replace("3,0.09637", "3,0.10523");
    assertThat(gradeSubmission(submission).findings())
        .extracting(Finding::getMistakeType)
        .containsExactly(MistakeType.STAYED_AFTER_ACCEPTANCE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          0.97783  | 0,9       | separate the cells with semicolons
          0.97783  | "0.97783  | never closes
          log(R)   | ratio     | no column with the header log(R) (unrecognized: 'ratio');
          0.20411,no | 0.20411,no/100002,0.1,0.5,0.1,0,-1,yes | at most 100000 rows
          """)
  void reportsWhySubmissionIsUnreadable(
      String originalText, String replacementText, String expectedMessage) {
    assertThatThrownBy(() ->
            gradeSubmission(ANSWER_KEY.replace(originalText, replacementText.replace('/', '\n'))))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(expectedMessage);
  }

  private static Grade gradeSubmission(String submission) {
    return GraderPropertiesTest.gradeSubmission(
        submission, SimulatedStudent.Model.HOMEWORK, DEVIATES);
  }

  @Test
  void rejectsBlankCellInSingleSpaceDelimitedText() {
    assertThatThrownBy(() -> gradeSubmission(ANSWER_KEY.replace(",0.97783", "").replace(',', ' ')))
        .hasMessageStartingWith("line 3: it is unclear which cells are blank");
  }
}
