package hw5.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.OptionalInt;

/**
 * Formats numbers as C's {@code %.5f} does in Python and R: the exact binary value is rounded half
 * to even. {@code String.format} rounds the shortest decimal representation instead, and so gives a
 * different result for 0.068175.
 */
public final class NumberFormatter {
  /** The precision of the course's script and worksheet. */
  public static final int DEFAULT_DECIMAL_PLACES = 5;

  public static final int MAX_DECIMAL_PLACES = 17;

  private static final double[] POWERS_OF_TEN = {
    1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17
  };

  /** Every double of at least this magnitude is an integer. */
  private static final double MIN_INTEGRAL_MAGNITUDE = 0x1p52;

  /** The longest result: a sign, the 309 digits of the largest double, a point and the fraction. */
  static final int MAX_LENGTH = 311 + MAX_DECIMAL_PLACES;

  /** A decimal of this many significant digits is unchanged by conversion to a double and back. */
  private static final int MAX_EXACT_DIGIT_COUNT = 15;

  private static final int BILLION = 1_000_000_000;

  private NumberFormatter() {}

  /**
   * Formats {@code value}, which must not be NaN, in fixed-point notation. Infinities are {@code
   * inf} and {@code -inf}.
   *
   * @param decimalPlaces in [0, {@link #MAX_DECIMAL_PLACES}]
   */
  public static String formatFixed(double value, int decimalPlaces) {
    byte[] buffer =
        new byte[Math.abs(value) < MIN_INTEGRAL_MAGNITUDE ? 18 + decimalPlaces : MAX_LENGTH];
    return new String(buffer, 0, writeFixed(value, decimalPlaces, buffer, 0), ISO_8859_1);
  }

  /** Returns the number that {@link #formatFixed} prints for {@code value}. */
  public static double roundToDecimalPlaces(double value, int decimalPlaces) {
    return Double.isFinite(value)
        ? NumberParser.parseNumber(formatFixed(value, decimalPlaces))
        : value;
  }

  /**
   * Returns the number of decimal places that shows {@code significantDigits} digits of {@code
   * value}, clamped to [{@link #DEFAULT_DECIMAL_PLACES}, {@link #MAX_DECIMAL_PLACES}].
   */
  public static int computeDecimalPlaces(double value, int significantDigits) {
    double requiredDecimalPlaces = significantDigits - 1 - Math.floor(Math.log10(Math.abs(value)));
    return (int) Math.clamp(requiredDecimalPlaces, DEFAULT_DECIMAL_PLACES, MAX_DECIMAL_PLACES);
  }

  /**
   * Returns the smallest number of decimal places in [{@link #DEFAULT_DECIMAL_PLACES}, {@link
   * #MAX_DECIMAL_PLACES}] at which the formatted {@code value} parses back to itself, or empty if
   * there is none.
   */
  public static OptionalInt findRoundTripPrecision(double value) {
    // Most computed values need over 15 significant digits, which one test shows.
    int shortPrecision =
        Math.min(MAX_DECIMAL_PLACES, MAX_EXACT_DIGIT_COUNT - countIntegerDigits(Math.abs(value)));
    boolean isLong =
        shortPrecision >= DEFAULT_DECIMAL_PLACES && !isRoundTripPrecision(value, shortPrecision);
    for (int decimalPlaces = isLong ? shortPrecision + 1 : DEFAULT_DECIMAL_PLACES;
        decimalPlaces <= MAX_DECIMAL_PLACES;
        decimalPlaces++) {
      if (isRoundTripPrecision(value, decimalPlaces)) {
        return OptionalInt.of(decimalPlaces);
      }
    }
    return OptionalInt.empty();
  }

  private static boolean isRoundTripPrecision(double value, int decimalPlaces) {
    double scale = POWERS_OF_TEN[decimalPlaces];
    double units = Math.rint(value * scale);
    // From 2^53 units, the decimal spacing is finer than that of doubles. Below that, both
    // operands of the division are exact, so the quotient is rounded as a parser rounds.
    return Math.abs(units) >= 2 * MIN_INTEGRAL_MAGNITUDE || units / scale == value;
  }

  /**
   * Counts the digits before the decimal point of {@code magnitude}: at least 1, and at most 17.
   */
  private static int countIntegerDigits(double magnitude) {
    int digitCount = 1;
    while (digitCount < MAX_DECIMAL_PLACES && magnitude >= POWERS_OF_TEN[digitCount]) {
      digitCount++;
    }
    return digitCount;
  }

  /** Formats a finite {@code value} with the fewest digits that round-trip: 100, 0.05, 1e-12. */
  public static String formatCompact(double value) {
    // In this range, Double.toString has no exponent. Initializing BigDecimal takes about 25 ms.
    if (Math.abs(value) >= 1e-3 && Math.abs(value) < 1e7) {
      return value == Math.rint(value) ? Long.toString((long) value) : Double.toString(value);
    }
    return formatCompact(BigDecimal.valueOf(value));
  }

  /** As {@link #formatCompact(double)}, after rounding to {@code significantDigits}. */
  public static String formatCompact(double value, int significantDigits) {
    return formatCompact(new BigDecimal(value, new MathContext(significantDigits)));
  }

  private static String formatCompact(BigDecimal value) {
    BigDecimal stripped = value.stripTrailingZeros();
    boolean isPlain = Math.abs(stripped.precision() - stripped.scale()) < 10;
    return isPlain
        ? stripped.toPlainString()
        : stripped.toString().replace("E+", "E").replace('E', 'e');
  }

  /**
   * Writes the result of {@link #formatFixed} to {@code buffer} at {@code offset}. It allocates
   * nothing for magnitudes below 2^52.
   *
   * @return the index after the last byte written
   */
  static int writeFixed(double value, int decimalPlaces, byte[] buffer, int offset) {
    buffer[offset] = '-';
    int start = Double.doubleToRawLongBits(value) < 0 ? offset + 1 : offset;
    double magnitude = Math.abs(value);
    if (magnitude >= MIN_INTEGRAL_MAGNITUDE) {
      return writeLargeMagnitude(magnitude, decimalPlaces, buffer, start);
    }
    long integerPart = (long) (decimalPlaces == 0 ? Math.rint(magnitude) : magnitude);
    long units =
        decimalPlaces == 0 ? 0 : roundFraction(magnitude - (double) integerPart, decimalPlaces);
    if (units == (long) POWERS_OF_TEN[decimalPlaces]) {
      // The fraction was rounded up to 1. Its last decimalPlaces digits are the required zeros.
      integerPart++;
    }

    int pointIndex =
        writeDigits(integerPart, countIntegerDigits((double) integerPart), buffer, start);
    buffer[pointIndex] = '.';
    return decimalPlaces == 0
        ? pointIndex
        : writeDigits(units, decimalPlaces, buffer, pointIndex + 1);
  }

  /**
   * Returns the exact value of {@code fraction} * 10^{@code decimalPlaces}, rounded half to even.
   */
  private static long roundFraction(double fraction, int decimalPlaces) {
    double product = fraction * POWERS_OF_TEN[decimalPlaces];
    long units = (long) product;
    double excessOverHalf = product - (double) units - 0.5;
    if (excessOverHalf == 0 || product >= MIN_INTEGRAL_MAGNITUDE) {
      // Here the rounding error of the product can change the result. fma computes it exactly.
      double error = Math.fma(fraction, POWERS_OF_TEN[decimalPlaces], -product);
      double errorUnits = product >= MIN_INTEGRAL_MAGNITUDE ? Math.floor(error) : 0;
      units += (long) errorUnits;
      excessOverHalf += error - errorUnits;
      if (excessOverHalf == 0) {
        return units + units % 2;
      }
    }
    return excessOverHalf > 0 ? units + 1 : units;
  }

  /**
   * Writes the last {@code digitCount} digits of {@code value}, zero-padded, and returns the end
   * index. It works in groups of nine digits, because int division is faster than long division.
   */
  private static int writeDigits(long value, int digitCount, byte[] buffer, int offset) {
    if (digitCount > 9) {
      return writeDigits(
          value % BILLION, 9, buffer, writeDigits(value / BILLION, digitCount - 9, buffer, offset));
    }
    int remaining = (int) value;
    for (int index = offset + digitCount - 1; index >= offset; index--) {
      int quotient = remaining / 10;
      buffer[index] = (byte) ('0' + remaining - 10 * quotient);
      remaining = quotient;
    }
    return offset + digitCount;
  }

  private static int writeLargeMagnitude(
      double magnitude, int decimalPlaces, byte[] buffer, int offset) {
    String text =
        Double.isInfinite(magnitude)
            ? "inf"
            : new BigDecimal(magnitude)
                .setScale(decimalPlaces, RoundingMode.HALF_EVEN)
                .toPlainString();
    System.arraycopy(text.getBytes(ISO_8859_1), 0, buffer, offset, text.length());
    return offset + text.length();
  }
}
