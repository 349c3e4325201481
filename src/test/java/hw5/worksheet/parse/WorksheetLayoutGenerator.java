package hw5.worksheet.parse;

import hw5.PropertyRunner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Applies a random combination of students' layout conventions to the rows of one submission. */
final class WorksheetLayoutGenerator {
  static final String HEADER_LINE = "iteration,v,u1,v',log(R),log(u2),Accept?";
  static final int ITERATION_INDEX = 0;
  static final int V_INDEX = 1;
  static final int U1_INDEX = 2;
  static final int PROPOSAL_INDEX = 3;
  static final int LOG_R_INDEX = 4;
  static final int LOG_U2_INDEX = 5;
  static final int DECISION_INDEX = 6;

  private final PropertyRunner.Case random;
  private final boolean usesHandout;
  private final List<String> headers = splitCells(HEADER_LINE);
  private final List<List<String>> rows = new ArrayList<>();
  private final List<List<String>> answerKeyRows;
  private final String handout;
  private boolean hasIterationColumn = true;

  /**
   * Creates a generator for one submission.
   *
   * @param usesHandout whether the submission will be graded with {@code --deviates}
   */
  WorksheetLayoutGenerator(
      List<List<String>> submissionRows,
      String answerKey,
      String handout,
      boolean usesHandout,
      PropertyRunner.Case random) {
    submissionRows.forEach(row -> rows.add(new ArrayList<>(row)));
    this.answerKeyRows = parseDataRows(answerKey);
    this.handout = handout;
    this.usesHandout = usesHandout;
    this.random = random;
  }

  static List<List<String>> parseDataRows(String csv) {
    return csv.lines().skip(1).map(WorksheetLayoutGenerator::splitCells).toList();
  }

  static String formatCsv(List<List<String>> rows) {
    return rows.stream().map(row -> String.join(",", row) + "\n").collect(Collectors.joining());
  }

  /**
   * Returns the tabs of a workbook, in the CSV form that {@code WorkbookFixtures.formatXlsxRows}
   * accepts.
   */
  List<String> generateTabs() {
    chooseCellNotation();
    chooseHeaders();
    addExtraColumns();
    chooseRowOrder();
    chooseIterationLabels();
    addNonStepRows();
    List<List<String>> tableRows = new ArrayList<>(rows);
    tableRows.addFirst(headers);
    if (!hasIterationColumn) {
      tableRows.replaceAll(line -> line.subList(1, line.size()));
    }
    return splitIntoTabs(tableRows);
  }

  private void chooseCellNotation() {
    if (shouldApplyVariation()) {
      String ditto = random.chooseOne("", "\"", "same", "〃");
      for (int i = rows.size() - 1; i > 0; i--) {
        List<String> previousRow = rows.get(i - 1);
        List<String> row = rows.get(i);
        if (previousRow.get(DECISION_INDEX).equals("no")
            && previousRow.get(V_INDEX).equals(row.get(V_INDEX))
            && isAttempted(row)) {
          row.set(V_INDEX, ditto);
        }
      }
    }
    if (shouldApplyVariation()) {
      String[] decisionLabels =
          random
              .chooseOne("✅ ❌", "✓ X", "accept don't accept", "TRUE FALSE", "1 0", "A R")
              .split(" ", 2);
      transformColumn(DECISION_INDEX, cell -> decisionLabels[cell.equals("yes") ? 0 : 1]);
    } else if (shouldApplyVariation()) {
      headers.set(DECISION_INDEX, random.chooseOne("Reject?", "log(u2) > log(R)?"));
      transformColumn(
          DECISION_INDEX, cell -> cell.equals("yes") ? random.chooseOne("no", "accept") : "yes");
    } else if (shouldApplyVariation()) {
      headers.set(DECISION_INDEX, random.chooseOne("Y/N", "keep?", "Accept or reject?"));
      rows.stream()
          .filter(row -> row.get(V_INDEX).isEmpty() && !isAttempted(row))
          .forEach(row -> row.set(DECISION_INDEX, "FALSE"));
    }
    if (shouldApplyVariation()) {
      String prefix = random.chooseOne("-57.1 - (-57.5) = ", "log(R) = ", "\u202a");
      transformColumn(LOG_R_INDEX, cell -> prefix + cell);
    }
    if (shouldApplyVariation()) {
      transformColumn(
          PROPOSAL_INDEX,
          cell -> random.chooseOne("v' = ", "\u200e") + cell + random.chooseOne("", "\u202c"));
    }
  }

  private void chooseHeaders() {
    if (shouldApplyVariation()) {
      headers.set(ITERATION_INDEX, random.chooseOne("#", "Step", "No."));
      headers.set(V_INDEX, random.chooseOne("ν", "current v", "V"));
      headers.set(PROPOSAL_INDEX, random.chooseOne("ν′", "v_prop", "vprop", "v' (from u1)"));
    }
  }

  private void addExtraColumns() {
    // Beside unfinished work, a column of correct values would be unread work.
    if (shouldApplyVariation() && rows.stream().allMatch(WorksheetLayoutGenerator::isAttempted)) {
      int columnIndex = random.chooseOne(V_INDEX, LOG_R_INDEX);
      headers.add("correct " + splitCells(HEADER_LINE).get(columnIndex));
      IntStream.range(0, rows.size())
          .forEach(i -> rows.get(i).add(answerKeyRows.get(i).get(columnIndex)));
    }
    if (shouldApplyVariation()) {
      headers.add(random.chooseOne("reflected?", "notes", "log kernel"));
      rows.forEach(row -> row.add(random.chooseOne("0", "1", "no", "")));
    }
  }

  private void chooseRowOrder() {
    hasIterationColumn = !shouldApplyVariation();
    if (usesHandout && shouldApplyVariation()) {
      rows.removeIf(row -> List.of("1", "2", "8").contains(row.get(ITERATION_INDEX)));
    }
    if (shouldApplyVariation()) {
      rows.removeIf(row -> !isAttempted(row) && usesHandout);
    }
    if (shouldApplyVariation() && (usesHandout || hasIterationColumn)) {
      Collections.shuffle(rows, random);
    } else if (shouldApplyVariation() && !rows.isEmpty()) {
      int rowIndex = random.nextInt(rows.size());
      List<String> firstAttempt = new ArrayList<>(rows.get(rowIndex));
      firstAttempt.set(PROPOSAL_INDEX, isAttempted(firstAttempt) ? "0.12345" : "");
      if (isAttempted(firstAttempt)) {
        rows.add(rowIndex, firstAttempt);
      }
    }
  }

  private void chooseIterationLabels() {
    if (shouldApplyVariation()) {
      int offset = random.chooseOne(-1, 1, 6);
      transformColumn(ITERATION_INDEX, number -> String.valueOf(Integer.parseInt(number) + offset));
    } else if (shouldApplyVariation() && hasIterationColumn) {
      rows.addFirst(
          splitCells(random.chooseOne("0,0.1,,0.1,,,", "e.g.,0.1,0.75,0.1125,-1.39196,-0.5,no")));
    } else if (shouldApplyVariation()) {
      String labelFormat = random.chooseOne("step %s", "%s.", "#%s", "Iteration %s:");
      transformColumn(ITERATION_INDEX, labelFormat::formatted);
    }
  }

  private void addNonStepRows() {
    if (shouldApplyVariation()) {
      for (int rowIndex = rows.size(); rowIndex > 0; rowIndex--) {
        insertRow(rowIndex, splitCells(",-59.6394,,-61.37697,,,"));
      }
    }
    if (shouldApplyVariation()) {
      rows.addFirst(splitCells(",0.1,,,,,"));
    }
    if (shouldApplyVariation() && hasIterationColumn && rows.size() > 5) {
      insertRow(random.nextInt(4, rows.size()), headers);
    }
    if (shouldApplyVariation()) {
      rows.addAll(
          parseDataRows(
              random.chooseOne(
                  "\n\n,0.02,,-52.40212,,,\n,0.03,,-52.90193,,,",
                  "\nfinal v,0.0172\n8 of 15 accepted,thanks",
                  "\n\nstep,v,log kernel\n1,0.1,-59.6394\n2,0.11557,-61.37697")));
    }
  }

  /** A second attempt must be directly below the first, so nothing is inserted between them. */
  private void insertRow(int rowIndex, List<String> row) {
    if (!rows.get(rowIndex - 1).contains("0.12345")) {
      rows.add(rowIndex, row);
    }
  }

  private List<String> splitIntoTabs(List<List<String>> tableRows) {
    List<String> csvLines = new ArrayList<>(formatCsv(tableRows).lines().toList());
    if (shouldApplyVariation()) {
      List<String> handoutLines = handout.lines().toList();
      for (int i = 0; i < Math.max(handoutLines.size(), tableRows.size()); i++) {
        String line = (i < handoutLines.size() ? handoutLines.get(i) : ",,,,,,") + ",,";
        if (i < tableRows.size()) {
          csvLines.set(i, line + csvLines.get(i));
        } else {
          csvLines.add(line);
        }
      }
      return List.of(String.join("\n", csvLines));
    }
    if (shouldApplyVariation()) {
      // The prefix "~" hides a row. If a row is repeated, hide only its first attempt: a visible
      // first attempt would take precedence over a hidden second one.
      boolean hasRepeatedRow = csvLines.stream().anyMatch(line -> line.contains("0.12345"));
      csvLines.replaceAll(line ->
          line.contains("0.12345")
                  || (!hasRepeatedRow && line.contains("0.") && random.nextBoolean())
              ? "~" + line
              : line);
    }
    String submission = String.join("\n", csvLines);
    return switch (random.nextInt(8)) {
      case 0 -> List.of(handout, submission);
      case 1 -> List.of(handout + "\n" + submission);
      case 2 -> List.of(submission + "\n\n" + handout);
      case 3 -> List.of("Homework 5\nrate,100\n\n" + submission, "notes");
      default -> List.of(submission);
    };
  }

  private void transformColumn(int columnIndex, UnaryOperator<String> transform) {
    for (List<String> row : rows) {
      row.set(
          columnIndex, row.get(columnIndex).isEmpty() ? "" : transform.apply(row.get(columnIndex)));
    }
  }

  private boolean shouldApplyVariation() {
    return random.nextInt(4) == 0;
  }

  private static boolean isAttempted(List<String> row) {
    return !row.get(LOG_R_INDEX).isEmpty();
  }

  private static List<String> splitCells(String line) {
    return new ArrayList<>(List.of(line.split(",", -1)));
  }
}
