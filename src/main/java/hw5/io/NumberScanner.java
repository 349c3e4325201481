package hw5.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;

/**
 * Reads whitespace-separated numbers from standard input in constant memory. A {@code #} starts a
 * comment that ends with the line.
 */
public final class NumberScanner {
  /** A longer token is truncated. It is still longer than any number that the parser accepts. */
  private static final int MAX_TOKEN_LENGTH = 1000;

  private final Reader reader;
  private final TextOutput output;
  private final char[] buffer = new char[1 << 15];
  private final char[] token = new char[MAX_TOKEN_LENGTH];
  private int position;
  private int limit;
  private boolean isEndOfInput;
  private long lineNumber = 1;

  /**
   * Creates a scanner for the UTF-8 stream {@code in}.
   *
   * @param output flushed before each read that can block, so that a process which waits for a
   *     result before it writes the next number does not deadlock
   */
  public NumberScanner(InputStream in, TextOutput output) {
    this.reader = new InputStreamReader(in, UTF_8);
    this.output = output;
  }

  /** Skips whitespace and comments, and returns whether a token follows. */
  public boolean hasNext() {
    boolean isInComment = false;
    boolean isAfterCarriageReturn = false;
    for (; hasCharacter(); position++) {
      char c = buffer[position];
      if (c == '\r' || (c == '\n' && !isAfterCarriageReturn)) {
        lineNumber++;
        isInComment = false;
      } else if (c == '#') {
        isInComment = true;
      } else if (!isInComment && !isDelimiter(c) && !TextSanitizer.isInvisible(c)) {
        return true;
      }
      isAfterCarriageReturn = c == '\r';
    }
    return false;
  }

  /**
   * Parses the token that {@link #hasNext} found.
   *
   * @throws BadInputException if the token is not a valid number, or the read fails
   */
  public double readNumber() {
    int length = 0;
    while (length < token.length && hasCharacter() && !isDelimiter(buffer[position])) {
      token[length++] = buffer[position++];
    }
    return NumberParser.parseNumber(token, length);
  }

  /** Returns the 1-based line number of the last token. */
  public long getLineNumber() {
    return lineNumber;
  }

  private static boolean isDelimiter(char c) {
    return c == '#' || (TextSanitizer.isSpace(c) && !TextSanitizer.isInvisible(c));
  }

  /** Returns whether {@code buffer[position]} is valid, after refilling the buffer if necessary. */
  private boolean hasCharacter() {
    if (position == limit && !isEndOfInput) {
      fillBuffer();
    }
    return position < limit;
  }

  private void fillBuffer() {
    output.flush();
    try {
      int characterCount = reader.read(buffer);
      isEndOfInput = characterCount < 0;
      position = 0;
      limit = isEndOfInput ? 0 : characterCount;
    } catch (IOException e) {
      throw BadInputException.fromReadFailure(e).withLocation("standard input");
    }
  }
}
