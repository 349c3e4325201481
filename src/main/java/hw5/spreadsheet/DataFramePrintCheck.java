package hw5.spreadsheet;

import hw5.io.BadInputException;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Rejects a data frame that R or pandas abbreviated or wrapped when printing it. */
final class DataFramePrintCheck {
  /** The markers of pandas, base R and tibble. */
  private static final Pattern OMITTED_ROWS =
      Pattern.compile(
          " *(\\.{2,3}( +\\.{2,3}){3,}+ *$|\\[ reached .*max\\.print|# .* [\\d,]+ more rows?\\b)");

  /** The marker of data.table, or an ellipsis. Either may also be a rule between complete rows. */
  private static final Pattern GAP_MARKER = Pattern.compile("\\h*(---|\\.{3}|[\u2026\u22ee])\\h*");

  private static final Pattern ROW_NUMBER = Pattern.compile("\\h*(\\d{1,9}):?\\h");

  private static final String OMITTED_COLUMNS = "...";
  private static final String WRAP_MARKER = "\\";

  /** The headers of a run of rows with row names, and the first of those names. */
  private record Block(List<String> headers, String firstRowName) {}

  /** The block that no blank line or remark has ended yet. */
  private @Nullable Block currentBlock;

  /**
   * Checks the next line of the file that is not a data row.
   *
   * @param nextLine the line below {@code line}; an empty line at the end of the file
   * @param isHeader whether {@code line} has all the headers that the caller needs
   * @throws BadInputException if {@code line} shows that part of a table is omitted or wrapped
   */
  void checkLine(TextLine previousLine, TextLine line, TextLine nextLine, boolean isHeader) {
    if (OMITTED_ROWS.matcher(line.text()).lookingAt()
        || (GAP_MARKER.matcher(line.text()).matches() && mayEncloseGap(previousLine, nextLine))) {
      throw createException(line, "rows were omitted");
    }
    if (!isAboveRowName(line, nextLine)) {
      if (!startsWithRowName(line)) {
        currentBlock = null;
      }
      return;
    }
    Block block = new Block(line.getWordTexts(), nextLine.words().getFirst().text());
    if (!isHeader && block.headers().contains(OMITTED_COLUMNS)) {
      throw createException(line, "columns were omitted");
    }
    if (block.headers().getLast().equals(WRAP_MARKER) || (!isHeader && continuesBlock(block))) {
      throw createException(line, "columns were wrapped onto further lines");
    }
    currentBlock = block;
  }

  /** Returns whether the numbers of the lines leave a gap, or they are data rows without any. */
  private static boolean mayEncloseGap(TextLine upperLine, TextLine lowerLine) {
    Matcher upperNumber = ROW_NUMBER.matcher(upperLine.text());
    Matcher lowerNumber = ROW_NUMBER.matcher(lowerLine.text());
    if (upperNumber.lookingAt() && lowerNumber.lookingAt()) {
      return Integer.parseInt(upperNumber.group(1)) + 1 < Integer.parseInt(lowerNumber.group(1));
    }
    return upperLine.isDataRow() && lowerLine.isDataRow();
  }

  /** R marks no wrap: it prints the other headers, and then the same row names again. */
  private boolean continuesBlock(Block block) {
    return currentBlock != null
        && currentBlock.firstRowName().equals(block.firstRowName())
        && Collections.disjoint(currentBlock.headers(), block.headers());
  }

  private static boolean isAboveRowName(TextLine line, TextLine nextLine) {
    return !line.words().isEmpty()
        && startsWithRowName(nextLine)
        && nextLine.words().getFirst().end() < line.words().getFirst().start();
  }

  private static boolean startsWithRowName(TextLine line) {
    return line.words().size() > 1 && Fields.isInteger(line.words().getFirst().text());
  }

  private static BadInputException createException(TextLine line, String cause) {
    return new BadInputException(
            cause + " when the table was printed; save it with write.csv in R or to_csv in pandas")
        .withLocation("line " + line.number());
  }
}
