package hw5.worksheet.parse;

import hw5.worksheet.WorksheetColumn;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * The headers of a table.
 *
 * @param headers all text cells, recognized or not, from left to right
 * @param rowCount the number of grid rows that the headers occupy: 1 or 2
 */
record HeaderRow(List<ColumnHeader> headers, int rowCount) {
  static final HeaderRow EMPTY = new HeaderRow(List.of(), 1);

  /** The columns that a table can begin with. */
  private static final Set<WorksheetColumn> LEADING_COLUMNS =
      EnumSet.of(WorksheetColumn.ITERATION, WorksheetColumn.V, WorksheetColumn.U1);

  /**
   * Returns a new list of the headers that name {@code column}: exact matches first, then from left
   * to right.
   */
  List<ColumnHeader> listRankedHeaders(WorksheetColumn column) {
    List<ColumnHeader> rankedHeaders = new ArrayList<>();
    for (ColumnHeader.MatchType matchType : ColumnHeader.MatchType.values()) {
      for (ColumnHeader header : headers) {
        if (header.matchType() == matchType && header.isHeaderOf(column)) {
          rankedHeaders.add(header);
        }
      }
    }
    return rankedHeaders;
  }

  /** Returns the headers that name a worksheet column. */
  List<ColumnHeader> listRecognizedHeaders() {
    return headers.stream().filter(header -> header.column().isPresent()).toList();
  }

  /** Returns the number of distinct worksheet columns that the headers name. */
  int countColumns() {
    Set<WorksheetColumn> columns = EnumSet.noneOf(WorksheetColumn.class);
    for (ColumnHeader header : headers) {
      if (header.column().isPresent()) {
        columns.add(header.column().get());
      }
    }
    return columns.size();
  }

  boolean startsWithIterationHeader() {
    return headers.getFirst().isHeaderOf(WorksheetColumn.ITERATION) && headers.getFirst().isExact();
  }

  /** Returns whether the column ranges of the two rows' recognized headers intersect. */
  boolean intersectsColumns(HeaderRow other) {
    return findRecognizedIndex(headers) <= findRecognizedIndex(other.headers.reversed())
        && findRecognizedIndex(other.headers) <= findRecognizedIndex(headers.reversed());
  }

  /** Returns the column index of the first recognized header, which must exist. */
  private static int findRecognizedIndex(List<ColumnHeader> headers) {
    for (ColumnHeader header : headers) {
      if (header.column().isPresent()) {
        return header.columnIndex();
      }
    }
    throw new IllegalArgumentException("no header names a worksheet column");
  }

  List<WorksheetColumn> findMissingColumns(List<WorksheetColumn> requiredColumns) {
    List<WorksheetColumn> missingColumns = new ArrayList<>(requiredColumns);
    for (ColumnHeader header : headers) {
      removeNamedColumn(header, missingColumns);
    }
    return missingColumns;
  }

  /**
   * Splits the headers of tables that are side by side. A table that has all {@code
   * requiredColumns} ends before the next leading column. Headers at the end that do not form a
   * table belong to the last one.
   */
  List<HeaderRow> splitIntoTables(List<WorksheetColumn> requiredColumns) {
    List<Integer> startIndexes = new ArrayList<>(List.of(0));
    List<WorksheetColumn> missingColumns = new ArrayList<>(requiredColumns);
    for (int i = 0; i < headers.size(); i++) {
      ColumnHeader header = headers.get(i);
      if (missingColumns.isEmpty()
          && header.column().filter(LEADING_COLUMNS::contains).isPresent()) {
        startIndexes.add(i);
        missingColumns.addAll(requiredColumns);
      }
      removeNamedColumn(header, missingColumns);
    }
    if (!missingColumns.isEmpty() && startIndexes.size() > 1) {
      startIndexes.removeLast();
    }
    List<HeaderRow> tables = new ArrayList<>();
    for (int i = 0; i < startIndexes.size(); i++) {
      int endIndex = i + 1 < startIndexes.size() ? startIndexes.get(i + 1) : headers.size();
      tables.add(new HeaderRow(headers.subList(startIndexes.get(i), endIndex), rowCount));
    }
    return tables;
  }

  private static void removeNamedColumn(ColumnHeader header, List<WorksheetColumn> columns) {
    if (header.column().isPresent()) {
      columns.remove(header.column().get().getPrintedColumn());
    }
  }
}
