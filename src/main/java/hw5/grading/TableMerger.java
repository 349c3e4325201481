package hw5.grading;

import hw5.worksheet.AnswerCell;
import hw5.worksheet.AnswerRow;
import hw5.worksheet.AnswerTable;
import hw5.worksheet.CellLocation;
import hw5.worksheet.Requirements;
import hw5.worksheet.Tolerance;
import hw5.worksheet.WorksheetColumn;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Combines answer tables that agree on every cell that they share. */
final class TableMerger {
  private final Requirements requirements;
  private final Map<Integer, AnswerRow> rowsByIteration = new HashMap<>();

  TableMerger(Requirements requirements) {
    this.requirements = requirements;
  }

  /**
   * Adds {@code table}, unless it disagrees with those already added. Only scored rows are
   * compared.
   *
   * @return the first cell on which it disagrees, if any
   */
  Optional<CellLocation> addTable(AnswerTable table) {
    int rowCount = requirements.countRequiredRows(table);
    Optional<CellLocation> conflict =
        table.rowsByIteration().keySet().stream()
            .filter(rowsByIteration::containsKey)
            .filter(iteration -> iteration <= rowCount && !requirements.isPrefilled(iteration))
            .flatMap(iteration -> findConflicts(iteration, table.getRow(iteration)))
            .min(Comparator.naturalOrder());
    if (conflict.isEmpty()) {
      table
          .rowsByIteration()
          .forEach(
              (iteration, row) -> rowsByIteration.merge(iteration, row, TableMerger::mergeRows));
    }
    return conflict;
  }

  AnswerTable createTable() {
    return new AnswerTable(new HashMap<>(rowsByIteration));
  }

  private Stream<CellLocation> findConflicts(int iteration, AnswerRow row) {
    AnswerRow earlierRow = rowsByIteration.getOrDefault(iteration, AnswerRow.BLANK);
    return Stream.of(WorksheetColumn.values())
        .filter(column -> isSignificant(row, earlierRow, column))
        .filter(column -> isSignificant(earlierRow, row, column))
        .filter(column -> !isEquivalent(row.getCell(column), earlierRow.getCell(column)))
        .map(column -> new CellLocation(iteration, column));
  }

  private static AnswerRow mergeRows(AnswerRow earlierRow, AnswerRow laterRow) {
    return AnswerRow.from(column -> {
      if (isSignificant(earlierRow, laterRow, column)) {
        return earlierRow.getCell(column);
      }
      return isSignificant(laterRow, earlierRow, column)
          ? laterRow.getCell(column)
          : AnswerCell.Blank.INSTANCE;
    });
  }

  /**
   * Returns whether a cell of {@code row} takes part in merging. A decision beside no work may be
   * an unused check box, so it does only if {@code otherRow} has no work either.
   */
  private static boolean isSignificant(AnswerRow row, AnswerRow otherRow, WorksheetColumn column) {
    return !row.isBlank(column)
        && column != WorksheetColumn.ITERATION
        && (column != WorksheetColumn.ACCEPT || row.isWorked() || !otherRow.isWorked());
  }

  private static boolean isEquivalent(AnswerCell first, AnswerCell second) {
    return switch (first) {
      case AnswerCell.Numeric(_, double value) ->
          second instanceof AnswerCell.Numeric number
              && Tolerance.isEqualWhenRounded(value, number.value());
      case AnswerCell.Decision(_, boolean isAccepted) ->
          second instanceof AnswerCell.Decision decision && decision.isAccepted() == isAccepted;
      default -> first.equals(second);
    };
  }
}
