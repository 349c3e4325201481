package hw5.alignment;

import hw5.io.BadInputException;
import hw5.io.TextSanitizer;
import java.util.function.Consumer;

/** Finds lines and words in text whose line terminator is a line feed. */
final class TextScanner {
  private TextScanner() {}

  /**
   * Passes each line to {@code lineConsumer}, and adds the line number to any {@link
   * BadInputException} that it throws.
   */
  static void forEachLine(String text, Consumer<String> lineConsumer) {
    for (int start = 0, lineNumber = 1; start < text.length(); lineNumber++) {
      String line = text.substring(start, findLineEnd(text, start));
      try {
        lineConsumer.accept(line);
      } catch (BadInputException exception) {
        throw exception.withLocation("line " + lineNumber);
      }
      start += line.length() + 1;
    }
  }

  /** Returns the index of the next line feed from {@code start}, or the length of {@code text}. */
  static int findLineEnd(String text, int start) {
    int end = text.indexOf('\n', start);
    return end < 0 ? text.length() : end;
  }

  /** Returns the index of the next non-whitespace character, or the length of {@code text}. */
  static int skipWhitespace(String text, int start) {
    int index = start;
    while (index < text.length() && TextSanitizer.isSpace(text.charAt(index))) {
      index++;
    }
    return index;
  }

  /** Returns the text from {@code start} to the next whitespace character. */
  static String readWord(String text, int start) {
    int end = start;
    while (end < text.length() && !TextSanitizer.isSpace(text.charAt(end))) {
      end++;
    }
    return text.substring(start, end);
  }

  /** Returns {@code text} up to the end of its first {@code wordCount} words. */
  static String readLeadingWords(String text, int wordCount) {
    int end = 0;
    for (int i = 0; i < wordCount; i++) {
      int start = skipWhitespace(text, end);
      end = start + readWord(text, start).length();
    }
    return text.substring(0, end);
  }
}
