package hw5.worksheet;

import hw5.io.NumberFormatter;
import hw5.mcmc.Step;
import java.util.List;

/**
 * All tolerances of grading, as stated under "Grading" in methods.md. Most are multiples of a
 * submitted value's {@linkplain #computeRoundingUnit rounding unit}.
 *
 * @param windowWidth the full width of the sliding window
 * @param printedEdgeLengthUnit one unit in the last decimal place of the answer key's edge lengths
 * @param logScale 1, or a smaller power of 10 if the answer key prints log(R) with more than five
 *     decimal places
 */
public record Tolerance(double windowWidth, double printedEdgeLengthUnit, double logScale) {
  /** The minimum tolerance of an edge length, as a fraction of the window width. */
  private static final double MIN_EDGE_LENGTH_FRACTION = 1.0 / 5000;

  /** The maximum tolerance of an edge length, as a fraction of the window width. */
  private static final double MAX_EDGE_LENGTH_FRACTION = 1.0 / 50;

  /** The part of the tolerance of log(R) that does not depend on its rounding. */
  private static final double LOG_R_BASE_TOLERANCE = 0.001;

  /** The maximum rounding unit of log(R), and of a deviate that was copied from a handout. */
  private static final double MAX_ROUNDING_UNIT = 0.01;

  /** The maximum rounding unit of a deviate that a student's spreadsheet generated. */
  private static final double MAX_GENERATED_DEVIATE_UNIT = 0.001;

  /** Two copies of one cell are equivalent only if both have at least three decimal places. */
  private static final double MAX_EQUIVALENT_ROUNDING_UNIT = 0.001;

  /** One unit in the last decimal place of a printed deviate, which may itself be rounded. */
  private static final double PRINTED_DEVIATE_UNIT = 1e-5;

  /** A deviate with a smaller tolerance is unlikely to match a step by chance. */
  private static final double MAX_IDENTIFYING_DEVIATE_TOLERANCE = 0.001;

  /** Relative errors below this are floating-point error: 0.1 + 0.2 is 0.30000000000000004. */
  private static final double MAX_FLOATING_POINT_ERROR = 1e-11;

  private static final int LOG_KERNEL_ERROR_ULPS = 4;

  /** A value counts as over-rounded if its rounding unit is at most this many tolerance widths. */
  private static final int MAX_OVER_ROUNDING_WIDTHS = 5;

  /** A log(R) within this many tolerance widths of its expected value may be a typing error. */
  private static final int MAX_TYPING_ERROR_WIDTHS = 3;

  /** Factors that include or exclude an error of exactly one unit, despite floating-point error. */
  private static final double INCLUSIVE_FACTOR = 1.001;

  private static final double EXCLUSIVE_FACTOR = 0.9999;

  /** Creates the tolerances for a worksheet whose correct steps are {@code answerKey}. */
  public static Tolerance ofWalk(SamplerConfig config, List<Step> answerKey) {
    Precision precision = Precision.computeDefault(config, answerKey);
    return new Tolerance(
        config.window().width(),
        Math.pow(10, -precision.edgeLengthDecimalPlaces()),
        Math.pow(10, NumberFormatter.DEFAULT_DECIMAL_PLACES - precision.logDecimalPlaces()));
  }

  /**
   * Returns one unit in the last nonzero decimal place of {@code value}, or {@code maxUnit} if that
   * is smaller. Trailing zeros are ignored, because spreadsheets add and drop them.
   */
  public static double computeRoundingUnit(double value, double maxUnit) {
    double unit = 1;
    while (Math.abs(value - Math.rint(value / unit) * unit)
        > MAX_FLOATING_POINT_ERROR * Math.abs(value)) {
      unit /= 10;
    }
    return Math.min(unit, maxUnit);
  }

  /**
   * Returns whether {@code value} has a nonzero digit in its third decimal place or a later one.
   */
  public static boolean hasThreeDecimalPlaces(double value) {
    return computeRoundingUnit(value, 1) < MAX_ROUNDING_UNIT / 2;
  }

  /** Returns how far a copied deviate may be from the handout's. */
  public static double computeForCopiedDeviate(double submitted) {
    return EXCLUSIVE_FACTOR
        * Math.max(computeRoundingUnit(submitted, MAX_ROUNDING_UNIT), PRINTED_DEVIATE_UNIT);
  }

  /** Returns how far a deviate that was not issued may be from the value that was used. */
  public static double computeForGeneratedDeviate(double submitted) {
    return computeRoundingUnit(submitted, MAX_GENERATED_DEVIATE_UNIT);
  }

  /** Returns whether {@code submitted} differs from {@code issued} by more than its tolerance. */
  public static boolean isMiscopied(double submitted, double issued) {
    return submitted != issued && Math.abs(submitted - issued) > computeForCopiedDeviate(submitted);
  }

  /** Returns whether {@code deviate} has enough decimal places to identify a step by itself. */
  public static boolean isIdentifying(double deviate) {
    return computeForCopiedDeviate(deviate) < MAX_IDENTIFYING_DEVIATE_TOLERANCE;
  }

  /** Returns whether two deviates are equal, if one may be the other's printed form. */
  public static boolean isEqualWhenPrinted(double first, double second) {
    return Math.abs(first - second) < 0.6 * PRINTED_DEVIATE_UNIT;
  }

  /** Returns whether one of two submitted numbers may be the other, rounded or truncated. */
  public static boolean isEqualWhenRounded(double first, double second) {
    return first == second
        || Math.abs(first - second)
            < EXCLUSIVE_FACTOR
                * Math.max(
                    computeRoundingUnit(first, MAX_EQUIVALENT_ROUNDING_UNIT),
                    computeRoundingUnit(second, MAX_EQUIVALENT_ROUNDING_UNIT));
  }

  /**
   * Returns whether rounding {@code submitted} to its last nonzero digit explains {@code error}.
   *
   * @param toleranceWidth the width of the interval of values that {@code submitted} would match
   */
  public static boolean isOverRounded(double submitted, double error, double toleranceWidth) {
    return error
        <= 0.51 * computeRoundingUnit(submitted, MAX_OVER_ROUNDING_WIDTHS * toleranceWidth);
  }

  /** Returns whether {@code error} in a log(R) is too small to indicate a type of mistake. */
  public static boolean isTypingError(double error, double toleranceWidth) {
    return error < MAX_TYPING_ERROR_WIDTHS * toleranceWidth;
  }

  /** Returns the floating-point error of a computed log kernel. */
  public static double computeForLogKernel(double logKernel) {
    return LOG_KERNEL_ERROR_ULPS * Math.ulp(logKernel);
  }

  /** Returns how far a submitted v or v' may be from its expected value. */
  public double computeForEdgeLength(double submitted) {
    double minTolerance = Math.max(MIN_EDGE_LENGTH_FRACTION * windowWidth, printedEdgeLengthUnit);
    double unit = computeRoundingUnit(submitted, MAX_EDGE_LENGTH_FRACTION * windowWidth);
    return INCLUSIVE_FACTOR * Math.max(minTolerance, unit);
  }

  /**
   * Returns whether {@code value} has at most one decimal place fewer than the answer key's edge
   * lengths, so that it is unlikely to match an expected value by chance.
   */
  public boolean isPrecise(double value) {
    return computeRoundingUnit(value, 1) < 50 * printedEdgeLengthUnit;
  }

  /** Returns whether {@code submitted} is an edge length that rounding {@code exact} can give. */
  public boolean isRoundedEdgeLength(double submitted, double exact) {
    double maxUnit = Math.max(MAX_ROUNDING_UNIT, 10 * MAX_EDGE_LENGTH_FRACTION * windowWidth);
    return Math.abs(submitted - exact) < computeRoundingUnit(submitted, maxUnit);
  }

  /** Returns the largest tolerance of an edge length, which applies to a blank cell. */
  public double computeMaxForEdgeLength() {
    return computeForEdgeLength(0);
  }

  /** Returns how far an edge length may have been rounded when it was typed into a calculator. */
  public double computeForKernelArgument() {
    return MIN_EDGE_LENGTH_FRACTION * windowWidth / 2;
  }

  /** Returns how far a submitted log(R) may be from its expected value. */
  public double computeForLogR(double submitted) {
    return LOG_R_BASE_TOLERANCE * logScale + 2 * computeLogRRoundingUnit(submitted);
  }

  /** Returns the largest tolerance of log(R), which applies to a blank cell. */
  public double computeMaxForLogR() {
    return computeForLogR(0);
  }

  /** Returns the rounding unit of a submitted log(R). Within it, log(u2) is tied with log(R). */
  public double computeLogRRoundingUnit(double submittedLogR) {
    return computeRoundingUnit(submittedLogR, MAX_ROUNDING_UNIT * logScale);
  }

  /** Returns the lowest precision at which correctly rounded values are within tolerance. */
  Precision computeMinPrecision() {
    return new Precision(
        (int) Math.ceil(Math.log10(1 / MAX_EDGE_LENGTH_FRACTION / windowWidth)),
        (int) Math.round(-Math.log10(LOG_R_BASE_TOLERANCE * logScale)));
  }
}
