package hw5.worksheet;

import hw5.mcmc.Deviates;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * The rows and columns that a submission must have.
 *
 * @param handout the worksheet that was issued. Without one, a submission's own deviates are used.
 * @param specifiedRowCount the value of {@code --steps}, at most the handout's step count
 */
public record Requirements(Optional<Handout> handout, OptionalInt specifiedRowCount) {
  /** The requirements when neither a handout nor a row count is specified. */
  public static final Requirements DEFAULT =
      new Requirements(Optional.empty(), OptionalInt.empty());

  private static final List<WorksheetColumn> COMPUTED_AND_DEVIATE_COLUMNS =
      List.copyOf(
          WorksheetColumn.PRINTED_COLUMNS.subList(1, WorksheetColumn.PRINTED_COLUMNS.size()));

  /** Returns the required columns. A handout supplies the deviates, which are then optional. */
  public List<WorksheetColumn> getRequiredColumns() {
    return handout.isPresent() ? WorksheetColumn.COMPUTED_COLUMNS : COMPUTED_AND_DEVIATE_COLUMNS;
  }

  /** Returns the required columns in which {@code row} has no value. */
  public Set<WorksheetColumn> findUnansweredColumns(AnswerRow row) {
    Set<WorksheetColumn> columns = EnumSet.noneOf(WorksheetColumn.class);
    for (WorksheetColumn requiredColumn : getRequiredColumns()) {
      WorksheetColumn column =
          requiredColumn == WorksheetColumn.LOG_U2 ? row.selectU2Column() : requiredColumn;
      if (!row.hasValue(column)) {
        columns.add(column);
      }
    }
    return columns;
  }

  /** Returns the number of rows in the handout, or in the homework if there is no handout. */
  public int getHandoutRowCount() {
    return handout.map(Handout::getStepCount).orElse(Worksheet.HOMEWORK_ROW_COUNT);
  }

  /**
   * Returns the number of rows of {@code answers} to grade: the specified count, else the
   * handout's, else all rows through the last that has both deviates, and at least the homework's.
   */
  public int countRequiredRows(AnswerTable answers) {
    if (specifiedRowCount.isPresent() || handout.isPresent()) {
      return getMinRowCount();
    }
    return Math.max(
        getMinRowCount(), answers.countRowsThroughLast(row -> row.findDeviates().isPresent()));
  }

  /** Returns the number of rows that every submission must have. */
  public int getMinRowCount() {
    return specifiedRowCount.orElse(getHandoutRowCount());
  }

  /** Returns the handout's deviates for {@code iteration}, if it has that step. */
  public Optional<Deviates> getHandoutDeviates(int iteration) {
    return handout.isPresent() && iteration <= handout.get().getStepCount()
        ? Optional.of(handout.get().getDeviates(iteration))
        : Optional.empty();
  }

  /** Returns the handout's row for {@code iteration}, if it was prefilled. */
  public Optional<AnswerRow> getPrefilledRow(int iteration) {
    return handout.map(issued -> issued.prefilledRows().get(iteration));
  }

  public boolean isPrefilled(int iteration) {
    return getPrefilledRow(iteration).isPresent();
  }
}
