package hw5.spreadsheet;

import de.siegmar.fastcsv.reader.CsvParseException;
import hw5.io.BadInputException;
import java.util.Iterator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Reads CSV and other delimiter-separated text, whether exported by a program or typed by hand. */
public final class DelimitedTextReader {
  /** The usual separators, in order of preference. */
  public static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');

  private static final List<Character> UNUSUAL_SEPARATORS =
      List.of(':', '~', '&', '/', '!', '^', '@', '$', '%');

  private final char separator;
  private final ToIntFunction<List<String>> headerScorer;
  private final CsvParser parser;
  private final GridBuilder builder = new GridBuilder();

  /** The latest header as the file has it; empty above the first one. */
  private List<String> headerFields = List.of();

  /** The header of each column of the current table. */
  private List<String> headers = List.of();

  private boolean hasRowNames;

  private DelimitedTextReader(char separator, ToIntFunction<List<String>> headerScorer) {
    this.separator = separator;
    this.headerScorer = headerScorer;
    parser = new CsvParser(separator);
  }

  /**
   * Returns the separators to try on {@code text}, in order of preference: the {@link #SEPARATORS}
   * that it contains, then any other punctuation that is repeated in both of its first two lines.
   * The stream is lazy, because each test may scan the whole text.
   */
  public static Stream<Character> findSeparators(String text) {
    List<String> firstLines = text.lines().limit(2).toList();
    return Stream.concat(
        SEPARATORS.stream().filter(separator -> text.indexOf(separator) >= 0),
        UNUSUAL_SEPARATORS.stream()
            .filter(separator ->
                firstLines.stream()
                    .allMatch(line -> line.indexOf(separator) < line.lastIndexOf(separator))));
  }

  /**
   * Splits {@code text} into fields at {@code separator}: as RFC 4180 if it is valid and no quoted
   * field spans table rows, and otherwise one line at a time. A header above row names is moved one
   * column to the right.
   *
   * @param separator a tab or a punctuation character
   * @param headerScorer returns a positive score for a header row and 0 for any other; a header's
   *     field count is used to repair the rows below it. It is not called for rows of numbers.
   * @throws LimitExceededException if {@code text} exceeds a size limit
   * @throws BadInputException if a quote is unclosed or a row is ambiguous
   */
  public static Grid readGrid(
      String text, char separator, ToIntFunction<List<String>> headerScorer) {
    CsvParser parser = new CsvParser(separator);
    boolean hasQuotes = text.indexOf('"') >= 0;
    try {
      return new DelimitedTextReader(separator, headerScorer)
          .readRows(parser.parseRecords(text), hasQuotes);
    } catch (CsvParseException _) {
      return new DelimitedTextReader(separator, headerScorer)
          .readRows(parser.parseLines(text), hasQuotes);
    }
  }

  private Grid readRows(Iterator<CsvRow> source, boolean hasQuotes) {
    LookaheadIterator<CsvRow> rows = new LookaheadIterator<>(source);
    while (rows.hasNext()) {
      CsvRow row = rows.next();
      if (hasQuotes && parser.hasQuotedRows(row, headers.size())) {
        throw new CsvParseException("a quoted field spans table rows");
      }
      List<String> fields = splitCommentHeader(row.fields());
      if (isHeader(fields)) {
        startTable(fields, rows);
        builder.addTextRow(row.lineNumber(), headers);
      } else {
        builder.addTextRow(row.lineNumber(), repairRow(row));
      }
    }
    return builder.endGrid("");
  }

  /** Splits a header of numpy.savetxt that has spaces, although the rows have another separator. */
  private static List<String> splitCommentHeader(List<String> fields) {
    return fields.size() == 1 && fields.getFirst().startsWith("# ")
        ? List.of(fields.getFirst().substring(2).split(" +", Limit.FIELD_COUNT.getMaximum()))
        : fields;
  }

  private boolean isHeader(List<String> fields) {
    return fields.size() > 1
        && !Fields.continuesTable(fields, headers.size())
        && !Fields.isDataRow(fields)
        && (fields.equals(headerFields) || headerScorer.applyAsInt(fields) > 0);
  }

  private void startTable(List<String> fields, LookaheadIterator<CsvRow> followingRows) {
    List<CsvRow> sample = RowNames.sampleDataRows(followingRows, CsvRow::fields, fields.size());
    headerFields = fields;
    hasRowNames = RowNames.hasRowNames(sample.stream().map(CsvRow::fields).toList(), fields.size());
    headers = hasRowNames ? RowNames.prependEmptyHeader(fields) : fields;
  }

  private List<String> repairRow(CsvRow row) {
    List<String> fields = row.fields();
    if (headers.isEmpty() || fields.size() == headers.size()) {
      return fields;
    }
    try {
      if (hasRowNames) {
        RowNames.requireRowName(fields, headers.size());
      }
      if (separator == ',' && fields.size() > headers.size()) {
        return DecimalCommas.joinNumbers(fields, headers.size());
      }
      return separator == '\t' ? removeAlignmentTabs(fields) : fields;
    } catch (BadInputException e) {
      throw e.withLocation("line " + row.lineNumber());
    }
  }

  /** Removes the empty fields that extra tabs create, if the row has one value for each header. */
  private List<String> removeAlignmentTabs(List<String> fields) {
    List<String> filledFields = fields.stream().filter(field -> !field.isBlank()).toList();
    if (hasRowNames
        || filledFields.size() != headers.stream().filter(header -> !header.isBlank()).count()) {
      return fields;
    }
    Iterator<String> remainingFields = filledFields.iterator();
    return headers.stream().map(header -> header.isBlank() ? "" : remainingFields.next()).toList();
  }
}
