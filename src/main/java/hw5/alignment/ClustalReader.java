package hw5.alignment;

import static hw5.alignment.IgnoredCharacters.WHITESPACE_AND_DIGITS;

import hw5.io.BadInputException;
import hw5.io.TextSanitizer;
import java.util.ArrayList;
import java.util.List;

/** Reads Clustal: a header line, then interleaved blocks of {@code name sequence} lines. */
final class ClustalReader {
  /** The number of words in each taxon's name, in block order. */
  private final List<Integer> nameWordCounts;

  private final List<Sequence> rows = new ArrayList<>();
  private boolean isHeaderPending = true;
  private int taxonLineCount;

  private ClustalReader(List<Integer> nameWordCounts) {
    this.nameWordCounts = nameWordCounts;
  }

  static CharacterMatrix readMatrix(String text) {
    ClustalReader reader = new ClustalReader(ClustalNames.countNameWords(readFirstBlock(text)));
    TextScanner.forEachLine(text, line -> reader.readLine(TextSanitizer.stripSpaces(line)));
    return CharacterMatrix.fromRows(reader.rows, Alphabet.STANDARD);
  }

  private static List<String> readFirstBlock(String text) {
    return text.lines()
        .map(TextSanitizer::stripSpaces)
        .dropWhile(String::isEmpty)
        .skip(1) // The header line.
        .filter(line -> !NamedLinesReader.isComment(line))
        .dropWhile(NamedLinesReader::isBlockSeparator)
        .takeWhile(line -> !NamedLinesReader.isBlockSeparator(line))
        .toList();
  }

  private void readLine(String line) {
    if (isHeaderPending) {
      isHeaderPending = line.isEmpty();
    } else if (!NamedLinesReader.isBlockSeparator(line) && !NamedLinesReader.isComment(line)) {
      // Rows are selected by index, because Clustal may truncate two names to the same text.
      int rowIndex = taxonLineCount++ % nameWordCounts.size();
      int nameWordCount = nameWordCounts.get(rowIndex);
      if (rowIndex == rows.size()) {
        rows.add(NamedLinesReader.createRow(line, nameWordCount, WHITESPACE_AND_DIGITS));
      } else {
        appendLine(rows.get(rowIndex), line, nameWordCount);
      }
    }
  }

  private static void appendLine(Sequence row, String line, int nameWordCount) {
    String name = TextScanner.readLeadingWords(line, nameWordCount);
    if (!name.replace('\u00a0', ' ').equals(row.getName().replace('\u00a0', ' '))) {
      throw new BadInputException(
          "expected taxon %s, found %s; every block must list the same taxa in the same order"
              .formatted(row.quoteName(), TextSanitizer.quote(name)));
    }
    row.appendSymbols(line.substring(name.length()), WHITESPACE_AND_DIGITS);
  }
}
