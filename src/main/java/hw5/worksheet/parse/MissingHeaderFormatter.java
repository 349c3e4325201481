package hw5.worksheet.parse;

import hw5.io.BadInputException;
import hw5.io.TextSanitizer;
import hw5.spreadsheet.Grid;
import hw5.worksheet.WorksheetColumn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Explains why a file has no worksheet table. */
final class MissingHeaderFormatter {
  /** A header further down is unlikely, and only the message depends on finding it. */
  private static final int MAX_SEARCHED_ROW_COUNT = 1000;

  private static final Pattern FIELD_SEPARATOR = Pattern.compile("[,;\t]| {2,}");
  private static final int MAX_FIELD_COUNT = 30;

  private MissingHeaderFormatter() {}

  /** Lists the missing and the unrecognized headers of the row that is most like a header row. */
  static BadInputException createException(
      List<Grid> grids, List<WorksheetColumn> requiredColumns, HeaderRowParser headerParser) {
    HeaderRow bestRow = findBestHeaderRow(grids, headerParser);
    List<WorksheetColumn> missingColumns = bestRow.findMissingColumns(requiredColumns);
    if (missingColumns.isEmpty()) {
      return new BadInputException(
          "has no step below its headers; add a row for each step, with each value under its header");
    }
    if (hasHeadersInOneCell(grids, requiredColumns, headerParser)) {
      return new BadInputException(
          "has whole lines of its table in one column; split that column with Data > Text to Columns in a spreadsheet program, and save it again");
    }
    List<ColumnHeader> unusedHeaders = new ArrayList<>(bestRow.headers());
    for (WorksheetColumn column : WorksheetColumn.values()) {
      bestRow.listRankedHeaders(column).stream().limit(1).forEach(unusedHeaders::remove);
    }
    String unusedTexts =
        unusedHeaders.stream()
            .map(header -> TextSanitizer.quote(header.text()))
            .distinct()
            .collect(Collectors.joining(", "));
    boolean lacksOnlyDeviates =
        requiredColumns.contains(WorksheetColumn.V)
            && Collections.disjoint(missingColumns, WorksheetColumn.COMPUTED_COLUMNS);
    String message =
        "has no column with the header %s%s; one row must contain the headers %s"
            .formatted(
                joinHeaders(missingColumns),
                unusedTexts.isEmpty() ? "" : " (unrecognized: " + unusedTexts + ")",
                joinHeaders(requiredColumns));
    return lacksOnlyDeviates
        ? new BadInputException(message, "specify the handout with --deviates")
        : new BadInputException(message);
  }

  /** Detects CSV that was pasted into a spreadsheet, or opened with another separator. */
  private static boolean hasHeadersInOneCell(
      List<Grid> grids, List<WorksheetColumn> requiredColumns, HeaderRowParser headerParser) {
    return grids.stream()
        .flatMap(grid -> grid.rows().stream().limit(MAX_SEARCHED_ROW_COUNT))
        .filter(row -> row.cells().size() == 1)
        .map(row -> List.of(FIELD_SEPARATOR.split(row.cells().getFirst().text(), MAX_FIELD_COUNT)))
        .anyMatch(fields -> headerParser.computeHeaderScore(fields, requiredColumns) > 0);
  }

  private static HeaderRow findBestHeaderRow(List<Grid> grids, HeaderRowParser headerParser) {
    return grids.stream()
        .flatMap(grid ->
            IntStream.range(0, Math.min(grid.rows().size(), MAX_SEARCHED_ROW_COUNT))
                .mapToObj(rowIndex -> headerParser.parseHeaderRow(grid.rows(), rowIndex)))
        .max(
            Comparator.comparingInt(HeaderRow::countColumns)
                .thenComparingInt(headerRow -> headerRow.headers().size()))
        .orElse(HeaderRow.EMPTY);
  }

  private static String joinHeaders(List<WorksheetColumn> columns) {
    return columns.stream().map(WorksheetColumn::getHeader).collect(Collectors.joining(", "));
  }
}
