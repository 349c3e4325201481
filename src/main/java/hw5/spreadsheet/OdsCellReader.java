package hw5.spreadsheet;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the value of an .ods cell. A time or date is a number of days, as in an .xlsx file. */
final class OdsCellReader {
  static final String DEFAULT_NULL_DATE = "1899-12-30";

  private static final List<String> VALUE_ATTRIBUTES =
      List.of("value", "string-value", "boolean-value");
  private static final Pattern ERROR_VALUE = Pattern.compile("#\\p{L}.*|Err:.*|(?i:nan)");
  private static final BigDecimal SECONDS_PER_DAY = BigDecimal.valueOf(86_400);

  /** About 9 microseconds, which removes the rounding error of a stored time. */
  private static final int DAY_DECIMAL_PLACES = 10;

  private final String nullDate;

  /** Creates a reader for a file whose day 0 is the ISO date {@code nullDate}, if not empty. */
  OdsCellReader(String nullDate) {
    this.nullDate = nullDate.isEmpty() ? DEFAULT_NULL_DATE : nullDate;
  }

  /** Consumes the cell at which {@code xml} is, and returns its content. */
  GridCell readCell(XmlCursor xml) {
    boolean isFormula = !xml.getAttribute("formula").isEmpty();
    boolean isText = xml.getAttribute("value-type").equals("string");
    String storedValue = readStoredValue(xml);
    StringBuilder paragraphs = new StringBuilder();
    xml.forEachDescendant(name -> {
      if (name.equals("p")) {
        paragraphs.append(' ').append(readParagraph(xml));
        Limit.ROW_LENGTH.requireWithin(paragraphs.length() - 1L);
      } else {
        // Other children are annotations and drawings that are anchored to the cell.
        xml.skipElement();
      }
    });
    boolean hasNoResult = storedValue.isEmpty() || storedValue.equals("0");
    if (isFormula && !isText && paragraphs.isEmpty() && hasNoResult) {
      return new GridCell.UncalculatedFormula();
    }
    String displayedText = paragraphs.toString().strip();
    // Some programs store the value 0 for a cell that displays an error.
    boolean usesDisplayedText =
        storedValue.isEmpty()
            || (isText && !displayedText.isEmpty())
            || ERROR_VALUE.matcher(displayedText).matches();
    String text = usesDisplayedText ? displayedText : storedValue;
    return text.isEmpty() ? new GridCell.Blank() : new GridCell.Text(text);
  }

  private static String readParagraph(XmlCursor xml) {
    return xml.readText(name ->
        switch (name) {
          case "s", "tab", "line-break" -> " ";
          case "annotation" -> {
            xml.skipElement();
            yield "";
          }
          default -> "";
        });
  }

  /** Returns the value in the cell's attributes, or an empty string if it has no valid one. */
  private String readStoredValue(XmlCursor xml) {
    for (String attribute : VALUE_ATTRIBUTES) {
      String value = xml.getAttribute(attribute);
      if (!value.isEmpty()) {
        return value;
      }
    }
    String time = xml.getAttribute("time-value");
    String date = xml.getAttribute("date-value");
    try {
      if (!time.isEmpty()) {
        return formatDays(Duration.parse(time));
      }
      return date.isEmpty()
          ? ""
          : formatDays(Duration.between(parseDate(nullDate), parseDate(date)));
    } catch (DateTimeParseException _) {
      return "";
    }
  }

  private static LocalDateTime parseDate(String date) {
    return date.contains("T")
        ? LocalDateTime.parse(date, DateTimeFormatter.ISO_DATE_TIME)
        : LocalDate.parse(date, DateTimeFormatter.ISO_DATE).atStartOfDay();
  }

  private static String formatDays(Duration duration) {
    return BigDecimal.valueOf(duration.toSeconds())
        .add(BigDecimal.valueOf(duration.toNanosPart(), 9))
        .divide(SECONDS_PER_DAY, DAY_DECIMAL_PLACES, RoundingMode.HALF_EVEN)
        .stripTrailingZeros()
        .toPlainString();
  }
}
