package hw5.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import org.junit.jupiter.api.Test;

class TextOutputTest {
  @Test
  void preservesOutputLongerThanBuffer() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    TextOutput out = new TextOutput(bytes);
    StringBuilder expected = new StringBuilder();
    for (int i = 0; i < 30_000; i++) {
      // Quarters and powers of two are exact at two decimal places, so no rounding occurs.
      double value = i % 100 == 0 ? 0x1p1023 : -i / 4.0 - 1;
      String text = "\u00e9".repeat(i == 20_000 ? 70_000 : i % 3);
      out.printNumber(value, 12, 2);
      out.printLine(text);
      expected.append(
          "%12s%s\n".formatted(new BigDecimal(value).setScale(2).toPlainString(), text));
    }
    out.flush();
    assertThat(bytes.toString(UTF_8)).isEqualTo(expected.toString());
  }
}
