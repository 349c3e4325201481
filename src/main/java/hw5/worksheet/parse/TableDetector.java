package hw5.worksheet.parse;

import hw5.io.BadInputException;
import hw5.spreadsheet.Grid;
import hw5.spreadsheet.GridCell;
import hw5.worksheet.WorksheetColumn;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import java.util.stream.Collectors;

/** Finds the tables in a grid that have a worksheet's headers. */
final class TableDetector {
  private static final int MAX_SIDE_BY_SIDE_TABLES = 20;

  /** A table whose rows are being collected. */
  private static final class TableBuilder {
    final long headerRowNumber;
    final HeaderRow headerRow;
    final List<Grid.Row> rows = new ArrayList<>();

    TableBuilder(long headerRowNumber, HeaderRow headerRow) {
      this.headerRowNumber = headerRowNumber;
      this.headerRow = headerRow;
    }

    /** Returns the distinct cells of the first column, which holds the iteration or else v. */
    SequencedSet<GridCell> collectFirstColumnCells() {
      int columnIndex = headerRow.listRecognizedHeaders().getFirst().columnIndex();
      return rows.stream()
          .map(row -> row.getCell(columnIndex))
          .filter(cell -> !(cell instanceof GridCell.Blank))
          .collect(Collectors.toCollection(LinkedHashSet::new));
    }
  }

  /** A table that may continue on a later page, and the row labels that it has so far. */
  private static final class PageGroup {
    final TableBuilder table;
    final SequencedSet<GridCell> rowLabels;

    PageGroup(TableBuilder table, SequencedSet<GridCell> rowLabels) {
      this.table = table;
      this.rowLabels = rowLabels;
    }

    /**
     * Returns false if the page restarts the table, or repeats an iteration other than the last,
     * which may be attempted again. Values of v may recur, but not in more than half of the rows.
     */
    boolean isContinuedBy(SequencedSet<GridCell> pageLabels) {
      if (rowLabels.isEmpty()
          || pageLabels.isEmpty()
          || pageLabels.getFirst().equals(rowLabels.getFirst())) {
        return false;
      }
      List<GridCell> repeatedLabels = pageLabels.stream().filter(rowLabels::contains).toList();
      return table
              .headerRow
              .listRecognizedHeaders()
              .getFirst()
              .isHeaderOf(WorksheetColumn.ITERATION)
          ? repeatedLabels.stream().allMatch(rowLabels.getLast()::equals)
          : 2 * repeatedLabels.size() <= rowLabels.size();
    }
  }

  private TableDetector() {}

  /**
   * Returns the tables that have all {@code requiredColumns}, in reading order. A table extends to
   * the next header row in its columns: a worksheet's, or one that starts with an iteration header.
   *
   * @throws BadInputException if too many tables are side by side
   */
  static List<RawTable> findTables(
      Grid grid, List<WorksheetColumn> requiredColumns, HeaderRowParser headerParser) {
    List<TableBuilder> pages = findPages(grid, requiredColumns, headerParser);
    return (pages.size() > 1 ? joinPages(pages) : pages)
        .stream()
            .map(table ->
                new RawTable(grid.name(), table.headerRowNumber, table.headerRow, table.rows))
            .toList();
  }

  private static List<TableBuilder> findPages(
      Grid grid, List<WorksheetColumn> requiredColumns, HeaderRowParser headerParser) {
    List<TableBuilder> pages = new ArrayList<>();
    List<TableBuilder> openPages = new ArrayList<>();
    for (int rowIndex = 0; rowIndex < grid.rows().size(); rowIndex++) {
      if (HeaderRowParser.isRepeatedText(grid.rows(), rowIndex)) {
        continue;
      }
      Grid.Row row = grid.rows().get(rowIndex);
      HeaderRow headerRow = headerParser.parseHeaderRow(grid.rows(), rowIndex);
      boolean namesColumns = !headerRow.headers().isEmpty() && headerRow.countColumns() > 1;
      boolean isComplete = namesColumns && headerRow.findMissingColumns(requiredColumns).isEmpty();
      if (isComplete || (namesColumns && headerRow.startsWithIterationHeader())) {
        openPages.removeIf(page ->
            page.headerRow.intersectsColumns(headerRow) && (isComplete || !page.rows.isEmpty()));
      }
      openPages.forEach(page -> page.rows.add(row));
      if (isComplete) {
        for (HeaderRow tableHeaders : headerRow.splitIntoTables(requiredColumns)) {
          openPages.add(new TableBuilder(row.number(), tableHeaders));
          pages.add(openPages.getLast());
        }
        rowIndex += headerRow.rowCount() - 1;
      }
      if (openPages.size() > MAX_SIDE_BY_SIDE_TABLES) {
        throw new BadInputException(
            "has over " + MAX_SIDE_BY_SIDE_TABLES + " tables side by side; keep one");
      }
    }
    return pages;
  }

  /** Appends each page to the previous table with the same headers, if it continues that table. */
  private static List<TableBuilder> joinPages(List<TableBuilder> pages) {
    List<TableBuilder> tables = new ArrayList<>();
    Map<List<ColumnHeader>, PageGroup> groupsByHeaders = new HashMap<>();
    for (TableBuilder page : pages) {
      if (page.rows.isEmpty() && !tables.isEmpty()) {
        continue;
      }
      List<ColumnHeader> headers = page.headerRow.listRecognizedHeaders();
      SequencedSet<GridCell> rowLabels = page.collectFirstColumnCells();
      PageGroup group = groupsByHeaders.get(headers);
      if (group != null && group.isContinuedBy(rowLabels)) {
        group.table.rows.addAll(page.rows);
        group.rowLabels.addAll(rowLabels);
      } else {
        tables.add(page);
        groupsByHeaders.put(headers, new PageGroup(page, rowLabels));
      }
    }
    return tables;
  }
}
