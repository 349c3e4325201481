package hw5.worksheet.parse;

import hw5.io.TextSanitizer;
import hw5.worksheet.WorksheetColumn;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** Describes how the rows of a table were read, wherever that was a choice. */
final class RowChoiceFormatter {
  private RowChoiceFormatter() {}

  /** Describes hidden and renumbered steps of {@code version}. */
  static List<String> describeSteps(AttemptSelector.Version version) {
    boolean hasHiddenRow = false;
    NavigableMap<Integer, Integer> otherLabelsByIteration = new TreeMap<>();
    for (Map.Entry<Integer, ParsedRow> step : version.rowsByIteration().entrySet()) {
      hasHiddenRow |= step.getValue().gridRow().isHidden();
      int label = step.getValue().label().orElse(step.getKey());
      if (label != step.getKey()) {
        otherLabelsByIteration.put(step.getKey(), label);
      }
    }
    List<String> choices = new ArrayList<>();
    if (hasHiddenRow) {
      choices.add("hidden rows too");
    }
    if (!otherLabelsByIteration.isEmpty()) {
      Map.Entry<Integer, Integer> firstStep = otherLabelsByIteration.firstEntry();
      int otherCount = otherLabelsByIteration.size() - 1;
      choices.add(
          "the row numbered "
              + firstStep.getValue()
              + " as step "
              + firstStep.getKey()
              + (otherCount == 0 ? "" : " (and renumbered " + otherCount + " more)"));
    }
    return choices;
  }

  /**
   * Describes the replaced rows, and the other rows with a v' or log(R) that no version reads,
   * unless they copy a row that is read.
   */
  static List<String> describeUnreadRows(
      List<ParsedRow> rows,
      List<ParsedRow> replacedRows,
      List<RowAssignment> assignments,
      List<AttemptSelector.Version> versions) {
    if (versions.getFirst().rowsByIteration().size() == rows.size()) {
      return List.of();
    }
    Set<Long> explainedRowNumbers = new HashSet<>();
    replacedRows.forEach(row -> explainedRowNumbers.add(row.getRowNumber()));
    for (RowAssignment assignment : assignments) {
      if (versions.stream()
          .map(version -> version.rowsByIteration().get(assignment.iteration()))
          .anyMatch(assignment.row()::isCopyOf)) {
        explainedRowNumbers.add(assignment.row().getRowNumber());
      }
    }
    List<ParsedRow> ignoredRows =
        rows.stream()
            .filter(row ->
                row.answers().hasValue(WorksheetColumn.V_PROPOSED)
                    || row.answers().hasValue(WorksheetColumn.LOG_R))
            .filter(row -> !explainedRowNumbers.contains(row.getRowNumber()))
            .toList();
    List<String> choices = new ArrayList<>();
    if (!replacedRows.isEmpty()) {
      choices.add(
          TextSanitizer.formatList(
              replacedRows,
              row -> "row " + (row.getRowNumber() + 1) + " in place of row " + row.getRowNumber()));
    }
    if (!ignoredRows.isEmpty()) {
      choices.add("all rows but " + formatRows(ignoredRows));
    }
    return List.copyOf(choices);
  }

  /** Formats the numbers that {@code rows} have in their file, as in {@code rows 17 to 20}. */
  static String formatRows(List<ParsedRow> rows) {
    long firstNumber = rows.getFirst().getRowNumber();
    long lastNumber = rows.getLast().getRowNumber();
    if (rows.size() > 2 && lastNumber - firstNumber + 1 == rows.size()) {
      return "rows " + firstNumber + " to " + lastNumber;
    }
    return (rows.size() == 1 ? "row " : "rows ")
        + TextSanitizer.formatList(rows, row -> String.valueOf(row.getRowNumber()));
  }
}
