package hw5.spreadsheet;

import java.util.List;
import java.util.Set;

/** Classifies the fields of a text file by their form. These tests run on every row. */
final class Fields {
  /** The missing values of R, pandas and numpy. */
  private static final Set<String> MISSING_VALUES = Set.of("NA", "<NA>", "NaN", "nan", "None");

  /** The characters of a number other than digits, with the minus sign and the en dash. */
  private static final String NUMBER_SYMBOLS = ".,+-eE\u2212\u2013";

  private Fields() {}

  /** Returns whether {@code fields} has at least two numbers, and no more words than numbers. */
  static boolean isDataRow(List<String> fields) {
    int numberCount = 0;
    int wordCount = 0;
    for (String field : fields) {
      if (isNumber(field)) {
        numberCount++;
      } else if (!field.isBlank() && !MISSING_VALUES.contains(field.strip())) {
        wordCount++;
      }
    }
    return numberCount >= Math.max(2, wordCount);
  }

  /**
   * Returns whether {@code fields} has {@code columnCount} fields and at least two numbers. Such a
   * row continues a table of that width, however many words it has.
   */
  static boolean continuesTable(List<String> fields, int columnCount) {
    if (fields.size() != columnCount) {
      return false;
    }
    int numberCount = 0;
    for (int i = 0; i < columnCount && numberCount < 2; i++) {
      numberCount += isNumber(fields.get(i)) ? 1 : 0;
    }
    return numberCount == 2;
  }

  /** Returns whether {@code field} has a digit, and only the characters of a number. */
  static boolean isNumber(String field) {
    String text = field.strip();
    boolean hasDigit = false;
    for (int i = 0; i < text.length(); i++) {
      char character = text.charAt(i);
      if (isDigit(character)) {
        hasDigit = true;
      } else if (NUMBER_SYMBOLS.indexOf(character) < 0) {
        return false;
      }
    }
    return hasDigit;
  }

  /** Returns whether {@code field} is an unsigned integer, such as 12 or 12.0. */
  static boolean isInteger(String field) {
    String text = field.strip();
    int digitCount = text.endsWith(".0") ? text.length() - 2 : text.length();
    for (int i = 0; i < digitCount; i++) {
      if (!isDigit(text.charAt(i))) {
        return false;
      }
    }
    return digitCount > 0;
  }

  private static boolean isDigit(char character) {
    return character >= '0' && character <= '9';
  }
}
