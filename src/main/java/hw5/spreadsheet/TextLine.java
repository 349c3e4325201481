package hw5.spreadsheet;

import hw5.io.TextSanitizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One line of text, split at white space. A string in double quotes is one word.
 *
 * @param number the line number, from 1
 */
record TextLine(long number, String text, List<Token> words) {
  private static final int MAX_PHRASE_WORD_COUNT = 4;

  /** R escapes a quote as \" and pandas as "". A quote before a space is a ditto mark. */
  private static final Pattern QUOTED_STRING =
      Pattern.compile("\"(?!\\h)((?:[^\"\\\\]++|\\\\.|\"\"){0,1000}+)\"(?!\\H)");

  /** Splits {@code text} into words, or throws a {@link LimitExceededException}. */
  static TextLine parse(long number, String text) {
    List<Token> words = new ArrayList<>();
    int offset = 0;
    while (offset < text.length()) {
      if (TextSanitizer.isSpace(text.charAt(offset))) {
        offset++;
      } else {
        words.add(parseWord(text, offset));
        Limit.FIELD_COUNT.requireWithin(words.size());
        offset = words.getLast().end();
      }
    }
    return new TextLine(number, text, words);
  }

  private static Token parseWord(String text, int start) {
    if (text.charAt(start) == '"') {
      Matcher matcher = QUOTED_STRING.matcher(text).region(start, text.length());
      if (matcher.lookingAt()) {
        String content = matcher.group(1).replace("\"\"", "\"").replace("\\\"", "\"");
        return new Token(content, start, matcher.end());
      }
    }
    int end = start;
    while (end < text.length() && !TextSanitizer.isSpace(text.charAt(end))) {
      end++;
    }
    return new Token(text.substring(start, end), start, end);
  }

  List<String> getWordTexts() {
    return Token.getTexts(words);
  }

  boolean isDataRow() {
    return Fields.isDataRow(getWordTexts());
  }

  /** Returns the phrases of the line: short runs of words that are one space apart. */
  List<Token> findPhrases() {
    List<Token> phrases = new ArrayList<>(words.size());
    int wordCount = 0;
    for (Token word : words) {
      if (!phrases.isEmpty()
          && wordCount < MAX_PHRASE_WORD_COUNT
          && phrases.getLast().computeGap(word) == 1
          && text.charAt(word.start() - 1) == ' ') {
        phrases.add(phrases.removeLast().joinWith(word));
        wordCount++;
      } else {
        phrases.add(word);
        wordCount = 1;
      }
    }
    return phrases;
  }

  /** Returns the fields of the line if each space is a separator, so that fields may be empty. */
  List<String> splitAtEachSpace() {
    List<String> fields = new ArrayList<>();
    int fieldStart = 0;
    for (Token word : words) {
      for (; fieldStart < word.start(); fieldStart++) {
        fields.add("");
      }
      fields.add(word.text());
      fieldStart = word.end() + 1;
    }
    for (; fieldStart <= text.length(); fieldStart++) {
      fields.add("");
    }
    return fields;
  }
}
