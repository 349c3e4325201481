package hw5.worksheet.parse;

import hw5.spreadsheet.Grid;
import hw5.worksheet.AnswerRow;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * A raw table with typed cells. Unlike the matching of rows to iterations, the cells do not depend
 * on a handout, so they are parsed once for each file.
 *
 * @param rows all rows, including those that are not steps
 */
public record TypedTable(RawTable source, ColumnMapping mapping, List<ParsedRow> rows) {
  static TypedTable from(RawTable table) {
    ColumnMapping mapping = ColumnMapping.from(table);
    List<ParsedRow> rows = new ArrayList<>(table.rows().size());
    for (Grid.Row gridRow : table.rows()) {
      rows.add(ParsedRow.of(gridRow, mapping.parseRow(gridRow)));
    }
    return new TypedTable(table, mapping, rows);
  }

  /**
   * Returns whether any row may be a step. Without one, the headers are part of some other text.
   */
  boolean hasStep() {
    return rows.stream().anyMatch(ParsedRow::hasSeveralValues);
  }

  /** Returns the rows that are not examples. A row between the labels n and n + 2 never is one. */
  List<ParsedRow> listRowsWithoutExamples() {
    List<ParsedRow> otherRows = new ArrayList<>(rows.size());
    for (int index = 0; index < rows.size(); index++) {
      if (!rows.get(index).isLabelledAsExample() || isInGap(index)) {
        otherRows.add(rows.get(index));
      }
    }
    return otherRows;
  }

  private boolean isInGap(int index) {
    OptionalInt previousLabel = index > 0 ? rows.get(index - 1).label() : OptionalInt.empty();
    return previousLabel.isPresent()
        && index + 1 < rows.size()
        && rows.get(index + 1).label().equals(OptionalInt.of(previousLabel.getAsInt() + 2));
  }

  /** Returns the cells of each row, in file order. */
  public Stream<AnswerRow> streamAnswerRows() {
    return rows.stream().map(ParsedRow::answers);
  }
}
