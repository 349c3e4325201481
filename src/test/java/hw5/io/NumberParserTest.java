package hw5.io;

import static hw5.PropertyRunner.checkProperty;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumberParserTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        ".05",
        "5E-2",
        "+0.05",
        " 0.05\r",
        "\uFEFF0.05",
        "5e\u22122",
        "0,05",
        "0,050",
        "5,000e-2",
        "\u202d0.05\u202c",
        "0.\u200b0\u00ad5",
        "\u200e 0,05"
      })
  void parsesSupportedNotations(String text) {
    assertThat(NumberParser.tryParse(text)).hasValue(0.05);
    assertThat(NumberParser.parseNumber(text)).isEqualTo(0.05);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "", ".", "-", "e5", "1e", "1e+", "nan", "inf", "1e999", "1e-999", "0.05f", "0x1p-3",
        "1,000", "1,000.5", "1 2", "--1"
      })
  void rejectsInvalidNumbers(String text) {
    assertThat(NumberParser.tryParse(text)).isEmpty();
    assertThatThrownBy(() -> NumberParser.parseNumber(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("'" + text + "'");
  }

  /** Over these characters, the grammar of Double.parseDouble is that of NumberParser. */
  @Test
  void acceptsSameLiteralsAsJdkParser() {
    checkProperty(
        5000,
        random -> {
          StringBuilder literal = new StringBuilder();
          for (int remaining = random.nextInt(5); remaining > 0; remaining--) {
            literal.append(random.chooseOne("0", "1", "9", ".", "+", "-", "e", "E"));
          }
          String text = random.recordInput(literal.toString());
          assertThat(NumberParser.tryParse(text)).isEqualTo(parseWithJdk(text));
        });
  }

  private static OptionalDouble parseWithJdk(String text) {
    try {
      return OptionalDouble.of(Double.parseDouble(text) + 0.0);
    } catch (NumberFormatException _) {
      return OptionalDouble.empty();
    }
  }

  @Test
  void returnsSameValueAsJdkParser() {
    checkProperty(
        2000,
        random -> {
          long unscaledValue = random.nextLong() >> random.nextInt(64);
          BigDecimal number =
              random.recordInput(BigDecimal.valueOf(unscaledValue, random.nextInt(-30, 61)));
          double expected = Double.parseDouble(number.toString());
          assertThat(NumberParser.parseNumber(number.toString())).isEqualTo(expected);
          assertThat(NumberParser.parseNumber(number.toPlainString())).isEqualTo(expected);
        });
  }

  @ParameterizedTest
  @CsvSource({"1e7, 10000000", "2.5e3, 2500", "12.0, 12"})
  void parsesCountsExactly(String text, long expected) {
    assertThat(NumberParser.parseCount(text, 0, 1L << 52)).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.5", "-1", "101", "1.000", "1e300"})
  void rejectsFractionalAmbiguousOrOutOfRangeCounts(String text) {
    assertThatThrownBy(() -> NumberParser.parseCount(text, 0, 100))
        .isInstanceOf(BadInputException.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-0", "-0.000", "\u22120,0", "-0e5"})
  void convertsNegativeZeroToZero(String text) {
    assertThat(Double.doubleToRawLongBits(NumberParser.parseNumber(text))).isZero();
  }
}
