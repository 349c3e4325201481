package hw5.grading;

import static hw5.PropertyRunner.checkProperty;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hw5.CommandResult;
import hw5.grading.SimulatedStudent.InjectedMistake;
import hw5.grading.SimulatedStudent.Model;
import hw5.grading.SimulatedStudent.NumberStyle;
import hw5.grading.SimulatedStudent.RoundingStrategy;
import hw5.io.InputFile;
import hw5.mcmc.Deviates;
import hw5.worksheet.DeviateGenerator;
import hw5.worksheet.Handout;
import hw5.worksheet.Requirements;
import hw5.worksheet.parse.WorksheetFile;
import hw5.worksheet.parse.WorksheetFileReader;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Measures the grader's error rates on submissions from {@link SimulatedStudent}. The rates in the
 * manual come from a run with {@code -DsubmissionCount=20000}.
 */
class GraderPropertiesTest {
  private static final int SUBMISSION_COUNT = Integer.getInteger("submissionCount", 2000);

  /** A simulated submission, the mistakes that it contains, and its grade. */
  private record Trial(
      SimulatedStudent student,
      String csv,
      Map<Integer, InjectedMistake> mistakesByIteration,
      Grade grade) {
    /**
     * Generates and grades a submission. Half of the trials are graded against a handout. The
     * others use full-precision deviates, which the submission shows rounded.
     *
     * @param injectedMistakes the mistake to inject at each iteration
     * @param blankProbability the probability that an answer cell is left blank
     */
    static Trial of(
        SimulatedStudent student,
        Map<Integer, InjectedMistake> injectedMistakes,
        double blankProbability,
        Random random) {
      boolean usesHandout =
          random.nextBoolean() || injectedMistakes.containsValue(InjectedMistake.DEVIATE);
      List<Deviates> deviates =
          usesHandout
              ? DeviateGenerator.generate(random.nextLong(), 15)
              : Stream.generate(
                      () -> new Deviates(random.nextDouble(), Math.log(random.nextDouble())))
                  .limit(15)
                  .toList();
      SimulatedStudent.GeneratedSubmission submission =
          student.generateSubmission(deviates, injectedMistakes, random);
      // A blank v means the v of the previous row, so a v that was rounded again is never blanked.
      List<String> lines = submission.csv().lines().toList();
      String csv =
          replaceAnswerCells(
              submission.csv(),
              (columnIndex, cells) -> {
                int iteration = Integer.parseInt(cells.getFirst());
                String[] previousCells = lines.get(iteration - 1).split(",", -1);
                boolean isRoundedAgain =
                    columnIndex == 1
                        && previousCells[6].equals("no")
                        && !previousCells[1].equals(cells.get(1));
                boolean isRetained =
                    student.prefilledIterations().contains(iteration) || isRoundedAgain;
                return !isRetained && random.nextDouble() < blankProbability
                    ? ""
                    : cells.get(columnIndex);
              });
      Map<Integer, InjectedMistake> effectiveMistakes = new HashMap<>(injectedMistakes);
      effectiveMistakes.keySet().retainAll(submission.mistakeIterations());
      return new Trial(
          student,
          csv,
          effectiveMistakes,
          gradeSubmission(csv, student.model(), usesHandout ? deviates : List.of()));
    }

    @Override
    public String toString() {
      return student
          + " "
          + mistakesByIteration
          + "\n"
          + grade.findings().stream()
              .map(finding ->
                  finding.location() + " " + finding.getMistakeType() + " " + finding.derivation())
              .toList()
          + "\n"
          + csv;
    }

    List<Finding> getFindings(int iteration) {
      return grade.findings().stream()
          .filter(finding -> finding.getIteration() == iteration)
          .toList();
    }

    boolean hasUndetectedMistake() {
      return mistakesByIteration.keySet().stream()
          .anyMatch(iteration -> getFindings(iteration).isEmpty());
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.15})
  void acceptsCorrectSubmissions(double blankProbability) {
    List<Trial> trials =
        runTrials(random ->
            Trial.of(SimulatedStudent.createRandom(random), Map.of(), blankProbability, random));

    assertFailureRate(
        "correct submissions, blank probability " + blankProbability,
        trials,
        trial -> trial.grade().getVerdict() == Verdict.WRONG,
        blankProbability == 0 ? 0.001 : 0.002);
  }

  @ParameterizedTest
  @CsvSource({"5, 1", "4, 1", "5, 3", "4, 3"})
  void penalizesEachMistakeOnceAndClassifiesIt(int decimalPlaces, int mistakeCount) {
    List<Trial> trials =
        runTrials(random ->
                createTrialWithMistakes(
                    Model.HOMEWORK, decimalPlaces, mistakeCount, InjectedMistake.values(), random))
            .stream()
            .filter(trial -> trial.mistakesByIteration().size() == mistakeCount)
            .toList();
    String description = mistakeCount + " mistakes at " + decimalPlaces + " decimal places, ";

    assertFailureRate(
        description + "undetected", trials, Trial::hasUndetectedMistake, 0.01 * mistakeCount);
    assertFailureRate(
        description + "penalized twice",
        trials,
        trial -> trial.grade().findings().size() > mistakeCount,
        0.01 * mistakeCount);
    assertFailureRate(
        description + "misclassified",
        trials,
        trial ->
            hasClassification(
                trial,
                (reportedType, expectedType) ->
                    reportedType != expectedType && reportedType != MistakeType.OTHER),
        0.015 * mistakeCount);
    assertFailureRate(
        description + "unclassified",
        trials,
        trial ->
            hasClassification(
                trial,
                (reportedType, expectedType) ->
                    reportedType != expectedType && reportedType == MistakeType.OTHER),
        0.06 * mistakeCount);
  }

  /**
   * With a steep log kernel, the rounding error of v can exceed a small mistake in log(R), so more
   * mistakes are undetected.
   */
  @ParameterizedTest
  @ValueSource(ints = {5, 4})
  void penalizesEachMistakeOnceForRandomModels(int decimalPlaces) {
    List<Trial> trials =
        runTrialsWithEffectiveMistake(random ->
            createTrialWithMistakes(
                Model.createRandom(random), decimalPlaces, 1, InjectedMistake.values(), random));

    assertFailureRate(
        "any model at " + decimalPlaces + " decimal places, undetected",
        trials,
        Trial::hasUndetectedMistake,
        0.05);
    assertFailureRate(
        "any model at " + decimalPlaces + " decimal places, penalized twice",
        trials,
        trial -> trial.grade().findings().size() > 1,
        0.01);
  }

  @ParameterizedTest
  @CsvSource({"5, 0.02", "4, 0.02", "3, 0.7"})
  void detectsSmallestMistakesInLogR(int decimalPlaces, double maxUndetectedRate) {
    InjectedMistake[] typos = {InjectedMistake.TYPO_IN_LOG_R, InjectedMistake.MISCOPIED_KERNEL};
    List<Trial> trials =
        runTrialsWithEffectiveMistake(
            random -> createTrialWithMistakes(Model.HOMEWORK, decimalPlaces, 1, typos, random));

    assertFailureRate(
        "typos at " + decimalPlaces + " decimal places, undetected",
        trials,
        Trial::hasUndetectedMistake,
        maxUndetectedRate);
  }

  @Test
  void scoresMeaninglessSubmissionsAtMost20Percent() {
    List<Trial> trials =
        runTrials(random -> {
          SimulatedStudent student =
              SimulatedStudent.ofFixedStrategy(
                  Model.createRandom(random), RoundingStrategy.SCRIPT, NumberStyle.ofFixedPoint(5));
          List<Deviates> deviates = DeviateGenerator.generate(random.nextLong(), 15);
          String csv =
              createMeaninglessSubmission(
                  student.generateSubmission(deviates, Map.of(), random).csv(), random);
          // The guards withhold some of these scores; this measures the rule without them.
          Grader grader = createGrader(student.model(), deviates);
          Grade grade =
              new SubmissionGrader(grader).gradeCandidate(readFile(csv, grader), 1).grade();
          return new Trial(student, csv, Map.of(), grade);
        });

    assertFailureRate(
        "meaningless submissions above 20%",
        trials, trial -> trial.grade().computePercent() > 20, 0.01);
  }

  /**
   * The student uses one extra site or a different prior rate. No specific mistake type applies,
   * and the score is at least 50%.
   */
  @Test
  void assignsNoSpecificMistakeTypeToWrongModel() {
    checkProperty(
        300,
        random -> {
          boolean hasExtraSite = random.nextBoolean();
          Model wrongModel =
              hasExtraSite ? new Model(33, 2, 100, 0.1, 0.05) : new Model(32, 2, 200, 0.1, 0.05);
          List<Deviates> deviates = DeviateGenerator.generate(random.nextLong(), 15);
          String csv =
              SimulatedStudent.ofFixedStrategy(
                      wrongModel, RoundingStrategy.SPREADSHEET, NumberStyle.ofFixedPoint(5))
                  .generateSubmission(deviates, Map.of(), random)
                  .csv();

          Grade grade = gradeSubmission(random.recordInput(csv), Model.HOMEWORK, deviates);

          assertThat(grade.findings())
              .extracting(Finding::getMistakeType)
              .containsOnly(
                  2 * grade.incorrectPoints() > 15 ? MistakeType.FORMULA : MistakeType.OTHER);
          assertThat(grade.computePercent()).isBetween(50.0, hasExtraSite ? 90 : 60.0);
        });
  }

  /** A log(R) near 0 is correct in any base, so those walks are skipped. */
  @Test
  void scoresBase10LogsInEveryRowAt50Percent() {
    checkProperty(
        300,
        random -> {
          List<Deviates> deviates = DeviateGenerator.generate(random.nextLong(), 15);
          String csv =
              replaceAnswerCells(
                  SimulatedStudent.ofFixedStrategy(
                          Model.HOMEWORK, RoundingStrategy.SCRIPT, NumberStyle.ofFixedPoint(5))
                      .generateSubmission(deviates, Map.of(), random)
                      .csv(),
                  (columnIndex, cells) ->
                      columnIndex == 4
                          ? String.format(
                              Locale.ROOT, "%.5f", Double.parseDouble(cells.get(4)) / Math.log(10))
                          : cells.get(columnIndex));

          if (csv.lines()
              .skip(1)
              .allMatch(line -> Math.abs(Double.parseDouble(line.split(",", -1)[4])) > 0.05)) {
            Grader grader = createGrader(Model.HOMEWORK, deviates);
            Grade grade =
                new SubmissionGrader(grader)
                    .gradeCandidate(readFile(random.recordInput(csv), grader), 1)
                    .grade();
            assertThat(grade.computePercent()).isEqualTo(50);
          }
        });
  }

  @Test
  void printsFeedbackOrOneErrorLineForCorruptedSubmission() {
    checkProperty(
        3000,
        random -> {
          String separator =
              SimulatedStudent.chooseOne(new String[] {",", ";", "\t", "   "}, random);
          SimulatedStudent student =
              SimulatedStudent.ofFixedStrategy(
                  Model.HOMEWORK,
                  RoundingStrategy.SCRIPT,
                  NumberStyle.createRandom(random, Model.HOMEWORK));
          StringBuilder submission =
              new StringBuilder(
                  student
                      .generateSubmission(
                          DeviateGenerator.generate(random.nextLong(), 8), Map.of(), random)
                      .csv()
                      .replace(",", separator));
          String[] corruptions = {
            "", "-", ",", "\"", "\n", " ", "e300", "e-300", "9", ",inf,", ",-inf,", ",0,", ",,",
            ",1e308,", ",#NUM!,", "x"
          };
          for (int remainingEditCount = random.nextInt(1, 6);
              remainingEditCount > 0;
              remainingEditCount--) {
            int offset = random.nextInt(submission.length());
            submission.replace(
                offset,
                offset + random.nextInt(9),
                SimulatedStudent.chooseOne(corruptions, random));
          }

          CommandResult feedbackResult =
              CommandResult.runWithInput(random.recordInput(submission.toString()), "check -");
          List<String> gradeRow =
              CommandResult.runWithInput(
                      submission.toString(), "check --grades --format tsv --steps 8 -")
                  .parseRows()
                  .get(0);

          assertThat(feedbackResult.stdout())
              .doesNotContain("NaN")
              .doesNotContainPattern("v'?: wrote .*, should be -");
          assertThat(feedbackResult.stderr().lines())
              .hasSize(feedbackResult.exitStatus() / 2)
              .allMatch(line -> line.contains("; "));
          assertThat(gradeRow.get(5).equals("100.0")).isEqualTo(gradeRow.get(1).equals("correct"));
        });
  }

  /**
   * Overwrites the answer cells with a constant, the first row's values, or the values of an
   * adjacent column.
   */
  private static String createMeaninglessSubmission(String csv, Random random) {
    List<String> firstRowCells =
        List.of(csv.lines().skip(1).findFirst().orElseThrow().split(",", -1));
    String constant =
        SimulatedStudent.chooseOne(new String[] {"0", "1", "-1", "0.1", "0.05", "-0.5"}, random);
    String decision = random.nextBoolean() ? "yes" : "no";
    return switch (random.nextInt(5)) {
      case 0 ->
          replaceAnswerCells(csv, (columnIndex, cells) -> columnIndex == 6 ? decision : constant);
      case 1 -> replaceAnswerCells(csv, (columnIndex, cells) -> firstRowCells.get(columnIndex));
      case 2 ->
          replaceAnswerCells(
              csv,
              (columnIndex, cells) ->
                  columnIndex == 6 ? decision : cells.get(columnIndex == 4 ? 5 : 2));
      case 3 ->
          replaceAnswerCells(
              csv,
              (columnIndex, cells) ->
                  columnIndex == 6 ? "yes" : columnIndex == 4 ? "0" : firstRowCells.get(1));
      default ->
          replaceAnswerCells(
              csv,
              (columnIndex, cells) ->
                  columnIndex == 6 ? decision : columnIndex == 4 ? constant : "");
    };
  }

  /**
   * Replaces each v, v', log(R) and decision cell with {@code cellFunction(columnIndex, rowCells)}.
   */
  private static String replaceAnswerCells(
      String csv, BiFunction<Integer, List<String>, String> cellFunction) {
    List<String> lines = new ArrayList<>(csv.lines().toList());
    for (int iteration = 1; iteration < lines.size(); iteration++) {
      List<String> originalCells = List.of(lines.get(iteration).split(",", -1));
      List<String> cells = new ArrayList<>(originalCells);
      List.of(1, 3, 4, 6)
          .forEach(columnIndex ->
              cells.set(columnIndex, cellFunction.apply(columnIndex, originalCells)));
      lines.set(iteration, String.join(",", cells));
    }
    return String.join("\n", lines);
  }

  private static Trial createTrialWithMistakes(
      Model model,
      int decimalPlaces,
      int mistakeCount,
      InjectedMistake[] candidateMistakes,
      Random random) {
    Map<Integer, InjectedMistake> injectedMistakes = new HashMap<>();
    while (injectedMistakes.size() < mistakeCount) {
      injectedMistakes.put(
          random.nextInt(1, 16), SimulatedStudent.chooseOne(candidateMistakes, random));
    }
    return Trial.of(
        SimulatedStudent.ofFixedStrategy(
            model,
            SimulatedStudent.chooseOne(RoundingStrategy.values(), random),
            NumberStyle.ofFixedPoint(decimalPlaces)),
        injectedMistakes,
        0,
        random);
  }

  private static boolean hasClassification(
      Trial trial, BiPredicate<MistakeType, MistakeType> predicate) {
    return trial.mistakesByIteration().entrySet().stream()
        .anyMatch(mistake ->
            trial.getFindings(mistake.getKey()).stream()
                .anyMatch(finding ->
                    predicate.test(finding.getMistakeType(), mistake.getValue().expectedType)));
  }

  private static List<Trial> runTrialsWithEffectiveMistake(Function<Random, Trial> trialFactory) {
    return runTrials(trialFactory).stream()
        .filter(completedTrial -> !completedTrial.mistakesByIteration().isEmpty())
        .toList();
  }

  private static List<Trial> runTrials(Function<Random, Trial> trialFactory) {
    return new SplittableRandom(1)
        .longs(SUBMISSION_COUNT)
        .mapToObj(Random::new)
        .map(trialFactory)
        .toList();
  }

  private static void assertFailureRate(
      String description, List<Trial> trials, Predicate<Trial> isFailure, double maxFailureRate) {
    List<Trial> failedTrials = trials.stream().filter(isFailure).toList();
    System.out.println(description + ": " + failedTrials.size() + " of " + trials.size());
    assertThat(trials).hasSizeGreaterThan(SUBMISSION_COUNT / 4);
    assertThat(failedTrials.size())
        .as(() -> description + ", such as " + failedTrials.get(0))
        .isLessThanOrEqualTo((int) (maxFailureRate * trials.size()));
  }

  /** Throws if a guard fires, so every test that calls this also verifies that none does. */
  static Grade gradeSubmission(String submission, Model model, List<Deviates> handoutDeviates) {
    return gradeSubmission(submission, createGrader(model, handoutDeviates));
  }

  static Grade gradeSubmission(String submission, Grader grader) {
    return new SubmissionGrader(grader).gradeSubmission(readFile(submission, grader)).grade();
  }

  private static Grader createGrader(Model model, List<Deviates> handoutDeviates) {
    Optional<Handout> handout =
        handoutDeviates.isEmpty()
            ? Optional.empty()
            : Optional.of(new Handout(handoutDeviates, Map.of()));
    return new Grader(model.createSamplerConfig(), new Requirements(handout, OptionalInt.empty()));
  }

  private static WorksheetFile readFile(String submission, Grader grader) {
    return WorksheetFileReader.read(
        InputFile.read(new ByteArrayInputStream(submission.getBytes(UTF_8)), 50),
        grader.requirements().getRequiredColumns());
  }
}
