package hw5.spreadsheet;

import hw5.io.TextSanitizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The untyped cells of one workbook tab or one text file.
 *
 * @param name the tab's name; empty for a text file
 * @param rows the filled rows, in file order
 */
public record Grid(String name, List<Row> rows) {
  /**
   * The filled cells of one row. Blank cells are not stored, because a row may be sparse.
   *
   * @param number the row's number in the tab, or its line number in a text file, from 1
   * @param columnIndexes the column index of each filled cell, from 0, in ascending order
   * @param cells the filled cells, parallel to {@code columnIndexes}
   * @param inheritedColumnIndexes the columns whose cell is merged with the one above it
   */
  public record Row(
      long number,
      List<Integer> columnIndexes,
      List<GridCell> cells,
      List<Integer> inheritedColumnIndexes,
      boolean isHidden) {
    private static final GridCell BLANK = new GridCell.Blank();

    /** Creates a visible row that has {@code texts.get(i)}, stripped, at column index i. */
    public static Row fromTexts(long number, List<String> texts) {
      List<Integer> columnIndexes = new ArrayList<>(texts.size());
      List<GridCell> cells = new ArrayList<>(texts.size());
      for (int columnIndex = 0; columnIndex < texts.size(); columnIndex++) {
        String text = normalizeText(texts.get(columnIndex));
        if (!text.isEmpty()) {
          columnIndexes.add(columnIndex);
          cells.add(new GridCell.Text(text));
        }
      }
      return new Row(number, columnIndexes, cells, List.of(), false);
    }

    /** Returns the cell at {@code columnIndex}, which is {@link GridCell.Blank} if not filled. */
    public GridCell getCell(int columnIndex) {
      boolean isDense =
          columnIndex < columnIndexes.size() && columnIndexes.get(columnIndex) == columnIndex;
      int index = isDense ? columnIndex : Collections.binarySearch(columnIndexes, columnIndex);
      return index < 0 ? BLANK : cells.get(index);
    }

    /** Returns the text of the cell at {@code columnIndex}, which is empty if it has no value. */
    public String getText(int columnIndex) {
      return getCell(columnIndex).text();
    }
  }

  /** Removes invisible characters and surrounding white space from a cell's text. */
  static String normalizeText(String text) {
    return TextSanitizer.stripSpaces(TextSanitizer.removeInvisibleCharacters(text));
  }
}
