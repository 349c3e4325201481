package hw5.grading;

import static hw5.grading.SubmissionFixture.DECISION;
import static hw5.grading.SubmissionFixture.ITERATION;
import static hw5.grading.SubmissionFixture.LOG_R;
import static hw5.grading.SubmissionFixture.LOG_U2;
import static hw5.grading.SubmissionFixture.PROPOSAL;
import static hw5.grading.SubmissionFixture.U1;
import static hw5.grading.SubmissionFixture.V;
import static hw5.grading.SubmissionFixture.formatCsv;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Ways to put work where the parser cannot find it, or to change the meaning of a column. */
enum UnsupportedLayout {
  NO_HEADER,
  TRANSPOSED,
  SENTENCES,
  UNKNOWN_HEADERS,
  SECOND_HALF_WITHOUT_HEADER,
  SECOND_HALF_AS_SENTENCES,
  SECOND_HALF_UNNUMBERED,
  UNKNOWN_HEADERS_BESIDE_HANDOUT,
  TWO_ROWS_PER_STEP,
  LOG_R_IN_UNKNOWN_COLUMN,
  DECISION_IN_UNKNOWN_COLUMN,
  V_AFTER_STEP,
  NEXT_V_AS_PROPOSAL,
  DISPLACEMENT_AS_PROPOSAL,
  V_AND_PROPOSAL_SWAPPED,
  EDGE_LENGTHS_IN_PERCENT,
  DECISIONS_INVERTED,
  U2_AS_LOG_U2,
  LOG_R_AND_LOG_U2_SWAPPED,
  EXAMPLE_LABEL_ON_STEP,
  MINUS_SIGNS_MISENCODED,
  DECISIONS_MISENCODED,
  SETTINGS_IN_NOTE;

  private static final int SPLIT_INDEX = 7;

  /** Returns the tabs of a workbook that holds the work of {@code submission} in this layout. */
  List<String> generateTabs(SubmissionFixture submission) {
    List<List<String>> rows = submission.copyWork();
    List<List<String>> steps = rows.subList(1, rows.size());
    List<List<String>> laterSteps = rows.subList(SPLIT_INDEX, rows.size());
    String handout = formatCsv(submission.handout());
    String firstHalf = formatCsv(rows.subList(0, SPLIT_INDEX));
    String unknownHeaders = "n,here,r1,there,gain,r2,go?\n";
    return switch (this) {
      case NO_HEADER -> List.of(handout, formatCsv(steps));
      case TRANSPOSED -> List.of(handout, formatCsv(transposeRows(rows)));
      case SENTENCES -> List.of(handout + "\n" + formatSentences(steps));
      case UNKNOWN_HEADERS -> List.of(handout, unknownHeaders + formatCsv(steps));
      case SECOND_HALF_WITHOUT_HEADER -> List.of(firstHalf, formatCsv(laterSteps));
      case SECOND_HALF_AS_SENTENCES -> List.of(firstHalf, formatSentences(laterSteps));
      case SECOND_HALF_UNNUMBERED ->
          List.of(
              firstHalf,
              (formatCsv(rows.subList(0, 1)) + formatCsv(laterSteps))
                  .replaceAll("(?m)^[^,\n]*,", ""));
      case UNKNOWN_HEADERS_BESIDE_HANDOUT ->
          List.of(
              formatCsv(
                  SupportedConventions.joinSideBySide(
                      submission.handout(),
                      SubmissionFixture.parseCsv(unknownHeaders + formatCsv(steps)))));
      case TWO_ROWS_PER_STEP ->
          List.of(
              formatCsv(rows.subList(0, 1))
                  + formatCsv(steps).replaceAll("(?m)^((?:[^,\n]*,){3})", "$1\n,,,"));
      case LOG_R_IN_UNKNOWN_COLUMN -> moveColumn(rows, LOG_R);
      case DECISION_IN_UNKNOWN_COLUMN -> moveColumn(rows, DECISION);
      case V_AFTER_STEP -> replaceSteps(rows, row -> row.set(V, getNextV(row)));
      case NEXT_V_AS_PROPOSAL -> replaceSteps(rows, row -> row.set(PROPOSAL, getNextV(row)));
      case DISPLACEMENT_AS_PROPOSAL ->
          replaceSteps(
              rows,
              row ->
                  row.set(
                      PROPOSAL, parseCell(row, PROPOSAL).subtract(parseCell(row, V)).toString()));
      case V_AND_PROPOSAL_SWAPPED -> replaceSteps(rows, row -> Collections.swap(row, V, PROPOSAL));
      case EDGE_LENGTHS_IN_PERCENT ->
          replaceSteps(
              rows,
              row ->
                  IntStream.of(V, PROPOSAL)
                      .forEach(i -> row.set(i, parseCell(row, i).movePointRight(2).toString())));
      case DECISIONS_INVERTED ->
          replaceSteps(
              rows, row -> row.set(DECISION, row.get(DECISION).equals("no") ? "yes" : "no"));
      case U2_AS_LOG_U2 ->
          replaceSteps(
              rows,
              row ->
                  row.set(LOG_U2, String.valueOf(Math.exp(parseCell(row, LOG_U2).doubleValue()))));
      case LOG_R_AND_LOG_U2_SWAPPED ->
          replaceSteps(rows, row -> Collections.swap(row, LOG_R, LOG_U2));
      case EXAMPLE_LABEL_ON_STEP -> List.of(formatCsv(rows).replace("\n5,", "\ne.g. 5,"));
      case MINUS_SIGNS_MISENCODED ->
          replaceSteps(rows, row -> row.set(LOG_R, row.get(LOG_R).replace("-1.", "?1.")));
      case DECISIONS_MISENCODED ->
          replaceSteps(rows, row -> row.set(DECISION, row.get(DECISION).replace("no", "?")));
      case SETTINGS_IN_NOTE -> {
        rows.get(0).add("notes");
        rows.get(1).add("window=0.025");
        yield List.of(formatCsv(rows));
      }
    };
  }

  private static List<String> replaceSteps(List<List<String>> rows, Consumer<List<String>> edit) {
    rows.stream().skip(1).filter(row -> !row.get(LOG_R).isEmpty()).forEach(edit);
    return List.of(formatCsv(rows));
  }

  private static List<String> moveColumn(List<List<String>> rows, int columnIndex) {
    rows.getFirst().add("mine");
    return replaceSteps(rows, row -> row.add(row.set(columnIndex, "")));
  }

  private static BigDecimal parseCell(List<String> row, int columnIndex) {
    return new BigDecimal(row.get(columnIndex));
  }

  private static String getNextV(List<String> row) {
    return row.get(row.get(DECISION).equals("yes") ? PROPOSAL : V);
  }

  private static List<List<String>> transposeRows(List<List<String>> rows) {
    List<List<String>> columns = new ArrayList<>();
    for (int columnIndex : List.of(ITERATION, V, U1, PROPOSAL, LOG_R, LOG_U2, DECISION)) {
      columns.add(rows.stream().map(row -> row.get(columnIndex)).toList());
    }
    return columns;
  }

  private static String formatSentences(List<List<String>> steps) {
    return steps.stream()
        .filter(row -> !row.get(LOG_R).isEmpty())
        .map(row ->
            "In step %s I went from %s to %s and got %s so %s.\n"
                .formatted(
                    row.get(ITERATION),
                    row.get(V),
                    row.get(PROPOSAL),
                    row.get(LOG_R),
                    row.get(DECISION)))
        .collect(Collectors.joining());
  }
}
