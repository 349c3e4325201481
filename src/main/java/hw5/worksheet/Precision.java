package hw5.worksheet;

import static hw5.io.NumberFormatter.DEFAULT_DECIMAL_PLACES;

import hw5.io.NumberFormatter;
import hw5.mcmc.Step;
import java.util.List;

/** The numbers of decimal places that a worksheet is printed with. */
public record Precision(int edgeLengthDecimalPlaces, int logDecimalPlaces) {
  /** At five decimal places, a narrower window would have fewer than 100 distinct proposals. */
  private static final double MIN_WIDTH_AT_DEFAULT_PRECISION = 0.001;

  /** The significant digits that a narrow window's width, and its log(R), are printed with. */
  public static final int SIGNIFICANT_DIGITS = 4;

  private static final int START_SIGNIFICANT_DIGITS = 3;

  /**
   * Computes the default precision of {@code walk}. If edge lengths need more than five decimal
   * places, log(R) may be tiny too, and its precision is chosen from its largest magnitude.
   */
  public static Precision computeDefault(SamplerConfig config, List<Step> walk) {
    int edgeLengthDecimalPlaces = computeEdgeLengthDecimalPlaces(config);
    if (edgeLengthDecimalPlaces == DEFAULT_DECIMAL_PLACES) {
      return new Precision(DEFAULT_DECIMAL_PLACES, DEFAULT_DECIMAL_PLACES);
    }
    double maxMagnitude =
        walk.stream()
            .mapToDouble(step -> Math.abs(step.computeLogR()))
            .filter(magnitude -> magnitude > 0)
            .max()
            .orElse(1);
    return new Precision(
        edgeLengthDecimalPlaces,
        NumberFormatter.computeDecimalPlaces(maxMagnitude, SIGNIFICANT_DIGITS));
  }

  /** Returns 5, or more if the window is narrow or a positive start value would print as 0. */
  public static int computeEdgeLengthDecimalPlaces(SamplerConfig config) {
    double width = config.window().width();
    int decimalPlaces =
        width < MIN_WIDTH_AT_DEFAULT_PRECISION
            ? NumberFormatter.computeDecimalPlaces(width, SIGNIFICANT_DIGITS)
            : DEFAULT_DECIMAL_PLACES;
    double start = config.start();
    boolean startPrintsAsZero = start > 0 && start <= Math.pow(10, -decimalPlaces) / 2;
    return startPrintsAsZero
        ? NumberFormatter.computeDecimalPlaces(start, START_SIGNIFICANT_DIGITS)
        : decimalPlaces;
  }
}
