package hw5.worksheet.parse;

import hw5.io.TextSanitizer;
import hw5.worksheet.AnswerCell;
import java.util.Locale;
import java.util.Optional;

/**
 * One of the distinct values in a decision column.
 *
 * @param text the value in lower case; empty for a blank cell
 * @param defaultDecision whether the value means accept by default, if it has a default meaning
 * @param isLiteral whether the value can have no other meaning. Literals that have the same meaning
 *     are one symbol.
 */
record DecisionSymbol(String text, Optional<Boolean> defaultDecision, boolean isLiteral) {
  /**
   * Creates the symbol of a cell whose text is {@code text}, and which was parsed as {@code cell}.
   */
  static DecisionSymbol fromCell(String text, AnswerCell cell, ColumnHeader header) {
    if (cell instanceof AnswerCell.Decision(_, boolean isAccepted)) {
      return DecisionParser.isLiteral(text, header)
          ? new DecisionSymbol(formatMeaning(isAccepted), Optional.of(isAccepted), true)
          : new DecisionSymbol(text.toLowerCase(Locale.ROOT), Optional.of(isAccepted), false);
    }
    String symbolText = cell instanceof AnswerCell.Blank ? "" : text.toLowerCase(Locale.ROOT);
    return new DecisionSymbol(symbolText, Optional.empty(), false);
  }

  static String formatMeaning(boolean isAccepted) {
    return isAccepted ? "accept" : "reject";
  }

  boolean isBlank() {
    return text.isEmpty();
  }

  /** Returns whether this is a cross, which is as commonly a check mark as a rejection. */
  boolean isCross() {
    return text.matches("[" + DecisionParser.CROSSES + "]\\W*");
  }

  /** Returns whether the symbol's default meaning is the opposite of {@code isAccepted}. */
  boolean hasOppositeDefault(boolean isAccepted) {
    return defaultDecision.equals(Optional.of(!isAccepted));
  }

  String formatSymbol() {
    return isBlank() ? "blank" : TextSanitizer.quote(text);
  }
}
