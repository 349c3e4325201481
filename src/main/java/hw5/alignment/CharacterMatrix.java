package hw5.alignment;

import static java.util.stream.Collectors.joining;

import hw5.io.BadInputException;
import hw5.io.TextSanitizer;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The content of an alignment file.
 *
 * @param rows at least two sequences of equal length
 * @param alphabet the meaning of the symbols in {@code rows}
 * @param excludedSites the zero-based indices of the sites to ignore
 */
record CharacterMatrix(List<Sequence> rows, Alphabet alphabet, BitSet excludedSites) {
  private static final String PROTEIN_ONLY_SYMBOLS = "EFILPQefilpq";

  /**
   * Creates a matrix without excluded sites.
   *
   * @throws BadInputException if there are fewer than two rows, or their lengths differ
   */
  static CharacterMatrix fromRows(List<Sequence> rows, Alphabet alphabet) {
    if (rows.size() < 2) {
      throw new BadInputException(
          "has "
              + (rows.isEmpty() ? "no sequence" : "only one sequence")
              + "; at least two are required");
    }
    CharacterMatrix matrix = new CharacterMatrix(rows, alphabet, new BitSet());
    Sequence firstRow = rows.getFirst();
    for (Sequence row : rows) {
      if (row.getSiteCount() != firstRow.getSiteCount()) {
        // An invalid symbol is the more likely cause, so it is reported first.
        matrix.requireValidSymbols(firstRow);
        matrix.requireValidSymbols(row);
        row.requireSiteCount(firstRow.getSiteCount(), firstRow.quoteName() + " has");
      }
    }
    return matrix;
  }

  CharacterMatrix excludeSites(BitSet sites) {
    return new CharacterMatrix(rows, alphabet, sites);
  }

  /** Returns the zero-based indices of the sites that are not excluded. */
  IntStream streamIncludedSites() {
    IntStream allSites = IntStream.range(0, rows.getFirst().getSiteCount());
    return excludedSites.isEmpty()
        ? allSites
        : allSites.filter(siteIndex -> !excludedSites.get(siteIndex));
  }

  String formatLetters(Sequence row) {
    return streamIncludedSites()
        .mapToObj(siteIndex -> String.valueOf(resolveCode(row, siteIndex).getLetter()))
        .collect(joining());
  }

  /**
   * Returns the code of {@code row} at {@code siteIndex}. A match character resolves to the code of
   * the first row.
   *
   * @throws BadInputException if the symbol is invalid, or is a match character in the first row
   */
  NucleotideCode resolveCode(Sequence row, int siteIndex) {
    NucleotideCode code = alphabet.findCode(row.getSymbol(siteIndex));
    if (code == null) {
      throw createInvalidSymbolException(row, siteIndex);
    }
    if (code != NucleotideCode.MATCH) {
      return code;
    }
    if (alphabet.findCode(rows.getFirst().getSymbol(siteIndex)) == NucleotideCode.MATCH) {
      throw rows.getFirst()
          .createSiteException(
              siteIndex,
              "the first sequence cannot use the match character; write the base, or - for a gap");
    }
    return resolveCode(rows.getFirst(), siteIndex);
  }

  private void requireValidSymbols(Sequence row) {
    IntStream.range(0, row.getSiteCount()).forEach(siteIndex -> resolveCode(row, siteIndex));
  }

  private static BadInputException createInvalidSymbolException(Sequence row, int siteIndex) {
    String symbol = Character.toString(Character.codePointAt(row.getSymbols(), siteIndex));
    String hint =
        PROTEIN_ONLY_SYMBOLS.contains(symbol)
            ? "if this is protein, use the DNA sequences instead"
            : "write N for an unknown base and - for a gap";
    return row.createSiteException(
        siteIndex, TextSanitizer.quote(symbol) + " is not a DNA or RNA code; " + hint);
  }
}
