package hw5.alignment;

import hw5.io.TextSanitizer;

/** The characters that a format allows within a sequence, and that are not sites. */
enum IgnoredCharacters {
  WHITESPACE,
  /** For formats that allow position numbers beside the sequence. */
  WHITESPACE_AND_DIGITS;

  int countSymbols(String text) {
    int symbolCount = 0;
    for (int index = 0; index < text.length(); index++) {
      symbolCount += isIgnored(text.charAt(index)) ? 0 : 1;
    }
    return symbolCount;
  }

  /** Appends the characters of {@code text} that are not ignored to {@code symbols}. */
  void appendSymbols(String text, StringBuilder symbols) {
    for (int start = 0; start < text.length(); ) {
      int end = findRunEnd(text, start);
      // append(String) is a bulk copy, whereas append(text, start, end) copies one by one.
      symbols.append(text.substring(start, end));
      start = end + 1;
    }
  }

  private int findRunEnd(String text, int start) {
    int index = start;
    while (index < text.length() && !isIgnored(text.charAt(index))) {
      index++;
    }
    return index;
  }

  private boolean isIgnored(char character) {
    boolean isLetter = character >= 'A' && character <= 'z'; // Fast path for the common case.
    return !isLetter
        && (TextSanitizer.isSpace(character)
            || (this == WHITESPACE_AND_DIGITS && character >= '0' && character <= '9'));
  }
}
