package hw5.worksheet;

import hw5.mcmc.Deviates;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A worksheet as it was issued to a student.
 *
 * @param deviates the deviates of each step; not empty
 * @param prefilledRows the rows that were issued complete, by iteration. They are not scored.
 */
public record Handout(List<Deviates> deviates, Map<Integer, AnswerRow> prefilledRows) {
  /**
   * Creates a handout from {@code table}. Complete rows are prefilled, unless every row is complete
   * (an answer key).
   *
   * @throws hw5.io.BadInputException if a deviate is missing or out of range
   */
  public static Handout from(AnswerTable table) {
    List<Deviates> deviates = table.requireDeviates();
    Map<Integer, AnswerRow> completeRows = new HashMap<>();
    for (int iteration = 1; iteration <= deviates.size(); iteration++) {
      if (table.getRow(iteration).isComplete()) {
        completeRows.put(iteration, table.getRow(iteration));
      }
    }
    return new Handout(deviates, completeRows.size() == deviates.size() ? Map.of() : completeRows);
  }

  public int getStepCount() {
    return deviates.size();
  }

  /** Returns the deviates of {@code iteration}, which is in [1, {@link #getStepCount}]. */
  public Deviates getDeviates(int iteration) {
    return deviates.get(iteration - 1);
  }
}
