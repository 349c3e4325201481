package hw5.grading;

import hw5.worksheet.AnswerCell;
import hw5.worksheet.CellLocation;
import hw5.worksheet.WorksheetColumn;
import java.util.Optional;
import java.util.Set;

/**
 * The report on one incorrect or unparseable cell.
 *
 * @param matchingTypes every type of mistake that would produce the submitted value
 * @param derivation absent if the cell is unparseable, or its expected value is unknown
 */
public record Finding(
    CellLocation location,
    AnswerCell cell,
    Set<MistakeType> matchingTypes,
    Optional<Derivation> derivation) {
  /** Up to this many mistakes in one column are treated as independent of each other. */
  public static final int MAX_INDEPENDENT_MISTAKES = 3;

  /** Returns the only matching type, or {@link MistakeType#OTHER} if none or several match. */
  public MistakeType getMistakeType() {
    return matchingTypes.size() == 1 ? matchingTypes.iterator().next() : MistakeType.OTHER;
  }

  public int getIteration() {
    return location.iteration();
  }

  public WorksheetColumn getColumn() {
    return location.column();
  }
}
