package hw5.worksheet.parse;

import hw5.io.NumberFormatter;
import hw5.io.TextSanitizer;
import hw5.spreadsheet.Grid;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A decimal fraction in a visible cell that is not read as an answer.
 *
 * @param tabName empty for a text file
 */
public record UnreadNumber(double value, String tabName, long rowNumber, int columnIndex) {
  private static final int MAX_DESCRIBED_DIGITS = 7;

  /**
   * Returns the numbers of {@code file} in reading order, including those inside sentences, but not
   * those in the mapped columns of the steps of {@code readTables}.
   */
  public static Stream<UnreadNumber> findNumbers(WorksheetFile file, List<ParsedTable> readTables) {
    IdentityHashMap<Grid.Row, List<ColumnMapping>> mappingsByRow = new IdentityHashMap<>();
    for (ParsedTable table : readTables) {
      for (ParsedRow step : table.steps().values()) {
        mappingsByRow.computeIfAbsent(step.gridRow(), _ -> new ArrayList<>(1)).add(table.mapping());
      }
    }
    return file.grids().stream()
        .flatMap(grid ->
            grid.rows().stream()
                .filter(row -> !row.isHidden())
                .mapMulti((Grid.Row row, Consumer<UnreadNumber> consumer) ->
                    scanRow(grid, row, mappingsByRow.getOrDefault(row, List.of()), consumer)));
  }

  /** Returns whether this is in the same row as {@code earlier}, or in the cell below it. */
  public boolean isNextTo(UnreadNumber earlier) {
    return tabName.equals(earlier.tabName)
        && (rowNumber == earlier.rowNumber
            || (rowNumber == earlier.rowNumber + 1 && columnIndex == earlier.columnIndex));
  }

  /** Returns the value and its location: a tab and cell, or a line of a text file. */
  public String describeNumber() {
    String location =
        tabName.isEmpty()
            ? "line " + rowNumber
            : "tab %s, cell %s%s"
                .formatted(
                    TextSanitizer.quote(tabName),
                    ColumnHeader.formatColumnLetters(columnIndex),
                    rowNumber);
    return NumberFormatter.formatCompact(value, MAX_DESCRIBED_DIGITS) + " in " + location;
  }

  private static void scanRow(
      Grid grid, Grid.Row row, List<ColumnMapping> mappings, Consumer<UnreadNumber> consumer) {
    for (int i = 0; i < row.cells().size(); i++) {
      int columnIndex = row.columnIndexes().get(i);
      if (!isColumnRead(mappings, columnIndex)) {
        for (double value : NumberExtractor.extractNumbers(row.cells().get(i).text())) {
          consumer.accept(new UnreadNumber(value, grid.name(), row.number(), columnIndex));
        }
      }
    }
  }

  private static boolean isColumnRead(List<ColumnMapping> mappings, int columnIndex) {
    for (ColumnMapping mapping : mappings) {
      if (mapping.isColumnRead(columnIndex)) {
        return true;
      }
    }
    return false;
  }
}
