package hw5.worksheet.parse;

import static hw5.worksheet.WorksheetColumn.LOG_R;
import static hw5.worksheet.WorksheetColumn.U1;
import static hw5.worksheet.WorksheetColumn.V_PROPOSED;

import hw5.io.BadInputException;
import hw5.worksheet.AnswerRow;
import hw5.worksheet.Requirements;
import hw5.worksheet.WorksheetColumn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Decides which row is read for a step that has several. An attempt replaces the one directly above
 * it if it has its own v' and log(R). Any other attempt that differs starts another version of the
 * table, which grading merges with the first or reports as conflicting work.
 */
final class AttemptSelector {
  /** Each version is a whole table, so this limit keeps parsing linear in time. */
  private static final int MAX_VERSION_COUNT = 10;

  /**
   * One reading of a table.
   *
   * @param repeatedRows the rows that distinguish it from the first version, in file order
   */
  record Version(Map<Integer, ParsedRow> rowsByIteration, List<ParsedRow> repeatedRows) {}

  private final ColumnMapping mapping;
  private final Requirements requirements;
  private final List<ParsedRow> replacedRows = new ArrayList<>();

  AttemptSelector(ColumnMapping mapping, Requirements requirements) {
    this.mapping = mapping;
    this.requirements = requirements;
  }

  /**
   * Returns the versions of a table. Version n has the nth attempt at each step, or the last if
   * there are fewer.
   *
   * @param assignments in file order
   * @throws BadInputException if a step has too many different attempts
   */
  List<Version> listVersions(List<RowAssignment> assignments) {
    Map<Integer, ParsedRow> steps = HashMap.newHashMap(assignments.size());
    Map<Integer, List<ParsedRow>> rowsByRepeatedIteration = new TreeMap<>();
    for (RowAssignment assignment : assignments) {
      ParsedRow firstRow = steps.putIfAbsent(assignment.iteration(), assignment.row());
      if (firstRow != null) {
        rowsByRepeatedIteration
            .computeIfAbsent(assignment.iteration(), _ -> new ArrayList<>(List.of(firstRow)))
            .add(assignment.row());
      }
    }
    rowsByRepeatedIteration.replaceAll(this::selectAttempts);

    List<Version> versions = new ArrayList<>();
    int versionCount =
        rowsByRepeatedIteration.values().stream().mapToInt(List::size).max().orElse(1);
    for (int index = 0; index < versionCount; index++) {
      Map<Integer, ParsedRow> rowsByIteration =
          index == 0 ? steps : new HashMap<>(versions.getLast().rowsByIteration());
      List<ParsedRow> repeatedRows = new ArrayList<>();
      for (Map.Entry<Integer, List<ParsedRow>> attempts : rowsByRepeatedIteration.entrySet()) {
        if (index < attempts.getValue().size()) {
          rowsByIteration.put(attempts.getKey(), attempts.getValue().get(index));
          repeatedRows.add(attempts.getValue().get(index));
        }
      }
      repeatedRows.sort(Comparator.comparingLong(ParsedRow::getRowNumber));
      versions.add(new Version(rowsByIteration, repeatedRows));
    }
    return versions;
  }

  /** Returns the rows that {@link #listVersions} has replaced by the row below them. */
  List<ParsedRow> listReplacedRows() {
    return replacedRows;
  }

  /** Returns the attempts among {@code rows} that stand, or else the one row that is read. */
  private List<ParsedRow> selectAttempts(int iteration, List<ParsedRow> rows) {
    List<ParsedRow> attempts = new ArrayList<>(rows.stream().filter(this::isAttempt).toList());
    if (attempts.isEmpty()) {
      return List.of(
          Collections.max(
              rows.reversed(),
              Comparator.comparing(
                      (ParsedRow row) -> row.answers().isWorked() && row.hasFormOfStep())
                  .thenComparing(row -> !row.gridRow().isHidden())
                  .thenComparing(ParsedRow::hasBothDeviates)));
    }
    if (!attempts.stream().allMatch(row -> isFromOtherWalk(iteration, row))) {
      attempts.removeIf(row -> isFromOtherWalk(iteration, row));
    }

    List<ParsedRow> standingAttempts = new ArrayList<>(List.of(attempts.getFirst()));
    for (int index = 1; index < attempts.size(); index++) {
      ParsedRow row = attempts.get(index);
      ParsedRow previousRow = attempts.get(index - 1);
      if (row.isDirectlyBelow(previousRow)
          && hasOwnValue(row, V_PROPOSED)
          && hasOwnValue(row, LOG_R)
          && !row.isCopyOf(previousRow)) {
        standingAttempts.removeIf(previousRow::isCopyOf);
        replacedRows.add(previousRow);
        row = row.withInputsOf(previousRow);
        attempts.set(index, row);
      }
      if (standingAttempts.stream().noneMatch(row::isCopyOf)) {
        standingAttempts.add(row);
      }
      if (standingAttempts.size() > MAX_VERSION_COUNT) {
        throw new BadInputException(
            "has over %s different rows for step %s; delete those that are not meant"
                .formatted(MAX_VERSION_COUNT, iteration));
      }
    }
    return List.copyOf(standingAttempts);
  }

  /** A remark, a summary, a hidden row and the log kernels below a step are not attempts. */
  private boolean isAttempt(ParsedRow row) {
    return !row.gridRow().isHidden()
        && !row.isLabelledSummary()
        && (hasOwnValue(row, LOG_R) || (hasOwnValue(row, V_PROPOSED) && row.hasFormOfStep()));
  }

  /** Returns whether the cell has a value, and is not merged with the cell above it. */
  private boolean hasOwnValue(ParsedRow row, WorksheetColumn column) {
    return row.answers().hasValue(column)
        && !row.gridRow()
            .inheritedColumnIndexes()
            .contains(mapping.getHeader(column).orElseThrow().columnIndex());
  }

  /**
   * Returns whether u1 is impossible, or both deviates differ from the handout's, as in an example.
   */
  private boolean isFromOtherWalk(int iteration, ParsedRow row) {
    AnswerRow answers = row.answers();
    return (answers.hasValue(U1) && answers.getNumber(U1).isEmpty())
        || requirements
            .getHandoutDeviates(iteration)
            .filter(issued ->
                answers.isMiscopied(U1, issued)
                    && answers.isMiscopied(answers.selectU2Column(), issued))
            .isPresent();
  }
}
