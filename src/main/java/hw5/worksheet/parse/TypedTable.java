package hw5.worksheet.parse;

import hw5.spreadsheet.Grid;
import hw5.worksheet.AnswerRow;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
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
    return rows.stream().anyMatch(ParsedRow::mayBeStep);
  }

  /**
   * Returns the rows that are not examples. Rows that are labelled as examples are steps if they
   * fill the gap above a label, and no other row has their numbers.
   */
  List<ParsedRow> listRowsWithoutExamples() {
    if (rows.stream().noneMatch(ParsedRow::isLabelledAsExample)) {
      return rows;
    }
    Set<OptionalInt> labels =
        rows.stream()
            .filter(row -> !row.isLabelledAsExample())
            .map(ParsedRow::label)
            .collect(Collectors.toSet());
    List<ParsedRow> otherRows = new ArrayList<>(rows.size());
    List<ParsedRow> examples = new ArrayList<>();
    int previousLabel = 0;
    for (ParsedRow row : rows) {
      if (row.isLabelledAsExample()) {
        examples.add(row);
        continue;
      }
      if (row.label().equals(OptionalInt.of(previousLabel + examples.size() + 1))) {
        for (ParsedRow example : examples) {
          previousLabel++;
          if (!labels.contains(OptionalInt.of(previousLabel))) {
            otherRows.add(example.withLabel(previousLabel));
          }
        }
      }
      examples.clear();
      otherRows.add(row);
      previousLabel = row.label().orElse(previousLabel);
    }
    return otherRows;
  }

  /** Returns the cells of each row, in file order. */
  public Stream<AnswerRow> streamAnswerRows() {
    return rows.stream().map(ParsedRow::answers);
  }
}
