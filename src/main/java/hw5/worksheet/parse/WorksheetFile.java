package hw5.worksheet.parse;

import hw5.spreadsheet.Grid;
import java.util.List;

/**
 * The content of a file that has a worksheet's headers.
 *
 * @param grids the visible tabs, or the lines of a text file
 * @param tables the tables in file order; not empty
 */
public record WorksheetFile(List<Grid> grids, List<TypedTable> tables) {
  List<RawTable> listRawTables() {
    return tables.stream().map(TypedTable::source).toList();
  }
}
