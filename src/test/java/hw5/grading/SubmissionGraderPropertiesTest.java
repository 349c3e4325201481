package hw5.grading;

import static hw5.PropertyRunner.checkProperty;
import static hw5.grading.SubmissionFixture.DECISION;
import static hw5.grading.SubmissionFixture.ITERATION;
import static hw5.grading.SubmissionFixture.LOG_R;
import static hw5.grading.SubmissionFixture.LOG_U2;
import static hw5.grading.SubmissionFixture.PROPOSAL;
import static hw5.grading.SubmissionFixture.ROW_COUNT;
import static hw5.grading.SubmissionFixture.U1;
import static hw5.grading.SubmissionFixture.V;
import static hw5.grading.SubmissionFixture.formatCsv;
import static org.assertj.core.api.Assertions.assertThat;

import hw5.PropertyRunner;
import hw5.grading.SimulatedStudent.Model;
import hw5.spreadsheet.WorkbookFixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Measures how often a layout changes a score. The expected score is that of the same work in the
 * plain layout. The rates in the manual come from a run with {@code -DsubmissionCount=5000}.
 */
class SubmissionGraderPropertiesTest {
  private static final int SUBMISSION_COUNT = Integer.getInteger("submissionCount", 500);

  @TempDir Path temporaryDirectory;
  private final List<String> wrongScores = new ArrayList<>();
  private final List<String> withheldScores = new ArrayList<>();

  /** The exceptions are work whose own next v contradicts its decisions, or cannot show them. */
  @Test
  void gradesSupportedConventionsLikePlainLayout() {
    checkProperty(
        SUBMISSION_COUNT,
        random -> {
          SubmissionFixture submission = generateSubmission(random, 8);
          compareWithPlainLayout(
              "", submission, SupportedConventions.generateTabs(submission, random));
        });

    assertRate("supported conventions, wrong score", wrongScores, 0.01);
    assertRate("supported conventions, no score", withheldScores, 0.025);
  }

  @Test
  void gradesUnsupportedLayoutsLikePlainLayoutOrNotAtAll() {
    checkProperty(
        SUBMISSION_COUNT,
        random -> {
          SubmissionFixture submission = generateSubmission(random, 8);
          UnsupportedLayout layout = random.chooseOne(UnsupportedLayout.values());
          compareWithPlainLayout(layout.name(), submission, layout.generateTabs(submission));
        });

    assertRate("unsupported layouts, wrong score", wrongScores, 0.01);
  }

  @Test
  void gradesUnfinishedWorkBesideScratchWork() {
    checkProperty(
        SUBMISSION_COUNT,
        random -> {
          SubmissionFixture submission =
              SubmissionFixture.generateSubmission(
                  random, random.nextInt(ROW_COUNT), temporaryDirectory);
          compareWithPlainLayout("", submission, addScratchWork(submission, random));
        });

    assertRate("scratch work, wrong score", wrongScores, 0);
    assertRate("scratch work, no score", withheldScores, 0.005);
  }

  @Test
  void rejectsIncorrectWorkBesideAnswerKey() {
    checkProperty(
        SUBMISSION_COUNT / 2,
        random -> {
          SubmissionFixture submission = generateSubmission(random, 3);
          String work = formatCsv(submission.work());
          String answerKey = formatCsv(submission.answerKey());
          if (submission.gradeTabs(List.of(work), "").get(1).equals("wrong")) {
            String answerKeyRows = answerKey.substring(answerKey.indexOf('\n'));
            List<String> tabs =
                random.chooseOne(
                    List.of(work, answerKey),
                    List.of(answerKey, work),
                    List.of(answerKey + work),
                    List.of(work + answerKeyRows),
                    List.of(answerKey + work.substring(work.indexOf('\n') + 1)));

            assertThat(submission.gradeTabs(random.recordInput(tabs), "").get(1))
                .isEqualTo("unreadable");
          }
        });
  }

  /** Some steps are repeated below the table, with log(R) unchanged or incorrect. */
  @Test
  void neverPrefersRepeatedRows() {
    checkProperty(
        SUBMISSION_COUNT / 2,
        random -> {
          SubmissionFixture submission = generateSubmission(random, 8);
          List<List<String>> rows = submission.copyWork();
          boolean isEqual = random.nextBoolean();
          int firstIteration = random.nextInt(1, 8);
          for (List<String> row :
              submission
                  .copyWork()
                  .subList(firstIteration, random.nextInt(firstIteration, 9) + 1)) {
            row.set(LOG_R, isEqual ? row.get(LOG_R) : "5" + row.get(LOG_R).replace("-", ""));
            rows.add(row);
          }

          List<String> expected = submission.gradeTabs(List.of(formatCsv(submission.work())), "");
          List<String> actual =
              submission.gradeTabs(List.of(random.recordInput(formatCsv(rows))), "");

          assertThat(actual.get(5)).isIn(expected.get(5), isEqual ? expected.get(5) : "");
        });
  }

  /** A step has an incorrect attempt, and below it the work with any of its other cells omitted. */
  @Test
  void gradesCorrectionDirectlyBelowAttempt() {
    checkProperty(
        SUBMISSION_COUNT / 2,
        random -> {
          SubmissionFixture submission = generateSubmission(random, 8);
          int iteration = random.nextInt(3, 9);
          List<List<String>> rows = submission.copyWork();
          List<String> correction = new ArrayList<>(rows.get(iteration));
          rows.get(iteration).set(LOG_R, "9.12345");
          correction.set(ITERATION, random.chooseOne("", "redo", String.valueOf(iteration)));
          for (int columnIndex : List.of(V, U1, LOG_U2)) {
            correction.set(columnIndex, random.chooseOne("", correction.get(columnIndex)));
          }
          rows.add(iteration + 1, correction);

          assertThat(submission.gradeText(random.recordInput(formatCsv(rows))).get(5))
              .isEqualTo(submission.gradeText(formatCsv(submission.work())).get(5));
        });
  }

  /** Prints the work as R and Python packages do, with row names and a line below the headers. */
  @Test
  void gradesPrintedTablesLikePlainLayoutUnlessAbbreviated() {
    checkProperty(
        SUBMISSION_COUNT / 5,
        random -> {
          SubmissionFixture submission =
              SubmissionFixture.generateSubmission(random, ROW_COUNT, temporaryDirectory);
          List<String> lines = new ArrayList<>();
          for (List<String> row : submission.work()) {
            String rowName = lines.isEmpty() ? "" : lines.size() + ":";
            lines.add(
                "%3s".formatted(rowName)
                    + row.stream().map("%12s"::formatted).collect(Collectors.joining()));
          }
          lines.add(
              1,
              "   "
                  + "%12s"
                      .formatted(random.chooseOne("<dbl>", "<num>", "----------", "====="))
                      .repeat(7));
          boolean isAbbreviated = random.nextBoolean();
          if (isAbbreviated && random.nextBoolean()) {
            lines.subList(7, 12).clear();
            lines.add(7, "---");
          } else if (isAbbreviated) {
            lines.subList(12, lines.size()).clear();
            lines.add("# i 5 more rows");
          }

          String percent =
              submission.gradeText(random.recordInput(String.join("\n", lines))).get(5);

          assertThat(percent)
              .isEqualTo(
                  isAbbreviated ? "" : submission.gradeText(formatCsv(submission.work())).get(5));
        });
  }

  /** The cells of one step, except log(R), are merged with those of a remark below it. */
  @Test
  void neverReadsRemarkBelowMergedStep() {
    checkProperty(
        SUBMISSION_COUNT / 5,
        random -> {
          SubmissionFixture submission = generateSubmission(random, 8);
          int iteration = random.nextInt(3, 9);
          List<List<String>> rows = submission.copyWork();
          rows.add(
              iteration + 1, List.of("", "", "", "", random.chooseOne("uphill", "R = 0.69938")));
          List<String> ranges =
              Stream.of("A", "B", "C", "D", "F", "G")
                  .map(column -> column + (iteration + 1) + ":" + column + (iteration + 2))
                  .toList();
          Path workbook =
              Files.write(
                  temporaryDirectory.resolve("merged.xlsx"),
                  WorkbookFixtures.createMergedXlsx(
                      WorkbookFixtures.formatXlsxRows(random.recordInput(formatCsv(rows))),
                      ranges));

          assertThat(submission.gradeFile(workbook, "").get(5))
              .isIn(submission.computePlainPercent(), "");
        });
  }

  @Test
  void givesNoCreditForPlaceholderDecisions() {
    checkProperty(
        SUBMISSION_COUNT / 5,
        random -> {
          SubmissionFixture submission = generateSubmission(random, 8);
          String placeholder = random.chooseOne("TBD", "todo", "y/n?", "...");
          String work =
              formatCsv(submission.work()).replaceAll(",(yes|no)\n", "," + placeholder + "\n");

          assertThat(submission.gradeText(random.recordInput(work)).get(1)).isEqualTo("unreadable");
        });
  }

  @Test
  void givesNoScoreToScriptThatNamesColumns() {
    checkProperty(
        SUBMISSION_COUNT / 5,
        random -> {
          List<String> lines =
              new ArrayList<>(
                  List.of(
                      "d.loc[i,['v','u1','v_proposed','log_R','log_u2','accept']]=[v,u,p,R,l,a]",
                      "names(d) <- c(\"iteration\", \"v\", \"u1\", \"v_proposed\", \"log_R\", \"log_u2\", \"accept\")",
                      "print('v', 'u1', 'proposal', 'log(R)', 'log(u2)', 'accept')",
                      "v = 0.1",
                      "# columns: iteration, v, u1, v_proposed, log_R, log_u2, accept",
                      "v, w, n = 0.1, 0.05, 15",
                      "plt.axis([0, 0.2, -60, -50])",
                      "for i in range(1, 16):",
                      "p = abs(v - 0.025 + u1[i] * 0.05)",
                      "print(i, round(v, 5), round(p, 5))"));
          Collections.shuffle(lines, random);

          assertThat(
                  generateSubmission(random, 8)
                      .gradeText(random.recordInput(String.join("\n", lines)))
                      .get(1))
              .isEqualTo("unreadable");
        });
  }

  private SubmissionFixture generateSubmission(PropertyRunner.Case random, int minWorkedRowCount)
      throws IOException {
    int workedRowCount =
        random.chooseOne(ROW_COUNT, ROW_COUNT, random.nextInt(minWorkedRowCount, ROW_COUNT));
    return SubmissionFixture.generateSubmission(random, workedRowCount, temporaryDirectory);
  }

  /**
   * Adds log kernel columns, a column of next values, and a list of log kernels, each at random.
   */
  private static List<String> addScratchWork(
      SubmissionFixture submission, PropertyRunner.Case random) {
    Model model = Model.HOMEWORK;
    List<List<String>> rows = submission.copyWork();
    boolean hasKernelColumns = random.nextBoolean();
    boolean hasNextColumn = random.nextBoolean();
    rows.getFirst().addAll(List.of("next v", "kernel v", "likelihood v'", "prior v'", "kernel v'"));
    List<Double> listedVs = new ArrayList<>();
    for (List<String> row : rows.subList(1, rows.size())) {
      if (!row.get(LOG_R).isEmpty()) {
        double proposedV = Math.abs(Double.parseDouble(row.get(PROPOSAL)));
        listedVs.add(proposedV);
        row.add(hasNextColumn ? row.get(row.get(DECISION).equals("yes") ? PROPOSAL : V) : "");
        if (hasKernelColumns) {
          row.add(formatNumber(model.computeLogKernel(Double.parseDouble(row.get(V)))));
          row.add(formatNumber(model.computeLogLikelihood(proposedV)));
          row.add(formatNumber(model.computeLogPrior(proposedV)));
          row.add(formatNumber(model.computeLogKernel(proposedV)));
        }
      }
    }
    if (random.nextBoolean()) {
      double spacing = random.chooseOne(0.01, 0.005, 0.002);
      listedVs = new ArrayList<>();
      for (int multiple = 1; multiple <= 30; multiple++) {
        listedVs.add(multiple * spacing);
      }
    }
    StringBuilder list = new StringBuilder("v,log likelihood,log prior,log kernel\n");
    for (double v : listedVs) {
      list.append(
          String.join(
              ",",
              formatNumber(v),
              formatNumber(model.computeLogLikelihood(v)),
              formatNumber(model.computeLogPrior(v)),
              formatNumber(model.computeLogKernel(v)) + "\n"));
    }
    return random.chooseOne(
        List.of(formatCsv(rows)),
        List.of(formatCsv(rows), list.toString()),
        List.of(formatCsv(rows) + "\n" + list));
  }

  private static String formatNumber(double value) {
    return String.format(Locale.ROOT, "%.5f", value);
  }

  private void compareWithPlainLayout(String label, SubmissionFixture submission, List<String> tabs)
      throws IOException {
    String expectedPercent = submission.computePlainPercent();
    List<String> gradeRow = submission.gradeTabs(tabs, "");
    String description =
        "%s expected %s, got %s, with handout: %s\n%s"
            .formatted(
                label,
                expectedPercent,
                gradeRow.subList(1, 7),
                submission.usesHandout(),
                String.join("\n", tabs));
    if (gradeRow.get(1).equals("unreadable")) {
      withheldScores.add(description);
    } else if (!gradeRow.get(5).equals(expectedPercent)) {
      wrongScores.add(description);
    }
  }

  private static void assertRate(String description, List<String> failures, double maxRate) {
    System.out.println(description + ": " + failures.size() + " of " + SUBMISSION_COUNT);
    assertThat(failures)
        .as(description)
        .hasSizeLessThanOrEqualTo((int) (maxRate * SUBMISSION_COUNT));
  }
}
