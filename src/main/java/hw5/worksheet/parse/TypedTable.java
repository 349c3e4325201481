package hw5.worksheet.parse;

import hw5.spreadsheet.Grid;
import hw5.worksheet.AnswerRow;
import java.util.ArrayList;
import java.util.List;

/**
 * A raw table with typed cells. Unlike the matching of rows to iterations, the cells do not depend
 * on a handout, so they are parsed once for each file.
 *
 * @param rows all rows except examples, including those that are not steps
 */
public record TypedTable(RawTable source, ColumnMapping mapping, List<ParsedRow> rows) {
  static TypedTable from(RawTable table) {
    ColumnMapping mapping = ColumnMapping.createForTable(table);
    List<ParsedRow> rows = new ArrayList<>(table.rows().size());
    for (Grid.Row gridRow : table.rows()) {
      ParsedRow row = ParsedRow.createFromCells(gridRow, mapping.parseRow(gridRow));
      if (!row.isLabelledAsExample()) {
        rows.add(row);
      }
    }
    return new TypedTable(table, mapping, rows);
  }

  /** Returns the cells of each row, in file order. */
  public List<AnswerRow> listAnswerRows() {
    return rows.stream().map(ParsedRow::answers).toList();
  }
}
