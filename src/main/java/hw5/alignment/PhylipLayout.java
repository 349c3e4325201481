package hw5.alignment;

import static hw5.alignment.IgnoredCharacters.WHITESPACE_AND_DIGITS;

import hw5.io.TextSanitizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One interpretation of a PHYLIP file: a name style, and an assignment of its lines to taxa. The
 * assignment depends only on symbol counts, and need not match the header.
 */
final class PhylipLayout {
  /** The part of a taxon's first line that is its name. */
  enum NameStyle {
    FIRST_WORD("\\h*+\\H*+"),
    TEN_COLUMNS(".{0,10}"),
    UNTIL_TWO_SPACES("\\h*+.{0,1000}?(?=\\h\\h|\\t)|\\h*+\\H*+"),
    OWN_LINE(".{0,1000}"),
    /** PAML's interleaved files may list all names, one on each line, before the sequences. */
    LISTED_FIRST("\\h*+.{0,1000}?(?=\\h\\h|\\t|$)");

    private final Pattern pattern;

    NameStyle(String regex) {
      pattern = Pattern.compile(regex, Pattern.DOTALL);
    }

    String extractName(String line) {
      Matcher name = pattern.matcher(line);
      return name.lookingAt() ? name.group() : line;
    }
  }

  /** Assigns lines to taxa in file order, and accumulates each taxon's site count. */
  private static final class LineAssigner {
    private final int[] symbolCounts;
    private final int[] taxonIndices;
    private final int[] siteCounts;
    private int lineIndex;

    LineAssigner(int[] symbolCounts, int taxonCount) {
      this.symbolCounts = symbolCounts;
      this.taxonIndices = new int[symbolCounts.length];
      this.siteCounts = new int[taxonCount];
    }

    boolean hasNextLine() {
      return lineIndex < symbolCounts.length;
    }

    void assignNameLine(int taxonIndex, String name) {
      siteCounts[taxonIndex] = symbolCounts[lineIndex] - WHITESPACE_AND_DIGITS.countSymbols(name);
      taxonIndices[lineIndex++] = taxonIndex;
    }

    /** Assigns the next line that has symbols, and any lines of position numbers before it. */
    void assignSequenceLine(int taxonIndex) {
      do {
        siteCounts[taxonIndex] += symbolCounts[lineIndex];
        taxonIndices[lineIndex++] = taxonIndex;
      } while (symbolCounts[lineIndex - 1] == 0 && hasNextLine());
    }
  }

  private final List<String> lines;
  private final boolean isInterleaved;

  /** The name of each taxon, with the whitespace that surrounds it on its first line. */
  private final List<String> nameFields;

  /** The taxon index of each assigned line. Any remaining lines follow the matrix. */
  private final int[] taxonIndices;

  /** The site count of each taxon. */
  private final int[] siteCounts;

  private PhylipLayout(
      List<String> lines,
      boolean isInterleaved,
      List<String> nameFields,
      int[] taxonIndices,
      int[] siteCounts) {
    this.lines = lines;
    this.isInterleaved = isInterleaved;
    this.nameFields = nameFields;
    this.taxonIndices = taxonIndices;
    this.siteCounts = siteCounts;
  }

  /**
   * Assigns lines to taxa until they have the header's site count, or no lines remain.
   *
   * @param lines the non-blank lines after the header, at least one for each taxon
   * @param symbolCounts the number of symbols on each line, including those of a name
   */
  static PhylipLayout assignLines(
      PhylipHeader header,
      List<String> lines,
      int[] symbolCounts,
      NameStyle nameStyle,
      boolean isInterleaved) {
    int taxonCount = Math.toIntExact(header.taxonCount());
    LineAssigner assigner = new LineAssigner(symbolCounts, taxonCount);
    int[] siteCounts = assigner.siteCounts;
    // In an interleaved file, a name on its own line is followed by its first line of sites.
    long minInterleavedSiteCount = nameStyle == NameStyle.OWN_LINE ? 1 : 0;
    long minSitesBeforeNextName = isInterleaved ? minInterleavedSiteCount : header.siteCount();
    List<String> nameFields = new ArrayList<>();
    for (int i = 0; i < taxonCount && assigner.hasNextLine(); i++) {
      nameFields.add(nameStyle.extractName(lines.get(assigner.lineIndex)));
      assigner.assignNameLine(i, nameFields.getLast());
      while (siteCounts[i] < minSitesBeforeNextName && assigner.hasNextLine()) {
        assigner.assignSequenceLine(i);
      }
    }
    for (int i = 0;
        assigner.hasNextLine() && siteCounts[i] < header.siteCount();
        i = (i + 1) % taxonCount) {
      assigner.assignSequenceLine(i);
    }
    int[] taxonIndices = Arrays.copyOf(assigner.taxonIndices, assigner.lineIndex);
    return new PhylipLayout(lines, isInterleaved, nameFields, taxonIndices, siteCounts);
  }

  boolean isInterleaved() {
    return isInterleaved;
  }

  boolean hasBlankName() {
    return nameFields.stream().anyMatch(String::isBlank);
  }

  long countNameDigits() {
    return nameFields.stream().flatMapToInt(String::chars).filter(Character::isDigit).count();
  }

  /** Returns the sum over the taxa of the absolute difference from {@code expectedSiteCount}. */
  double computeLengthError(long expectedSiteCount) {
    return Arrays.stream(siteCounts)
        .mapToDouble(siteCount -> Math.abs(siteCount - expectedSiteCount))
        .sum();
  }

  List<String> getTrailingLines() {
    return lines.subList(taxonIndices.length, lines.size());
  }

  /** Two layouts that match the header and have the same assignment give the same sequences. */
  boolean hasSameLineAssignment(PhylipLayout other) {
    return Arrays.equals(taxonIndices, other.taxonIndices);
  }

  boolean hasOnlySymbolsOf(Alphabet alphabet, IgnoredCharacters ignoredCharacters) {
    return createRows(ignoredCharacters).stream()
        .allMatch(row -> alphabet.containsAll(row.getSymbols()));
  }

  List<Sequence> createRows(IgnoredCharacters ignoredCharacters) {
    List<Sequence> rows = new ArrayList<>();
    for (int lineIndex = 0; lineIndex < taxonIndices.length; lineIndex++) {
      int taxonIndex = taxonIndices[lineIndex];
      String line = lines.get(lineIndex);
      if (taxonIndex == rows.size()) {
        String nameField = nameFields.get(taxonIndex);
        rows.add(new Sequence(TextSanitizer.stripSpaces(nameField), siteCounts[taxonIndex]));
        line = line.substring(nameField.length());
      }
      rows.get(taxonIndex).appendSymbols(line, ignoredCharacters);
    }
    return rows;
  }
}
