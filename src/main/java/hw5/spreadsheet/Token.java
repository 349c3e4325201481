package hw5.spreadsheet;

import java.util.ArrayList;
import java.util.List;

/** A word or phrase of a line, without its quotes, at the offsets [{@code start}, {@code end}). */
record Token(String text, int start, int end) {
  static List<String> getTexts(List<Token> tokens) {
    List<String> texts = new ArrayList<>(tokens.size());
    for (Token token : tokens) {
      texts.add(token.text());
    }
    return texts;
  }

  /** Returns the phrase of this token and {@code next}, which follows it. */
  Token joinWith(Token next) {
    return new Token(text + " " + next.text(), start, next.end());
  }

  /** Returns the number of characters between two tokens, which is negative if they overlap. */
  int computeGap(Token other) {
    return Math.max(start, other.start()) - Math.min(end, other.end());
  }
}
