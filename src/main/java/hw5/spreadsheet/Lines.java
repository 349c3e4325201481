package hw5.spreadsheet;

import hw5.io.BadInputException;
import java.util.Iterator;
import java.util.function.BiFunction;

/** Parses a text one line at a time. */
final class Lines {
  private Lines() {}

  /**
   * Lazily applies {@code parser} to the number, from 1, and the text of each line. The iterator
   * enforces {@link Limit#ROW_LENGTH}, and adds the line number to a {@link BadInputException}.
   */
  static <T> Iterator<T> map(String text, BiFunction<Long, String, T> parser) {
    Iterator<String> lines = text.lines().iterator();
    return new Iterator<>() {
      private long lineNumber;

      @Override
      public boolean hasNext() {
        return lines.hasNext();
      }

      @Override
      public T next() {
        String line = lines.next();
        lineNumber++;
        try {
          Limit.ROW_LENGTH.requireWithin(line.length());
          return parser.apply(lineNumber, line);
        } catch (BadInputException e) {
          throw e.withLocation("line " + lineNumber);
        }
      }
    };
  }
}
