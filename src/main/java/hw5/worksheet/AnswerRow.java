package hw5.worksheet;

import static hw5.worksheet.WorksheetColumn.ACCEPT;
import static hw5.worksheet.WorksheetColumn.LOG_R;
import static hw5.worksheet.WorksheetColumn.LOG_U2;
import static hw5.worksheet.WorksheetColumn.U1;
import static hw5.worksheet.WorksheetColumn.U2;
import static hw5.worksheet.WorksheetColumn.V_PROPOSED;

import hw5.mcmc.Deviates;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;

/** The typed cells of one worksheet row. Instances are immutable. */
@SuppressWarnings("EnumOrdinal") // An EnumMap for each row makes a long worksheet slower to grade.
public final class AnswerRow {
  private static final WorksheetColumn[] COLUMNS = WorksheetColumn.values();

  public static final AnswerRow BLANK = from(_ -> AnswerCell.Blank.INSTANCE);

  /** The cell of each column, by ordinal. */
  private final AnswerCell[] cells;

  private AnswerRow(AnswerCell[] cells) {
    this.cells = cells;
  }

  /** Creates the row that has {@code cellSource.apply(column)} in each column. */
  public static AnswerRow from(Function<WorksheetColumn, AnswerCell> cellSource) {
    AnswerCell[] cells = new AnswerCell[COLUMNS.length];
    for (WorksheetColumn column : COLUMNS) {
      cells[column.ordinal()] = cellSource.apply(column);
    }
    return new AnswerRow(cells);
  }

  public AnswerCell getCell(WorksheetColumn column) {
    return cells[column.ordinal()];
  }

  public boolean isBlank(WorksheetColumn column) {
    return getCell(column) instanceof AnswerCell.Blank;
  }

  /** Counts the cells that are instances of {@code type}. */
  public int countCells(Class<? extends AnswerCell> type) {
    int count = 0;
    for (AnswerCell cell : cells) {
      count += cell.getClass() == type ? 1 : 0;
    }
    return count;
  }

  public int countFilledCells() {
    return cells.length - countCells(AnswerCell.Blank.class);
  }

  /** Returns whether the cell holds a number, in range or not, or a decision. */
  public boolean hasValue(WorksheetColumn column) {
    AnswerCell cell = getCell(column);
    return cell instanceof AnswerCell.Numeric
        || cell instanceof AnswerCell.Decision
        || cell instanceof AnswerCell.Implied;
  }

  /** Returns the cell's number, unless it has none or is a deviate that is out of range. */
  public OptionalDouble getNumber(WorksheetColumn column) {
    AnswerCell cell = getCell(column);
    if (cell instanceof AnswerCell.Numeric number && column.isInRange(number.value())) {
      return OptionalDouble.of(number.value());
    }
    return cell instanceof AnswerCell.Implied implied
        ? OptionalDouble.of(implied.value())
        : OptionalDouble.empty();
  }

  /** Returns whether the proposal was accepted, if the row has a decision. */
  public Optional<Boolean> getDecision() {
    return getCell(ACCEPT) instanceof AnswerCell.Decision decision
        ? Optional.of(decision.isAccepted())
        : Optional.empty();
  }

  /**
   * Returns the u2 column if that cell is filled and log(u2) has no value, and otherwise log(u2).
   */
  public WorksheetColumn selectU2Column() {
    return hasValue(LOG_U2) || isBlank(U2) ? LOG_U2 : U2;
  }

  /** Returns log(u2), from the column that {@link #selectU2Column} selects. */
  public OptionalDouble computeLogU2() {
    WorksheetColumn column = selectU2Column();
    OptionalDouble value = getNumber(column);
    return value.isEmpty()
        ? value
        : OptionalDouble.of(column.convertToPrintedValue(value.getAsDouble()));
  }

  /** Returns the row's deviates, if both are present and in range. */
  public Optional<Deviates> findDeviates() {
    OptionalDouble u1 = getNumber(U1);
    OptionalDouble logU2 = computeLogU2();
    return u1.isPresent() && logU2.isPresent()
        ? Optional.of(new Deviates(u1.getAsDouble(), logU2.getAsDouble()))
        : Optional.empty();
  }

  /** Returns whether deviate {@code column} has a valid value other than that of {@code issued}. */
  public boolean isMiscopied(WorksheetColumn column, Deviates issued) {
    OptionalDouble submitted = getNumber(column);
    return submitted.isPresent()
        && Tolerance.isMiscopied(submitted.getAsDouble(), column.computeDeviate(issued));
  }

  /** Returns whether either deviate is a number, in range or not. */
  public boolean hasAnyDeviate() {
    return hasValue(U1) || hasValue(selectU2Column());
  }

  /** Returns whether v' or log(R) holds anything but a spreadsheet error. */
  public boolean isWorked() {
    return isAttempted(V_PROPOSED) || isAttempted(LOG_R);
  }

  /** Returns whether every computed column has a value. */
  public boolean isComplete() {
    return WorksheetColumn.COMPUTED_COLUMNS.stream().allMatch(this::hasValue);
  }

  /** Returns a copy of this row that has {@code cell} in {@code column}. */
  public AnswerRow withCell(WorksheetColumn column, AnswerCell cell) {
    return from(otherColumn -> otherColumn == column ? cell : getCell(otherColumn));
  }

  private boolean isAttempted(WorksheetColumn column) {
    return !isBlank(column) && !(getCell(column) instanceof AnswerCell.SpreadsheetError);
  }
}
