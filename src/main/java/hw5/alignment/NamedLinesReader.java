package hw5.alignment;

import hw5.io.BadInputException;
import hw5.io.TextSanitizer;
import java.util.ArrayList;
import java.util.List;

/** Reads lines of {@code name sequence}, as in the homework. Clustal blocks have the same lines. */
final class NamedLinesReader {
  /** The symbols with which Clustal annotates conserved sites, on a line below each block. */
  private static final String CONSERVATION_SYMBOLS = "*:.";

  private NamedLinesReader() {}

  /** Reads one line for each taxon. This is the fallback format, which its errors mention. */
  static CharacterMatrix readMatrix(String text) {
    List<Sequence> rows = new ArrayList<>();
    try {
      TextScanner.forEachLine(
          text,
          rawLine -> {
            String line = TextSanitizer.stripSpaces(rawLine);
            if (!isBlockSeparator(line) && !isComment(line)) {
              rows.add(createRow(line, 1, IgnoredCharacters.WHITESPACE));
            }
          });
      return CharacterMatrix.fromRows(rows, Alphabet.STANDARD);
    } catch (BadInputException exception) {
      throw new BadInputException(
          exception.getMessage()
              + " (parsed as 'name sequence' lines, because the file does not start like FASTA,"
              + " PHYLIP, NEXUS or Clustal)");
    }
  }

  /** Returns whether {@code line} is empty or is a conservation line. */
  static boolean isBlockSeparator(String line) {
    return line.isEmpty()
        || (CONSERVATION_SYMBOLS.indexOf(line.charAt(0)) >= 0
            && CONSERVATION_SYMBOLS.indexOf(line.charAt(line.length() - 1)) >= 0);
  }

  static boolean isComment(String line) {
    return line.startsWith("#") || line.startsWith(";");
  }

  /**
   * Creates a row from {@code line}, whose first {@code nameWordCount} words are the name.
   *
   * @throws BadInputException if the sequence is missing, or may start with a part of the name
   */
  static Sequence createRow(String line, int nameWordCount, IgnoredCharacters ignoredCharacters) {
    Sequence row = new Sequence(TextScanner.readLeadingWords(line, nameWordCount));
    String sequence = TextSanitizer.stripSpaces(line.substring(row.getName().length()));
    if (sequence.isEmpty()) {
      throw new BadInputException(
          row.quoteName()
              + " is the only word on its line; write a name, a space and the sequence");
    }
    requireNoNameWords(sequence);
    row.appendSymbols(sequence, ignoredCharacters);
    return row;
  }

  /**
   * Rejects text before a longer group of sites, such as the A of "Sample A ACGT". Groups never
   * increase in length, so that text is probably part of the name, even if it is valid DNA.
   */
  private static void requireNoNameWords(String sequence) {
    String word = TextScanner.readWord(sequence, 0);
    int nextStart = TextScanner.skipWhitespace(sequence, word.length());
    while (nextStart < sequence.length()) {
      String nextWord = TextScanner.readWord(sequence, nextStart);
      if (nextWord.length() > word.length() && Alphabet.STANDARD.containsAll(nextWord)) {
        throw new BadInputException(
            TextSanitizer.quote(TextSanitizer.stripSpaces(sequence.substring(0, nextStart)))
                + " could be part of the name or of the sequence; remove it, or join it to one of them");
      }
      word = nextWord;
      nextStart = TextScanner.skipWhitespace(sequence, nextStart + word.length());
    }
  }
}
