package hw5.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumberFormatterTest {
  /** Expected: Python 3.11, {@code '%.*f' % (decimalPlaces, value)}. */
  @ParameterizedTest
  @CsvSource({
    "0.068175, 5, 0.06817",
    "0.015625, 5, 0.01562",
    "0.046875, 5, 0.04688",
    "1e23, 5, 99999999999999991611392.00000",
    "-1e-9, 5, -0.00000",
    "0.999996, 5, 1.00000",
    "9.999996, 5, 10.00000",
    "-4503599627370495.5, 0, -4503599627370496",
    "999999999999999.9, 0, 1000000000000000",
    "2.5, 0, 2",
    "3.5, 0, 4",
    "0.1, 17, 0.10000000000000001",
    "-Infinity, 5, -inf"
  })
  void matchesPrintf(double value, int decimalPlaces, String expected) {
    assertThat(NumberFormatter.formatFixed(value, decimalPlaces)).isEqualTo(expected);
  }

  @Test
  void matchesBigDecimalAtAndNearTies() {
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 20_000; i++) {
      int decimalPlaces = random.nextInt(18);
      // Double.parseDouble returns the double that is nearest to the decimal tie.
      double tie =
          Double.parseDouble(
              random.nextLong(1L << random.nextInt(1, 60)) + "5e-" + (decimalPlaces + 1));
      for (double value : new double[] {tie, Math.nextUp(tie), Math.nextDown(tie), tie * 1.37}) {
        assertThat(NumberFormatter.formatFixed(value, decimalPlaces))
            .isEqualTo(
                new BigDecimal(value)
                    .setScale(decimalPlaces, RoundingMode.HALF_EVEN)
                    .toPlainString());
      }
    }
  }

  /** An odd multiple of 2^-(d + 1) is an exact tie at d decimal places. */
  @Test
  void roundsExactTieToEven() {
    for (int decimalPlaces = 0; decimalPlaces <= 17; decimalPlaces++) {
      for (int oddMultiplier = 1; oddMultiplier < 200; oddMultiplier += 2) {
        assertThat(
                NumberFormatter.formatFixed(
                    Math.scalb((double) oddMultiplier, -decimalPlaces - 1), decimalPlaces))
            .matches(".*[02468]");
      }
    }
  }

  @Test
  void findsPrecisionThatRoundTrips() {
    SplittableRandom random = new SplittableRandom(2);
    for (int i = 0; i < 20_000; i++) {
      double value =
          new BigDecimal(random.nextDouble(1, 10), new MathContext(random.nextInt(1, 18)))
              .scaleByPowerOfTen(random.nextInt(-1, 12))
              .doubleValue();
      assertThat(
              Double.parseDouble(
                  NumberFormatter.formatFixed(
                      value, NumberFormatter.findRoundTripPrecision(value).orElseThrow())))
          .isEqualTo(value);
    }
  }

  @ParameterizedTest
  @CsvSource({"100, 100", "0.05, 0.05", "1e-12, 1e-12", "2.5e15, 2.5e15", "1e8, 100000000"})
  void formatsCompactlyWithoutTrailingZeros(double value, String expected) {
    assertThat(NumberFormatter.formatCompact(value)).isEqualTo(expected);
  }
}
