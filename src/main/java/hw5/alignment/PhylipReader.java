package hw5.alignment;

import static hw5.alignment.IgnoredCharacters.WHITESPACE_AND_DIGITS;

import hw5.alignment.PhylipLayout.NameStyle;
import hw5.io.BadInputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Reads PHYLIP. A file rarely declares its dialect, so the reader tries every {@link PhylipLayout}
 * and selects among those that match the header's counts.
 */
final class PhylipReader {
  private static final Alphabet ALPHABET = Alphabet.STANDARD.addSymbol('.', NucleotideCode.MATCH);

  /** The fewest letters with which a line that resembles prose counts as sequence data. */
  private static final int MIN_LETTERS_IF_PROSE_LIKE = 10;

  private final PhylipHeader header;

  private PhylipReader(PhylipHeader header) {
    this.header = header;
  }

  static CharacterMatrix readMatrix(String text) {
    List<String> lines = new ArrayList<>();
    TextScanner.forEachLine(text, lines::add);
    lines.removeIf(line -> TextScanner.skipWhitespace(line, 0) == line.length());
    PhylipLayout layout =
        new PhylipReader(PhylipHeader.parse(lines.getFirst()))
            .selectLayout(lines.subList(1, lines.size()));
    return CharacterMatrix.fromRows(layout.createRows(WHITESPACE_AND_DIGITS), ALPHABET);
  }

  private PhylipLayout selectLayout(List<String> lines) {
    if (header.taxonCount() < 2 || header.taxonCount() > lines.size()) {
      throw createHeaderMismatchException(
          lines.size() + " lines follow (at least two taxa are required, and one line for each)");
    }
    int[] symbolCounts = lines.stream().mapToInt(WHITESPACE_AND_DIGITS::countSymbols).toArray();
    List<PhylipLayout> layouts = new ArrayList<>();
    for (NameStyle nameStyle : NameStyle.values()) {
      // LISTED_FIRST requires option I. Otherwise it could read the first block of a file
      // with an incorrect header as names.
      if (nameStyle != NameStyle.LISTED_FIRST || header.isDeclaredInterleaved()) {
        for (boolean isInterleaved : List.of(false, true)) {
          layouts.add(
              PhylipLayout.assignLines(header, lines, symbolCounts, nameStyle, isInterleaved));
        }
      }
    }
    List<PhylipLayout> matchingLayouts = layouts.stream().filter(this::matchesHeader).toList();
    if (!matchingLayouts.isEmpty()) {
      return resolveAmbiguousLayout(matchingLayouts);
    }
    PhylipLayout closestLayout =
        Collections.min(
            layouts,
            Comparator.comparing(PhylipLayout::hasBlankName)
                .thenComparingDouble(layout -> layout.computeLengthError(header.siteCount())));
    closestLayout
        .createRows(WHITESPACE_AND_DIGITS)
        .forEach(row -> row.requireSiteCount(header.siteCount(), "the PHYLIP header declares"));
    throw createHeaderMismatchException(
        closestLayout.getTrailingLines().isEmpty()
            ? "the file ends before the last taxon"
            : "more data follow");
  }

  private boolean matchesHeader(PhylipLayout layout) {
    // A blank name usually indicates an indented line in a damaged file, so require strict DNA.
    return layout.computeLengthError(header.siteCount()) == 0
        && !hasTrailingData(layout)
        && (!layout.hasBlankName() || isStrictDna(layout));
  }

  /** Returns whether the rows are DNA without X or digits, both of which are common in names. */
  private static boolean isStrictDna(PhylipLayout layout) {
    return layout.hasOnlySymbolsOf(ALPHABET.addSymbol('X', null), IgnoredCharacters.WHITESPACE);
  }

  /** Filters the layouts by each preference in turn, until all give the same sequences. */
  private PhylipLayout resolveAmbiguousLayout(List<PhylipLayout> matchingLayouts) {
    List<Predicate<PhylipLayout>> preferences =
        List.of(
            PhylipReader::isStrictDna,
            layout -> layout.hasOnlySymbolsOf(ALPHABET, WHITESPACE_AND_DIGITS),
            layout ->
                layout.isInterleaved()
                    ? header.isDeclaredInterleaved()
                    : header.isDeclaredSequential());
    List<PhylipLayout> candidates = matchingLayouts;
    for (int i = 0;
        !candidates.stream().allMatch(candidates.getFirst()::hasSameLineAssignment);
        i++) {
      if (i == preferences.size()) {
        throw new BadInputException(
            "this PHYLIP file is ambiguous: two layouts (sequential or interleaved, strict or"
                + " relaxed names) match its header and give different sequences; save it as FASTA");
      }
      List<PhylipLayout> preferredLayouts = candidates.stream().filter(preferences.get(i)).toList();
      candidates = preferredLayouts.isEmpty() ? candidates : preferredLayouts;
    }
    // Prefer to read the 1 of "sample 1  ACGT" as part of the name, not as a position number.
    return Collections.max(candidates, Comparator.comparingLong(PhylipLayout::countNameDigits));
  }

  /**
   * Returns whether sequence data follow the matrix, which indicates an incorrect header. Free text
   * may follow it, as in PAML's examples.
   */
  private static boolean hasTrailingData(PhylipLayout layout) {
    List<String> trailingLines = layout.getTrailingLines();
    // Two lines are tested, because the first may contain only a name.
    return !trailingLines.isEmpty()
        && (AlignmentFormat.PHYLIP.matchesPrefix(trailingLines.getFirst())
            || trailingLines.stream().limit(2).anyMatch(PhylipReader::isDataLine));
  }

  private static boolean isDataLine(String line) {
    return isDna(line)
        || Stream.of(NameStyle.values())
            .anyMatch(nameStyle -> isDna(line.substring(nameStyle.extractName(line).length())));
  }

  private static boolean isDna(String text) {
    StringBuilder symbols = new StringBuilder();
    WHITESPACE_AND_DIGITS.appendSymbols(text, symbols);
    // Short prose such as "5 taxa" is valid DNA if position numbers and X are allowed.
    boolean isProseLike =
        text.matches(".*[\\dx].*") && text.chars().anyMatch(Character::isLowerCase);
    int minLetterCount = isProseLike ? MIN_LETTERS_IF_PROSE_LIKE : 1;
    return ALPHABET.containsAll(symbols)
        && symbols.chars().filter(Character::isLetter).count() >= minLetterCount;
  }

  private BadInputException createHeaderMismatchException(String mismatch) {
    return new BadInputException(
        "the PHYLIP header declares %s taxa of %s sites, but %s; correct the header, or keep only one alignment in the file"
            .formatted(header.taxonCount(), header.siteCount(), mismatch));
  }
}
