package hw5.worksheet.parse;

import hw5.spreadsheet.Grid;
import hw5.worksheet.AnswerCell;
import hw5.worksheet.WorksheetColumn;
import java.util.List;

/**
 * A header row and the grid rows below it.
 *
 * @param tabName empty for a text file
 * @param headerRowNumber the number of the header's first row in the grid
 */
record RawTable(String tabName, long headerRowNumber, HeaderRow headerRow, List<Grid.Row> rows) {
  /** Returns whether a recognized column holds a number or an uncalculated formula. */
  boolean hasNumbers() {
    CellParser parser = new CellParser(true);
    for (Grid.Row row : rows) {
      for (ColumnHeader header : headerRow.headers()) {
        if (header.column().isPresent()) {
          AnswerCell cell = parser.parseCell(row.getCell(header.columnIndex()), WorksheetColumn.V);
          if (cell instanceof AnswerCell.Numeric || cell instanceof AnswerCell.Uncalculated) {
            return true;
          }
        }
      }
    }
    return false;
  }
}
