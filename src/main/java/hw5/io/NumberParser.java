package hw5.io;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.util.OptionalDouble;
import java.util.regex.Pattern;

/**
 * Parses every number that hw5 reads. A number has an optional sign, digits with an optional
 * decimal point or comma, and an optional exponent. Any dash is a minus sign, and surrounding
 * whitespace and invisible characters are ignored. Unlike {@link Double#parseDouble}, this class
 * rejects NaN, 0.05f and 0x1p-3.
 */
public final class NumberParser {
  /** Long enough for 1e-300 in fixed-point notation. */
  private static final int MAX_LENGTH = 400;

  /** A separator that could group thousands: matches 1,000 and 250.125, but not 0,125 or 1.25. */
  private static final Pattern AMBIGUOUS_SEPARATOR_PATTERN =
      Pattern.compile("[^.,0-9]?[1-9][0-9]{0,2}[.,][0-9]{3}");

  private sealed interface ParseResult {}

  private record ParsedNumber(double value) implements ParseResult {}

  private enum ParseError implements ParseResult {
    TOO_LONG,
    INVALID_SYNTAX,
    AMBIGUOUS_SEPARATOR,
    OVERFLOW,
    UNDERFLOW
  }

  private NumberParser() {}

  /**
   * Parses {@code text} as a finite number. Negative zero is returned as zero.
   *
   * @throws BadInputException if {@code text} is not a number, is longer than 400 characters, has a
   *     comma that could group thousands, or is nonzero and outside the range of normal doubles
   */
  public static double parseNumber(String text) {
    char[] characters = TextSanitizer.stripSpaces(text).toCharArray();
    return parseNumber(characters, characters.length);
  }

  /** As {@link #parseNumber(String)}, for the first {@code length} characters of a buffer. */
  static double parseNumber(char[] characters, int length) {
    ParseResult result = parseCharacters(characters, length);
    if (result instanceof ParsedNumber number) {
      return number.value();
    }
    throw createException((ParseError) result, sanitizeText(new String(characters, 0, length)));
  }

  /**
   * Returns the result of {@link #parseNumber(String)}, or empty where that method would throw. No
   * exception is created, so invalid text is as fast as valid text.
   */
  public static OptionalDouble tryParse(String text) {
    char[] characters = TextSanitizer.stripSpaces(text).toCharArray();
    return parseCharacters(characters, characters.length) instanceof ParsedNumber number
        ? OptionalDouble.of(number.value())
        : OptionalDouble.empty();
  }

  /**
   * Parses {@code text} as an integer, which may be in scientific notation (1e7).
   *
   * @param min the inclusive lower bound, greater than -2^53
   * @param max the inclusive upper bound, less than 2^53
   * @throws BadInputException if {@code text} is not an integer in [{@code min}, {@code max}], or
   *     has a point or comma that could group thousands
   */
  public static long parseCount(String text, long min, long max) {
    double count = parseNumber(text);
    String sanitizedText = sanitizeText(text);
    if (hasAmbiguousSeparator(sanitizedText)) {
      throw createException(ParseError.AMBIGUOUS_SEPARATOR, sanitizedText);
    }
    if (count < (double) min || count > (double) max || count != Math.rint(count)) {
      throw new BadInputException(
          TextSanitizer.quote(text) + " is not an integer from " + min + " to " + max);
    }
    return (long) count;
  }

  private static ParseResult parseCharacters(char[] characters, int length) {
    if (length > MAX_LENGTH) {
      return ParseError.TOO_LONG;
    }
    if (isDecimalLiteral(characters, length)) {
      return convertLiteral(characters, length);
    }
    String text = sanitizeText(new String(characters, 0, length));
    char[] literal = normalizePunctuation(text);
    if (!isDecimalLiteral(literal, literal.length)) {
      return ParseError.INVALID_SYNTAX;
    }
    if (text.contains(",") && hasAmbiguousSeparator(text)) {
      return ParseError.AMBIGUOUS_SEPARATOR;
    }
    return convertLiteral(literal, literal.length);
  }

  /** Returns whether the characters match {@code [+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?}. */
  private static boolean isDecimalLiteral(char[] characters, int length) {
    int integerStart = skipSign(characters, 0, length);
    int index = skipDigits(characters, integerStart, length);
    boolean hasDigits = index > integerStart;
    if (index < length && characters[index] == '.') {
      int fractionStart = index + 1;
      index = skipDigits(characters, fractionStart, length);
      hasDigits |= index > fractionStart;
    }
    if (index < length && isExponentMarker(characters[index])) {
      int exponentStart = skipSign(characters, index + 1, length);
      index = skipDigits(characters, exponentStart, length);
      hasDigits &= index > exponentStart;
    }
    return hasDigits && index == length;
  }

  private static int skipSign(char[] characters, int index, int length) {
    return index < length && (characters[index] == '+' || characters[index] == '-')
        ? index + 1
        : index;
  }

  private static int skipDigits(char[] characters, int start, int length) {
    int index = start;
    while (index < length && characters[index] >= '0' && characters[index] <= '9') {
      index++;
    }
    return index;
  }

  private static boolean isExponentMarker(char c) {
    return c == 'e' || c == 'E';
  }

  private static ParseResult convertLiteral(char[] literal, int length) {
    // Python and R print 17 digits, for which Double.parseDouble would dominate a stream's run
    // time.
    double value = JavaDoubleParser.parseDouble(literal, 0, length);
    if (Double.isInfinite(value)) {
      return ParseError.OVERFLOW;
    }
    if (Math.abs(value) < Double.MIN_NORMAL && hasNonzeroSignificand(literal, length)) {
      return ParseError.UNDERFLOW;
    }
    // Adding zero converts -0.0 to 0.0.
    return new ParsedNumber(value + 0.0);
  }

  private static boolean hasNonzeroSignificand(char[] literal, int length) {
    for (int i = 0; i < length && !isExponentMarker(literal[i]); i++) {
      if (literal[i] >= '1' && literal[i] <= '9') {
        return true;
      }
    }
    return false;
  }

  private static String sanitizeText(String text) {
    return TextSanitizer.stripSpaces(TextSanitizer.removeInvisibleCharacters(text));
  }

  /** Replaces each comma with a point, and each dash or Unicode minus sign with a hyphen. */
  private static char[] normalizePunctuation(String text) {
    char[] characters = text.toCharArray();
    for (int i = 0; i < characters.length; i++) {
      char c = characters[i];
      if (c == ',') {
        characters[i] = '.';
      } else if (c == '\u2212' || Character.getType(c) == Character.DASH_PUNCTUATION) {
        characters[i] = '-';
      }
    }
    return characters;
  }

  private static boolean hasAmbiguousSeparator(String text) {
    return AMBIGUOUS_SEPARATOR_PATTERN.matcher(text).matches();
  }

  private static BadInputException createException(ParseError error, String text) {
    String description =
        switch (error) {
          case TOO_LONG -> "is too long; a number has at most " + MAX_LENGTH + " characters";
          case INVALID_SYNTAX ->
              text.contains("\0")
                  ? "is not a number; the input must be UTF-8 text, not UTF-16 or binary"
                  : "is not a number; use a form such as 0.05 or 5e-2";
          case AMBIGUOUS_SEPARATOR ->
              "is ambiguous; write %s or %s"
                  .formatted(
                      text.replaceAll("[.,]", ""),
                      text.replace(',', '.').replaceAll("\\.?0*$", ""));
          case OVERFLOW -> "is too large; the maximum magnitude is 1e308";
          case UNDERFLOW -> "is too close to zero; use 0 or a magnitude of at least 1e-307";
        };
    return new BadInputException(TextSanitizer.quote(text) + " " + description);
  }
}
