package hw5.spreadsheet;

import hw5.io.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Detects the row names that R and pandas write in a first column that has no header. */
final class RowNames {
  /** The number of rows below a header that decide its layout. */
  private static final int SAMPLE_SIZE = 30;

  private RowNames() {}

  /**
   * Returns the first data rows below a header of {@code headerCount} fields, without consuming
   * them. The sample ends before a row that may be the next header.
   */
  static <T> List<T> sampleDataRows(
      LookaheadIterator<T> rows, Function<T, List<String>> fieldGetter, int headerCount) {
    List<T> sample = new ArrayList<>();
    for (int offset = 0; offset < SAMPLE_SIZE; offset++) {
      Optional<T> row = rows.peekAt(offset);
      if (row.isEmpty()) {
        break;
      }
      List<String> fields = fieldGetter.apply(row.get());
      if (Fields.isDataRow(fields)) {
        sample.add(row.get());
      } else if (fields.size() >= headerCount || (!sample.isEmpty() && isAllWords(fields))) {
        break;
      }
    }
    return sample;
  }

  /**
   * Returns whether each of {@code dataRows} has one field more than the header, and that field is
   * a row name. Shorter rows, such as a summary below the table, are not considered.
   */
  static boolean hasRowNames(List<List<String>> dataRows, int headerCount) {
    List<List<String>> rows = dataRows.stream().filter(row -> row.size() >= headerCount).toList();
    return !rows.isEmpty()
        && rows.stream().allMatch(row -> row.size() == headerCount + 1 && isRowName(row.getFirst()))
        && (rows.stream().allMatch(row -> Fields.isInteger(row.get(1)))
            || !rows.stream().allMatch(RowNames::hasOtherExtraField));
  }

  /** Returns {@code headers} with an empty header for the row names in front. */
  static List<String> prependEmptyHeader(List<String> headers) {
    List<String> allHeaders = new ArrayList<>(headers);
    allHeaders.addFirst("");
    return allHeaders;
  }

  /** Rejects a data row that has exactly one field too few in a table with row names. */
  static void requireRowName(List<String> fields, int columnCount) {
    if (fields.size() == columnCount - 1 && Fields.isDataRow(fields)) {
      throw new BadInputException(
          "the row has %d fields, but the rows above have %d, starting with a row name; give every row the same fields"
              .formatted(fields.size(), columnCount));
    }
  }

  private static boolean isAllWords(List<String> fields) {
    return fields.size() > 1 && fields.stream().noneMatch(Fields::isNumber);
  }

  private static boolean isRowName(String field) {
    return Fields.isInteger(field) || !Fields.isNumber(field);
  }

  /**
   * Returns whether a doubled or trailing separator, or a final remark, explains an extra field.
   */
  private static boolean hasOtherExtraField(List<String> row) {
    return row.stream().anyMatch(String::isBlank)
        || row.subList(row.size() - 2, row.size()).stream().noneMatch(Fields::isNumber);
  }
}
