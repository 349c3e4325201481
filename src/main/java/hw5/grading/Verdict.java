package hw5.grading;

/** The overall result for one submission, or for one student. */
public enum Verdict {
  /** Every required cell is filled and correct. */
  CORRECT("correct"),
  /** No cell is incorrect, but some are blank. */
  UNFINISHED("unfinished"),
  /** At least one cell is incorrect. */
  WRONG("wrong"),
  /** The submission could not be graded. */
  UNREADABLE("unreadable"),
  /** A student has no submission. */
  MISSING("missing");

  private final String label;

  Verdict(String label) {
    this.label = label;
  }

  /** Returns the value of the {@code verdict} column. */
  public String getLabel() {
    return label;
  }
}
