package hw5.worksheet;

import hw5.mcmc.Deviates;
import java.util.List;

/**
 * The columns of a worksheet.
 *
 * <p>A file may have a {@link #U2} column beside or instead of {@link #LOG_U2}. That substitution
 * is defined here, by {@link #getPrintedColumn}, {@link #convertToPrintedValue} and {@link
 * #computeDeviate}; {@link AnswerRow#selectU2Column} chooses between the two cells of a row.
 */
public enum WorksheetColumn {
  ITERATION("iteration", "iteration"),
  V("v", "v"),
  U1("u1", "u1"),
  V_PROPOSED("v_proposed", "v'"),
  LOG_R("log_R", "log(R)"),
  LOG_U2("log_u2", "log(u2)"),
  ACCEPT("accept", "Accept?"),
  /** Read from files, but never printed. */
  U2("u2", "u2");

  public static final List<WorksheetColumn> PRINTED_COLUMNS =
      List.of(ITERATION, V, U1, V_PROPOSED, LOG_R, LOG_U2, ACCEPT);

  /** The columns that a student computes. */
  public static final List<WorksheetColumn> COMPUTED_COLUMNS =
      List.of(V, V_PROPOSED, LOG_R, ACCEPT);

  private final String machineName;
  private final String header;

  WorksheetColumn(String machineName, String header) {
    this.machineName = machineName;
    this.header = header;
  }

  /** Returns the column's name in TSV and CSV output. */
  public String getMachineName() {
    return machineName;
  }

  /** Returns the column's name in text output and messages. */
  public String getHeader() {
    return header;
  }

  /** Returns the printed column that this one stands for: log(u2) for u2, and otherwise itself. */
  public WorksheetColumn getPrintedColumn() {
    return this == U2 ? LOG_U2 : this;
  }

  /** Converts {@code value} to {@link #getPrintedColumn}. A negative u2 is treated as 0. */
  public double convertToPrintedValue(double value) {
    return this == U2 ? Math.log(Math.max(0, value)) : value;
  }

  /**
   * Returns the value that this column has in a step with {@code deviates}.
   *
   * @throws IllegalArgumentException if this is not a deviate column
   */
  public double computeDeviate(Deviates deviates) {
    return switch (this) {
      case U1 -> deviates.u1();
      case LOG_U2 -> deviates.logU2();
      case U2 -> Math.exp(deviates.logU2());
      case ITERATION, V, V_PROPOSED, LOG_R, ACCEPT ->
          throw new IllegalArgumentException(this + " is not a deviate column");
    };
  }

  /** Returns whether {@code value} is possible in this column. Only deviates have a range. */
  public boolean isInRange(double value) {
    return switch (this) {
      case U1 -> value >= 0 && value <= 1;
      case U2 -> value > 0 && value <= 1;
      case LOG_U2 -> value <= 0 && Double.isFinite(value);
      case ITERATION, V, V_PROPOSED, LOG_R, ACCEPT -> true;
    };
  }

  /** Describes the range that {@link #isInRange} accepts for this deviate column. */
  public String describeRange() {
    return header + (this == LOG_U2 ? " must be finite and at most 0" : " must be between 0 and 1");
  }
}
