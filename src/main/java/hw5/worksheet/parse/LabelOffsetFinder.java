package hw5.worksheet.parse;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;

/** Finds the offset from row labels to iterations, which is 1 if a table is numbered from 0. */
final class LabelOffsetFinder {
  private LabelOffsetFinder() {}

  /**
   * Returns the most frequent offset among the rows that were identified by their deviates, if they
   * are a majority. Otherwise the lowest label is iteration 1 if it is 0 or the table is complete,
   * and in all other cases the offset is 0.
   *
   * @param completeRowCount the number of rows in a complete table
   */
  static int find(List<RowMatch> matches, int completeRowCount) {
    boolean hasDeviates = matches.stream().anyMatch(match -> match.row().hasBothDeviates());
    Map<Integer, Integer> countsByOffset = new HashMap<>();
    IntSummaryStatistics labels = new IntSummaryStatistics();
    boolean isRowZeroWorked = false;
    for (RowMatch match : matches) {
      ParsedRow row = match.row();
      if (row.label().isEmpty()) {
        continue;
      }
      int label = row.label().getAsInt();
      match
          .iterationByDeviates()
          .ifPresent(iteration -> countsByOffset.merge(iteration - label, 1, Integer::sum));
      if (hasDeviates ? row.hasBothDeviates() : row.hasFormOfStep()) {
        labels.accept(label);
        isRowZeroWorked |= label == 0 && row.answers().isWorked();
      }
    }
    // A minority of rows may be from another handout, and match this one's deviates by chance.
    long identifiedCount = countsByOffset.values().stream().mapToLong(Integer::longValue).sum();
    if (2 * identifiedCount > labels.getCount()) {
      return Collections.max(countsByOffset.keySet(), Comparator.comparing(countsByOffset::get));
    }
    boolean isRowZeroExample = isRowZeroWorked && labels.getMax() == completeRowCount;
    boolean isZeroBased = labels.getMin() == 0 && !isRowZeroExample;
    boolean isComplete =
        labels.getMin() > 0
            && labels.getMax() - labels.getMin() + 1L >= completeRowCount
            && labels.getCount() >= completeRowCount;
    return isZeroBased || isComplete ? 1 - labels.getMin() : 0;
  }
}
