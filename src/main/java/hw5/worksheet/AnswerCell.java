package hw5.worksheet;

/** The typed content of one cell of a worksheet. */
public sealed interface AnswerCell {

  /** Returns the cell's text as it is quoted in feedback, or an empty string if it has none. */
  default String text() {
    return "";
  }

  /** An empty cell, or a placeholder such as {@code NA}. */
  record Blank() implements AnswerCell {
    public static final Blank INSTANCE = new Blank();
  }

  /** A number, which may be infinite in the log(R) column. */
  record Numeric(String text, double value) implements AnswerCell {}

  /** A decision to accept or reject the proposal. */
  record Decision(String text, boolean isAccepted) implements AnswerCell {}

  /** A v that was omitted after a rejection, and so equals the v of the previous step. */
  record Implied(double value) implements AnswerCell {}

  /** The result of a failed calculation, such as {@code #NUM!}. */
  record SpreadsheetError(String text) implements AnswerCell {}

  /** A formula that was saved without its result. */
  record Uncalculated() implements AnswerCell {}

  /** Text that is neither a number nor a decision. */
  record Unparseable(String text) implements AnswerCell {
    /**
     * Returns whether a minus sign or a check mark seems to have been saved in a legacy encoding.
     * In place of a number, a question mark alone is the student's own.
     */
    public boolean isMisencoded(WorksheetColumn column) {
      return text.matches(
              "(?s).*[\ufffd\u00e2].*|(\\?|[?\\P{ASCII}]{2,3}|<U\\+\\w+>)\\h?[.,]?\\d.*")
          || (column == WorksheetColumn.ACCEPT && hasOnlyReplacementCharacters());
    }

    /** Returns whether the text is what an encoder or decoder substitutes for any symbol. */
    public boolean hasOnlyReplacementCharacters() {
      return text.matches("[?\ufffd]+");
    }
  }
}
