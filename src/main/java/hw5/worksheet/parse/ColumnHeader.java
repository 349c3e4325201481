package hw5.worksheet.parse;

import hw5.io.TextSanitizer;
import hw5.worksheet.WorksheetColumn;
import hw5.worksheet.WorksheetSettings;
import java.util.Locale;
import java.util.Optional;

/**
 * The header of one column of a file.
 *
 * @param column the worksheet column that {@code text} names, if any
 * @param isRejectQuestion whether yes in this column means a rejection
 */
record ColumnHeader(
    int columnIndex,
    String text,
    Optional<WorksheetColumn> column,
    MatchType matchType,
    boolean isRejectQuestion) {
  /** How a header names its column, in order of preference. */
  enum MatchType {
    /** The header has no other words, as in {@code log(R)}. */
    EXACT,
    /** The header has other words too, as in {@code my log(R)}. */
    PARTIAL,
    /** The header probably means something else, as in {@code new v} or {@code correct log(R)}. */
    FALLBACK
  }

  /** Returns whether {@code text}, which may join two header rows, names the settings column. */
  static boolean isSettingsHeader(String text) {
    return text.toLowerCase(Locale.ROOT).endsWith(WorksheetSettings.HEADER);
  }

  ColumnHeader withColumnIndex(int newColumnIndex) {
    return newColumnIndex == columnIndex
        ? this
        : new ColumnHeader(newColumnIndex, text, column, matchType, isRejectQuestion);
  }

  boolean isExact() {
    return matchType == MatchType.EXACT;
  }

  boolean isHeaderOf(WorksheetColumn expectedColumn) {
    return column.isPresent() && column.get() == expectedColumn;
  }

  /** Returns the spreadsheet name of the column: A for index 0, and AB for index 27. */
  String formatColumnLetters() {
    return formatColumnLetters(columnIndex);
  }

  static String formatColumnLetters(int columnIndex) {
    StringBuilder letters = new StringBuilder();
    for (int remainder = columnIndex; remainder >= 0; remainder = remainder / 26 - 1) {
      letters.append((char) ('A' + remainder % 26));
    }
    return letters.reverse().toString();
  }

  /** Returns the column as messages cite it, such as {@code column D 'v_proposed'}. */
  String describeColumn() {
    return "column " + formatColumnLetters() + " " + TextSanitizer.quote(text);
  }
}
