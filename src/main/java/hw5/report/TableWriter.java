package hw5.report;

import hw5.io.NumberFormatter;
import hw5.io.TextOutput;
import hw5.io.TextSanitizer;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;

/**
 * Writes a table cell by cell, in row order. TSV and CSV are streamed. Text is buffered until
 * {@link #finishTable}, which aligns the first column left and the others right by default.
 */
public final class TableWriter {
  private static final int COLUMN_GAP = 3;

  private enum Layout {
    ALIGNED,
    TAB_SEPARATED,
    COMMA_SEPARATED
  }

  private final TextOutput out;
  private final Layout layout;
  private final int[] columnWidths;

  /** The cells of an aligned table, each terminated by a line feed, which no cell contains. */
  private final StringBuilder bufferedCells = new StringBuilder();

  private final BitSet leftAlignedColumns = new BitSet();
  private int columnIndex;

  /**
   * Creates a writer for a table without a header row.
   *
   * @throws IllegalArgumentException if {@code format} is not text, TSV or CSV
   */
  public TableWriter(TextOutput out, OutputFormat format, int columnCount) {
    this.out = out;
    this.layout =
        switch (format) {
          case TEXT -> Layout.ALIGNED;
          case TSV -> Layout.TAB_SEPARATED;
          case CSV -> Layout.COMMA_SEPARATED;
          case R, HTML, XLSX ->
              throw new IllegalArgumentException("tables have no format " + format);
        };
    this.columnWidths = new int[columnCount];
    alignColumnLeft(0);
  }

  /** Creates a writer, and writes {@code header} as the first row. */
  public TableWriter(TextOutput out, OutputFormat format, List<String> header) {
    this(out, format, header.size());
    writeTextCells(header);
  }

  public void alignColumnLeft(int index) {
    leftAlignedColumns.set(index);
  }

  public void writeTextCells(List<String> cells) {
    for (String cell : cells) {
      writeText(cell);
    }
  }

  public void writeNumber(double value, int decimalPlaces) {
    if (layout == Layout.ALIGNED) {
      writeRawCell(NumberFormatter.formatFixed(value, decimalPlaces));
    } else {
      out.printNumber(value, 0, decimalPlaces);
      endCell();
    }
  }

  /** Writes {@code value} with enough digits to parse back to the same double. */
  public void writeExactNumber(double value) {
    OptionalInt decimalPlaces = NumberFormatter.findRoundTripPrecision(value);
    if (decimalPlaces.isPresent()) {
      writeNumber(value, decimalPlaces.getAsInt());
    } else {
      writeRawCell(Double.toString(value).replace('E', 'e'));
    }
  }

  /** Writes {@code text}, escaped so that it is read as one cell and never as a formula. */
  public void writeText(String text) {
    String escaped = TextSanitizer.escapeControlCharacters(text);
    writeRawCell(layout == Layout.ALIGNED ? escaped : quoteField(escapeFormula(escaped)));
  }

  /** Prints the buffered rows of an aligned table. Has no effect on TSV and CSV. */
  public void finishTable() {
    String cells = bufferedCells.toString();
    StringBuilder line = new StringBuilder();
    for (int start = 0; start < cells.length(); line.setLength(0)) {
      for (int i = 0; i < columnWidths.length; i++) {
        int end = cells.indexOf('\n', start);
        int padding = columnWidths[i] - (end - start);
        int leftPadding = leftAlignedColumns.get(i) ? 0 : padding;
        line.repeat(' ', leftPadding)
            .append(cells, start, end)
            .repeat(' ', padding - leftPadding + COLUMN_GAP);
        start = end + 1;
      }
      out.printLine(line.toString().stripTrailing());
    }
  }

  /** Writes {@code cell} without escaping. It must not contain user input. */
  public void writeRawCell(String cell) {
    if (layout == Layout.ALIGNED) {
      bufferedCells.append(cell);
      columnWidths[columnIndex] = Math.max(columnWidths[columnIndex], cell.length());
    } else {
      out.printText(cell);
    }
    endCell();
  }

  private void endCell() {
    columnIndex = columnIndex + 1 == columnWidths.length ? 0 : columnIndex + 1;
    char terminator =
        switch (layout) {
          case ALIGNED -> '\n';
          case TAB_SEPARATED -> columnIndex == 0 ? '\n' : '\t';
          case COMMA_SEPARATED -> columnIndex == 0 ? '\n' : ',';
        };
    if (layout == Layout.ALIGNED) {
      bufferedCells.append(terminator);
    } else {
      out.write(terminator);
    }
  }

  private static String escapeFormula(String text) {
    String stripped = TextSanitizer.stripSpaces(text);
    return !stripped.isEmpty() && "=+-@".indexOf(stripped.charAt(0)) >= 0 ? "'" + text : text;
  }

  private String quoteField(String text) {
    // Many spreadsheet programs also split CSV fields at semicolons.
    boolean hasSeparator =
        layout == Layout.COMMA_SEPARATED && (text.contains(",") || text.contains(";"));
    return hasSeparator || text.contains("\"") ? '"' + text.replace("\"", "\"\"") + '"' : text;
  }
}
