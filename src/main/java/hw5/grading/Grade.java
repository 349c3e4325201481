package hw5.grading;

import hw5.io.NumberFormatter;
import hw5.worksheet.CellLocation;
import java.util.BitSet;
import java.util.List;

/**
 * The score and the findings of one answer table.
 *
 * @param correctIterations the rows that earned both points; not to be modified
 * @param blankCells the required cells without a value, in reading order
 * @param findings the findings, in reading order
 * @param findingsCostingBothPoints the mistakes in v or v' that also cost the decision point
 */
public record Grade(
    int requiredRowCount,
    int correctPoints,
    int incorrectPoints,
    int blankPoints,
    BitSet correctIterations,
    List<CellLocation> blankCells,
    List<Finding> findings,
    List<Finding> findingsCostingBothPoints) {
  private static final double MAX_IMPERFECT_PERCENT = 99.9;

  public Verdict getVerdict() {
    if (incorrectPoints > 0) {
      return Verdict.WRONG;
    }
    return blankPoints > 0 ? Verdict.UNFINISHED : Verdict.CORRECT;
  }

  public int countPoints() {
    return correctPoints + incorrectPoints + blankPoints;
  }

  /** Returns the percent of points that are correct. Only a correct submission rounds to 100.0. */
  public double computePercent() {
    return correctPoints == countPoints()
        ? 100
        : Math.min(MAX_IMPERFECT_PERCENT, 100.0 * correctPoints / countPoints());
  }

  /** Returns whether exactly the same share of points is correct in {@code other}. */
  boolean hasEqualScore(Grade other) {
    return (long) correctPoints * other.countPoints() == (long) other.correctPoints * countPoints();
  }

  /** Formats {@link #computePercent} with one decimal place. */
  public String formatPercent() {
    return NumberFormatter.formatFixed(computePercent(), 1);
  }
}
