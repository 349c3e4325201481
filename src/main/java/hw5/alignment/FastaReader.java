package hw5.alignment;

import hw5.io.BadInputException;
import hw5.io.TextSanitizer;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads FASTA: a {@code >name} line, then the sequence on any number of lines. Lines that start
 * with {@code ;} are comments.
 */
final class FastaReader {
  private FastaReader() {}

  static CharacterMatrix readMatrix(String text) {
    List<Sequence> rows = new ArrayList<>();
    TextScanner.forEachLine(text, line -> readLine(TextSanitizer.stripSpaces(line), rows));
    return CharacterMatrix.fromRows(rows, Alphabet.STANDARD);
  }

  private static void readLine(String line, List<Sequence> rows) {
    if (line.startsWith(">")) {
      rows.add(new Sequence(TextSanitizer.stripSpaces(line.substring(1))));
    } else if (!line.isEmpty() && !line.startsWith(";")) {
      if (line.indexOf('>') >= 0 || rows.isEmpty()) {
        throw new BadInputException("a line break is missing before >; start a new line there");
      }
      rows.getLast().appendSymbols(line, IgnoredCharacters.WHITESPACE);
    }
  }
}
