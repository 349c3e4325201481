package hw5.worksheet.parse;

import hw5.io.NumberParser;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;

/** Finds the decimal fractions in arbitrary text. */
final class NumberExtractor {
  private static final Pattern WITH_DECIMAL_POINT = compileNumberPattern("\\.");
  private static final Pattern WITH_DECIMAL_COMMA = compileNumberPattern(",");

  private NumberExtractor() {}

  /** Returns the numbers in {@code text} that have a decimal point or, if none has, a comma. */
  static double[] extractNumbers(String text) {
    boolean hasDecimalPoint = hasDigitAfter(text, '.');
    if (!hasDecimalPoint && !hasDigitAfter(text, ',')) {
      return new double[0];
    }
    Pattern pattern = hasDecimalPoint ? WITH_DECIMAL_POINT : WITH_DECIMAL_COMMA;
    DoubleStream.Builder numbers = DoubleStream.builder();
    for (Matcher matcher = pattern.matcher(text); matcher.find(); ) {
      NumberParser.tryParse(matcher.group().replace(',', '.')).ifPresent(numbers);
    }
    return numbers.build().toArray();
  }

  /** Most text has no number, and this shows that much faster than a regular expression. */
  private static boolean hasDigitAfter(String text, char separator) {
    for (int i = 0; i + 1 < text.length(); i++) {
      if (text.charAt(i) == separator && Character.isDigit(text.charAt(i + 1))) {
        return true;
      }
    }
    return false;
  }

  private static Pattern compileNumberPattern(String decimalSeparator) {
    return Pattern.compile(
        "[\\p{Pd}\u2212]?(?<!\\d)\\d*+" + decimalSeparator + "\\d++([eE][-+]?\\d+)?");
  }
}
