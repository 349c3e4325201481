package hw5.spreadsheet;

/**
 * The size limits of one file. They admit a table of 100,000 rows and 24 columns, and keep the
 * grids of a file below about 100 MB of heap.
 */
enum Limit {
  /** Enough for a table of 100,000 rows with a comment row under each. */
  ROW_COUNT(201_000, "over 201000 filled rows"),
  CELL_COUNT(2_500_000, "over 2500000 filled cells"),
  /** The total UTF-8 size of the cells, and separately of an .xlsx file's shared strings. */
  TEXT_BYTES(50_000_000, "over 50 MB of text in its cells"),
  /** The column count of an .xlsx or .ods tab. */
  FIELD_COUNT(16_384, "a row of over 16384 fields"),
  ROW_LENGTH(1_000_000, "a row of over 1000000 characters"),
  SHARED_STRING_COUNT(2_500_000, "over 2500000 shared strings"),
  MERGED_RANGE_COUNT(500_000, "a tab with over 500000 merged ranges"),
  /** Enough for a tab that is formatted down to its last row. Parts are streamed, not stored. */
  UNCOMPRESSED_BYTES(500_000_000, "an uncompressed size of over 500 MB");

  private final int maximum;
  private final String description;

  Limit(int maximum, String description) {
    this.maximum = maximum;
    this.description = description;
  }

  int getMaximum() {
    return maximum;
  }

  /** Throws a {@link LimitExceededException} if {@code amount} is greater than the maximum. */
  void requireWithin(long amount) {
    if (amount > maximum) {
      throw new LimitExceededException(
          "has " + description + ", which is the limit; copy only the table into a new file");
    }
  }
}
