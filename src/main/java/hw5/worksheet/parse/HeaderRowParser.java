package hw5.worksheet.parse;

import hw5.spreadsheet.Grid;
import hw5.spreadsheet.GridCell;
import hw5.spreadsheet.LimitExceededException;
import hw5.worksheet.WorksheetColumn;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Interprets the rows of one file as headers. A row of data yields a header row with no headers.
 * Matching a text is slow, so the number of distinct texts is limited.
 */
final class HeaderRowParser {
  private static final int MAX_DISTINCT_TEXT_COUNT = 20_000;

  /** A row that begins with this many numbers is data, however many text cells follow. */
  private static final int MIN_LEADING_VALUES_OF_DATA = 3;

  /** The end of a cell such as v' = 0.1125. */
  private static final Pattern EQUATION_RESULT = Pattern.compile("=\\h*\\W?\\d*[.,]\\d+$");

  private final Set<String> distinctTexts = new HashSet<>();

  /**
   * Parses the row at {@code rowIndex}. It is joined with the next row if the two together name no
   * fewer columns than the first, and more than the second.
   *
   * @throws LimitExceededException if the file has too many distinct texts that may be headers
   */
  HeaderRow parseHeaderRow(List<Grid.Row> rows, int rowIndex) {
    Grid.Row upperRow = rows.get(rowIndex);
    if (upperRow.isHidden() || !isMostlyText(upperRow)) {
      return HeaderRow.EMPTY;
    }
    HeaderRow upperHeaders = parseSingleRow(upperRow);
    Grid.Row lowerRow = rows.get(Math.min(rowIndex + 1, rows.size() - 1));
    if (lowerRow.number() != upperRow.number() + 1
        || !lowerRow.cells().stream().allMatch(HeaderRowParser::isText)) {
      return upperHeaders;
    }
    int upperCount = upperHeaders.countColumns();
    int lowerCount = parseSingleRow(lowerRow).countColumns();
    if (upperCount + lowerCount < 2) {
      return upperHeaders;
    }
    HeaderRow joinedHeaders = matchHeaders(List.of(upperRow, lowerRow));
    int joinedCount = joinedHeaders.countColumns();
    return joinedCount >= upperCount && joinedCount > lowerCount ? joinedHeaders : upperHeaders;
  }

  /** Returns the number of columns that {@code texts} name, or 0 if a required one is missing. */
  int computeHeaderScore(List<String> texts, List<WorksheetColumn> requiredColumns) {
    Grid.Row row = Grid.Row.fromTexts(1, texts);
    if (row.cells().size() < requiredColumns.size() || !isMostlyText(row)) {
      return 0;
    }
    HeaderRow headerRow = parseSingleRow(row);
    return headerRow.findMissingColumns(requiredColumns).isEmpty() ? headerRow.countColumns() : 0;
  }

  /** A single cell is a title or a comment. */
  private HeaderRow parseSingleRow(Grid.Row row) {
    return row.cells().size() > 1 ? matchHeaders(List.of(row)) : HeaderRow.EMPTY;
  }

  private HeaderRow matchHeaders(List<Grid.Row> rows) {
    Map<Integer, String> textsByColumnIndex = new TreeMap<>();
    for (Grid.Row row : rows) {
      for (int i = 0; i < row.cells().size(); i++) {
        GridCell cell = row.cells().get(i);
        if (isText(cell)) {
          textsByColumnIndex.merge(
              row.columnIndexes().get(i),
              cell.text(),
              (upperText, lowerText) -> upperText + " " + lowerText);
        }
      }
    }
    List<ColumnHeader> headers = new ArrayList<>();
    textsByColumnIndex.forEach((columnIndex, text) -> headers.add(matchHeader(columnIndex, text)));
    return new HeaderRow(headers, rows.size());
  }

  private ColumnHeader matchHeader(int columnIndex, String text) {
    if (distinctTexts.add(text) && distinctTexts.size() > MAX_DISTINCT_TEXT_COUNT) {
      throw new LimitExceededException(
          "has over %s distinct texts in rows that could be headers, which is the limit; delete everything but the table"
              .formatted(MAX_DISTINCT_TEXT_COUNT));
    }
    return HeaderMatcher.match(columnIndex, text);
  }

  /**
   * Returns whether the row at {@code rowIndex} is mostly text and equals the next row. It then has
   * no data below it, and need not be parsed.
   */
  static boolean isRepeatedText(List<Grid.Row> rows, int rowIndex) {
    Grid.Row row = rows.get(rowIndex);
    if (rowIndex + 1 == rows.size() || rows.get(rowIndex + 1).isHidden()) {
      return false;
    }
    Grid.Row nextRow = rows.get(rowIndex + 1);
    if (!row.columnIndexes().equals(nextRow.columnIndexes())) {
      return false;
    }
    for (int i = 0; i < row.cells().size(); i++) {
      if (!row.cells().get(i).text().equals(nextRow.cells().get(i).text())) {
        return false;
      }
    }
    return isMostlyText(row);
  }

  private static boolean isMostlyText(Grid.Row row) {
    int valueCount = 0;
    for (int i = 0; i < row.cells().size(); i++) {
      valueCount += isText(row.cells().get(i)) ? 0 : 1;
      if (2 * valueCount >= row.cells().size()
          || (valueCount == i + 1 && valueCount == MIN_LEADING_VALUES_OF_DATA)) {
        return false;
      }
    }
    return true;
  }

  /** Returns whether {@code cell} has words, and is not a value such as -1.39 or v' = 0.1125. */
  private static boolean isText(GridCell cell) {
    String text = cell.text();
    boolean isValue =
        text.isEmpty()
            || (Character.isDigit(text.charAt(text.length() - 1))
                && (text.charAt(0) <= '9'
                    || (text.indexOf('=') >= 0 && EQUATION_RESULT.matcher(text).find())));
    return !isValue
        && (Character.isLetter(text.charAt(0))
            || text.equals("#")
            || text.chars().anyMatch(Character::isLetter));
  }
}
