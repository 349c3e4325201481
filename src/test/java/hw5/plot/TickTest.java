package hw5.plot;

import static hw5.PropertyRunner.checkProperty;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Expected labels follow from the definition: multiples of 1, 2 or 5 times a power of ten. */
class TickTest {
  @Test
  void formatsRoundValuesWithLeadingZero() {
    assertThat(createLabels(new Axis("", 0, 0.1)))
        .containsExactly("0", "0.02", "0.04", "0.06", "0.08", "0.10");
    assertThat(createLabels(new Axis("", 0.107324, 0.1073265)))
        .startsWith("0.1073240", "0.1073245");
    assertThat(createLabels(new Axis("", -14532826, -14532816)))
        .startsWith("−14532826", "−14532824");
  }

  @Test
  void usesExponentsForVeryLargeOrSmallValues() {
    assertThat(createLabels(new Axis("", 1.234567e21, 1.234577e21)))
        .startsWith("1.234568e21", "1.23457e21");
    assertThat(createLabels(new Axis("", 0, 2.5e-12))).startsWith("0", "5e−13", "1e−12", "1.5e−12");
    assertThat(createLabels(new Axis("", 9.7e-7, 1.05e-6))).contains("9.8e−7", "1e−6", "1.02e−6");
  }

  @Test
  void createsIntegerTicksForIntegerAxis() {
    assertThat(createLabels(new Axis("", 2, 0, true))).containsExactly("2", "1", "0");
  }

  @Test
  void createsShortDistinctLabelsAtAnyScale() {
    checkProperty(
        1000,
        random -> {
          double magnitude = Math.pow(10, random.nextDouble(-100, 30));
          Axis axis =
              new Axis("", -magnitude * (1 + Math.pow(10, random.nextDouble(-13, 1))), -magnitude);
          assertThat(createLabels(random.recordInput(axis)))
              .isNotEmpty()
              .doesNotHaveDuplicates()
              .allMatch(label -> label.length() <= 24);
        });
  }

  private static List<String> createLabels(Axis axis) {
    return Tick.createTicks(5, axis).stream().map(Tick::label).toList();
  }
}
