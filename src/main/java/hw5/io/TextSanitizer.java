package hw5.io;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Normalizes user-supplied text, and escapes it for display. */
public final class TextSanitizer {
  private static final int MAX_QUOTE_LENGTH = 60;

  private static final int MAX_LIST_LENGTH = 5;

  private TextSanitizer() {}

  /** Returns whether {@code c} is whitespace, including no-break spaces and the byte order mark. */
  public static boolean isSpace(char c) {
    return c < 128
        ? c == ' ' || (c >= '\t' && c <= '\r')
        : c == '\uFEFF' || Character.isSpaceChar(c);
  }

  /**
   * Removes Unicode format characters (category Cf), such as the directional marks that calculators
   * and web pages add to a copied number.
   */
  public static String removeInvisibleCharacters(String text) {
    if (isAscii(text)) {
      return text;
    }
    StringBuilder visibleText = new StringBuilder(text.length());
    int index = 0;
    while (index < text.length()) {
      int codePoint = text.codePointAt(index);
      if (!isInvisible(codePoint)) {
        visibleText.appendCodePoint(codePoint);
      }
      index += Character.charCount(codePoint);
    }
    return visibleText.toString();
  }

  private static boolean isAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= 128) {
        return false;
      }
    }
    return true;
  }

  static boolean isInvisible(int codePoint) {
    return codePoint >= 128 && Character.getType(codePoint) == Character.FORMAT;
  }

  /** Removes leading and trailing whitespace, as defined by {@link #isSpace}. */
  public static String stripSpaces(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isSpace(text.charAt(start))) {
      start++;
    }
    while (start < end && isSpace(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  /**
   * Replaces control characters and line separators with Unicode escapes, so that {@code text}
   * cannot inject a line or a terminal escape sequence.
   */
  public static String escapeControlCharacters(String text) {
    StringBuilder escaped = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (Character.isISOControl(c) || c == '\u2028' || c == '\u2029') {
        escaped.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
      } else {
        escaped.append(c);
      }
    }
    return escaped.toString();
  }

  /** Truncates {@code text} to {@code maxLength} code points, including a trailing ellipsis. */
  public static String truncate(String text, int maxLength) {
    return text.codePointCount(0, text.length()) <= maxLength
        ? text
        : text.substring(0, text.offsetByCodePoints(0, maxLength - 3)) + "...";
  }

  /**
   * Formats {@code items} as "a, b and c", and gives only the count of those after the first five.
   * If an item has a comma, all are joined with "and".
   */
  public static <T> String formatList(List<T> items, Function<T, String> formatter) {
    List<String> texts =
        new ArrayList<>(items.stream().limit(MAX_LIST_LENGTH).map(formatter).toList());
    if (items.size() > MAX_LIST_LENGTH) {
      texts.add((items.size() - MAX_LIST_LENGTH) + " more");
    }
    if (texts.size() <= 2 || texts.stream().anyMatch(text -> text.contains(","))) {
      return String.join(" and ", texts);
    }
    String lastText = texts.removeLast();
    return String.join(", ", texts) + " and " + lastText;
  }

  /** Returns {@code text} truncated, escaped and in single quotes, for use in a message. */
  public static String quote(String text) {
    return "'" + escapeControlCharacters(truncate(text, MAX_QUOTE_LENGTH)) + "'";
  }

  /** Quotes {@code word} for a POSIX shell, so that pasting a command cannot run any other. */
  public static String quoteForShell(String word) {
    return word.matches("[\\w./][\\w./-]*")
        ? word
        : "'" + escapeControlCharacters(word).replace("'", "'\\''") + "'";
  }
}
