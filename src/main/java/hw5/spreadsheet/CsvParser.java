package hw5.spreadsheet;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvReader.CsvReaderBuilder;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import hw5.io.BadInputException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** Splits delimited text into rows with FastCSV, either as RFC 4180 or one line at a time. */
final class CsvParser {
  /** The number of fields from which a line inside a quoted field may be a table row. */
  private static final int MIN_QUOTED_ROW_FIELD_COUNT = 5;

  private final char separator;

  CsvParser(char separator) {
    this.separator = separator;
  }

  /**
   * Returns the records of {@code text}. The iterator throws a {@link CsvParseException} if the
   * quotes are not those of RFC 4180 or a record exceeds a limit; {@link #parseLines} then reads
   * the text or names the cause.
   */
  Iterator<CsvRow> parseRecords(String text) {
    return createReaderBuilder()
        .maxBufferSize(2 * Limit.ROW_LENGTH.getMaximum())
        .build(new RowHandler(true), new StringReader(text))
        .iterator();
  }

  /**
   * Returns one row for each line of {@code text}, allowing the quotes of typed files and of R. The
   * iterator throws a {@link BadInputException} for an unclosed quote or an exceeded limit.
   */
  Iterator<CsvRow> parseLines(String text) {
    return Lines.map(text, (number, line) -> new CsvRow(number, parseLine(line)));
  }

  /**
   * Returns whether a quoted field of {@code row} spans table rows, which means that its quotes are
   * ditto marks or typing errors that happen to form a pair.
   *
   * @param headerCount the number of fields in the header above {@code row}; 0 if there is none
   */
  boolean hasQuotedRows(CsvRow row, int headerCount) {
    if (!hasLineBreak(row.fields())) {
      return false;
    }
    // Below a header, a row may be as narrow as the header.
    int minFieldCount =
        headerCount == 0
            ? MIN_QUOTED_ROW_FIELD_COUNT
            : Math.min(headerCount, MIN_QUOTED_ROW_FIELD_COUNT);
    Stream<String> quotedLines =
        row.fields().stream().filter(field -> hasLineBreak(List.of(field))).flatMap(String::lines);
    Stream<String> physicalLines = String.join(String.valueOf(separator), row.fields()).lines();
    // The lines of one valid record share the header's fields, so at most one is nearly as wide.
    int nearlyFullCount = Math.max(minFieldCount, Math.ceilDiv(3 * headerCount, 4));
    return quotedLines.anyMatch(line -> isDataLine(line, minFieldCount))
        || physicalLines.filter(line -> isDataLine(line, nearlyFullCount)).count() > 1;
  }

  private static boolean hasLineBreak(List<String> fields) {
    for (String field : fields) {
      if (field.indexOf('\n') >= 0 || field.indexOf('\r') >= 0) {
        return true;
      }
    }
    return false;
  }

  private boolean isDataLine(String line, int minFieldCount) {
    List<String> fields = splitIgnoringQuotes(line);
    return fields.size() >= minFieldCount && Fields.isDataRow(fields);
  }

  @SuppressWarnings("removal") // FastCSV has no other option for text after a closing quote.
  private List<String> parseLine(String line) {
    if (line.indexOf('"') < 0 || hasOnlyDittoMarks(line)) {
      List<String> fields = splitIgnoringQuotes(line);
      Limit.FIELD_COUNT.requireWithin(fields.size());
      return fields;
    }
    // R escapes a quote with a backslash, and a typed separator is often followed by a space.
    String standardLine = line.replace("\\\"", "\"\"").replace(separator + " \"", separator + "\"");
    try {
      return createReaderBuilder()
          .allowExtraCharsAfterClosingQuote(true)
          .ofSingleCsvRecord(new RowHandler(false), standardLine)
          .fields();
    } catch (CsvParseException e) {
      throw e.getCause() instanceof LimitExceededException limitException
          ? limitException
          : new BadInputException(
              "a quoted field never closes on its line; remove its opening quote, or add the closing one");
    }
  }

  private boolean hasOnlyDittoMarks(String line) {
    return splitIgnoringQuotes(line).stream()
        .allMatch(field -> field.indexOf('"') < 0 || field.strip().equals("\""));
  }

  /** Splits {@code line} at each separator, into at most one field more than the limit. */
  private List<String> splitIgnoringQuotes(String line) {
    // String.split compiles no pattern for one escaped punctuation character.
    return List.of(line.split("\\" + separator, Limit.FIELD_COUNT.getMaximum() + 1));
  }

  private CsvReaderBuilder createReaderBuilder() {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
        .allowUnclosedQuote(false);
  }

  /** Collects the fields of each record, and enforces the limits on a row. */
  private static final class RowHandler extends AbstractBaseCsvCallbackHandler<CsvRow> {
    private final boolean rejectsSpaceBeforeQuote;
    private final List<String> fields = new ArrayList<>();
    private long rowLength;

    RowHandler(boolean rejectsSpaceBeforeQuote) {
      this.rejectsSpaceBeforeQuote = rejectsSpaceBeforeQuote;
    }

    @Override
    protected void handleBegin(long lineNumber) {
      fields.clear();
      rowLength = 0;
    }

    @Override
    protected void handleField(int index, char[] buffer, int offset, int length, boolean isQuoted) {
      rowLength += length;
      Limit.FIELD_COUNT.requireWithin(index + 1L);
      Limit.ROW_LENGTH.requireWithin(rowLength + index);
      String field = new String(buffer, offset, length);
      if (rejectsSpaceBeforeQuote && !isQuoted && field.startsWith(" \"")) {
        throw new CsvParseException("a space precedes an opening quote");
      }
      fields.add(field);
    }

    @Override
    protected CsvRow buildRecord() {
      return new CsvRow(getStartingLineNumber(), List.copyOf(fields));
    }
  }
}
