package hw5.worksheet.parse;

import hw5.spreadsheet.Grid;
import java.util.List;

/**
 * A header row and the grid rows below it.
 *
 * @param tabName empty for a text file
 * @param headerRowNumber the number of the header's first row in the grid
 */
record RawTable(String tabName, long headerRowNumber, HeaderRow headerRow, List<Grid.Row> rows) {}
