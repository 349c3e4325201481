package hw5.worksheet.parse;

import hw5.io.NumberParser;
import hw5.worksheet.AnswerCell;
import hw5.worksheet.Worksheet;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Pattern;

/** Parses the words and symbols that denote a decision. */
final class DecisionParser {
  /** The letter x and the cross symbols, as the content of a character class. */
  static final String CROSSES = "x\u00d7\u2612\u2715-\u2718\u274c";

  /** A word may be followed by a comment, as in "yes (uphill)". A letter or symbol may not. */
  private static final Pattern AFFIRMATIVE =
      Pattern.compile(
          "(?iu)'?((yes|true|accept(ed)?|not rejected|auto(matic(ally)?)?|moved?|ja|wahr|oui|vrai)\\b(?!.*\\b(no|reject)\\b).*|[yta1\u2713\u2714\u2705\u2611]\\W*)");

  private static final Pattern NEGATIVE =
      Pattern.compile(
          "(?iu)'?((no|(not|do not|don.?t) (accept(ed)?|move)|false|reject(ed)?|stay(ed)?|nein|falsch|non|faux)\\b(?!.*\\byes\\b).*|[nfr0"
              + CROSSES
              + "]\\W*)");

  /** A word that names the decision, and so means the same under any header. */
  private static final Pattern DECISION_NAME =
      Pattern.compile("(?i)'?((accept|reject|move|stay|not |do).*|[ar]\\W*)");

  private static final Pattern LITERAL_WORD =
      Pattern.compile("(?i)'?((not|do not|don.?t) )?(accept|reject)");
  private static final Pattern BOOLEAN_WORD =
      Pattern.compile("(?i)'?(yes|no|true|false|[yn01])\\b");
  private static final Pattern LITERAL_HEADER = Pattern.compile("(?i)accept|reject|decision");

  private DecisionParser() {}

  /** Returns whether {@code text} means accept under an Accept? header, if it is a decision. */
  static Optional<Boolean> parse(String text) {
    OptionalDouble number = NumberParser.tryParse(text);
    if (number.equals(OptionalDouble.of(1)) || AFFIRMATIVE.matcher(text).matches()) {
      return Optional.of(true);
    }
    return number.equals(OptionalDouble.of(0)) || NEGATIVE.matcher(text).matches()
        ? Optional.of(false)
        : Optional.empty();
  }

  /**
   * Returns whether a decision with {@code text} has a fixed meaning under {@code header}: accept
   * and reject always do, and yes, true, 1 and their opposites do if the header names the decision.
   */
  static boolean isLiteral(String text, ColumnHeader header) {
    return LITERAL_WORD.matcher(text).lookingAt()
        || (BOOLEAN_WORD.matcher(text).lookingAt() && LITERAL_HEADER.matcher(header.text()).find());
  }

  /** Returns the meaning of {@code cell} under a Reject? header, where yes is a rejection. */
  static AnswerCell invertForRejectHeader(AnswerCell cell) {
    if (cell instanceof AnswerCell.Decision(String text, boolean isAffirmative)
        && !DECISION_NAME.matcher(text).matches()) {
      return new AnswerCell.Decision(
          Worksheet.formatDecision(!isAffirmative) + " (Reject? " + text + ")", !isAffirmative);
    }
    return cell;
  }
}
