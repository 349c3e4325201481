package hw5.grading;

import static hw5.CommandResult.runHw5;

import hw5.PropertyRunner;
import hw5.grading.SimulatedStudent.InjectedMistake;
import hw5.grading.SimulatedStudent.Model;
import hw5.grading.SimulatedStudent.NumberStyle;
import hw5.grading.SimulatedStudent.RoundingStrategy;
import hw5.spreadsheet.WorkbookFixtures;
import hw5.worksheet.DeviateGenerator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * One simulated student's work on the homework's model, with its handout and answer key. Each table
 * is a list of rows of cells, and begins with its header row.
 *
 * @param handoutFile the file for {@code --deviates}, which is specified only if {@code
 *     usesHandout}
 */
record SubmissionFixture(
    List<List<String>> work,
    List<List<String>> handout,
    List<List<String>> answerKey,
    int workedRowCount,
    Path handoutFile,
    boolean usesHandout) {
  static final int ITERATION = 0;
  static final int V = 1;
  static final int U1 = 2;
  static final int PROPOSAL = 3;
  static final int LOG_R = 4;
  static final int LOG_U2 = 5;
  static final int DECISION = 6;
  static final int ROW_COUNT = 15;

  /** Generates work that is correct or has up to two mistakes, and is complete or partial. */
  static SubmissionFixture generateSubmission(
      PropertyRunner.Case random, int workedRowCount, Path directory) throws IOException {
    long seed = random.nextInt(1_000_000);
    boolean hasPrefilledRows = random.nextBoolean();
    Map<Integer, InjectedMistake> mistakes = new HashMap<>();
    for (int count = random.nextInt(3); count > 0; count--) {
      mistakes.put(random.nextInt(3, ROW_COUNT), random.chooseOne(InjectedMistake.values()));
    }
    RoundingStrategy strategy = random.chooseOne(RoundingStrategy.values());
    NumberStyle style = NumberStyle.ofFixedPoint(random.chooseOne(4, 5, 5, 6));
    List<List<String>> work =
        parseCsv(
            new SimulatedStudent(Model.HOMEWORK, strategy, strategy, 0, style, Set.of())
                .generateSubmission(DeviateGenerator.generate(seed, ROW_COUNT), mistakes, random)
                .csv());
    String walkCommand = "walk --format csv --seed " + seed;
    String handoutText =
        runHw5(walkCommand + (hasPrefilledRows ? " --reveal 1-2" : " --blank")).requireSuccess();
    List<List<String>> handout = parseCsv(handoutText);
    List<List<String>> rows = new ArrayList<>(List.of(work.getFirst()));
    for (int iteration = 1; iteration <= ROW_COUNT; iteration++) {
      boolean isWorked =
          iteration <= Math.min(workedRowCount, work.size() - 1)
              && !(hasPrefilledRows && iteration <= 2);
      rows.add(new ArrayList<>((isWorked ? work : handout).get(iteration)));
    }
    SubmissionFixture fixture =
        new SubmissionFixture(
            rows,
            handout,
            parseCsv(runHw5(walkCommand).requireSuccess()),
            workedRowCount,
            Files.writeString(directory.resolve("handout.csv"), handoutText),
            random.nextInt(4) > 0);
    random.recordInput("with handout: " + fixture.usesHandout() + "\n" + formatCsv(rows));
    return fixture;
  }

  static List<List<String>> parseCsv(String csv) {
    return csv.lines()
        .<List<String>>map(line -> new ArrayList<>(List.of(line.split(",", -1))))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  static String formatCsv(List<List<String>> rows) {
    return rows.stream().map(row -> String.join(",", row) + "\n").collect(Collectors.joining());
  }

  List<List<String>> copyWork() {
    return parseCsv(formatCsv(work));
  }

  /** Returns the percent of the work in the plain layout, without the guards. */
  String computePlainPercent() throws IOException {
    return gradeTabs(List.of(formatCsv(work)), " --table 1").get(5);
  }

  /** Grades a workbook that has {@code tabs}, and returns its row of the {@code --grades} table. */
  List<String> gradeTabs(List<String> tabs, String options) throws IOException {
    Path workbook =
        Files.write(
            handoutFile.resolveSibling("submission.xlsx"),
            WorkbookFixtures.createXlsx(
                tabs.stream().map(WorkbookFixtures::formatXlsxRows).toArray(String[]::new)));
    return gradeFile(workbook, options);
  }

  /** As {@link #gradeTabs}, for a text file. */
  List<String> gradeText(String text) throws IOException {
    return gradeFile(Files.writeString(handoutFile.resolveSibling("submission.txt"), text), "");
  }

  List<String> gradeFile(Path file, String options) {
    String command = "check --grades --format tsv" + options;
    return (usesHandout
            ? runHw5(command + " --deviates", handoutFile, file)
            : runHw5(command, file))
        .parseRows()
        .getFirst();
  }
}
