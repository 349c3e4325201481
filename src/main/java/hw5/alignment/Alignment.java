package hw5.alignment;

import hw5.io.BadInputException;
import hw5.model.SequencePair;
import hw5.model.SitePattern;
import java.util.ArrayList;
import java.util.List;

/** A parsed alignment file: two or more sequences of equal length. */
public final class Alignment {
  /** Of the 16 ordered pairs of bases, 4 match and 12 differ. */
  private static final int MAX_MATCHING_PAIRS = 4;

  private static final int MAX_DIFFERING_PAIRS = 12;

  private static final int ANY_BASE_MASK = NucleotideCode.N.getBaseMask();
  private static final int BASE_MASK_COUNT = ANY_BASE_MASK + 1;

  private final CharacterMatrix matrix;
  private final TaxonSelector taxonSelector;

  private Alignment(CharacterMatrix matrix, TaxonSelector taxonSelector) {
    this.matrix = matrix;
    this.taxonSelector = taxonSelector;
  }

  /**
   * Parses the content of an alignment file, whose format is detected from its first lines.
   *
   * @throws BadInputException if the format is unsupported, or {@code text} is invalid in it
   */
  public static Alignment parse(String text) {
    String normalizedText =
        text.indexOf('\r') >= 0 ? text.replace("\r\n", "\n").replace('\r', '\n') : text;
    AlignmentFormat format = AlignmentFormat.detect(normalizedText);
    CharacterMatrix matrix = format.readMatrix(normalizedText);
    return new Alignment(matrix, new TaxonSelector(format, matrix.rows()));
  }

  /**
   * Selects two sequences and reduces them to site patterns.
   *
   * @param names two taxon names, or an empty list if the alignment has only two sequences
   * @throws BadInputException if {@code names} does not identify two sequences, if either is not
   *     DNA or RNA, or if no site is known in both
   */
  public SequencePair selectPair(List<String> names) {
    List<Sequence> pair = taxonSelector.selectRows(names);
    List<SitePattern> patterns = countSitePatterns(pair.get(0), pair.get(1));
    boolean isDisplayable =
        matrix.streamIncludedSites().skip(SequencePair.MAX_DISPLAYED_SITES).findAny().isEmpty();
    return new SequencePair(
        pair.stream().map(Sequence::getName).toList(),
        isDisplayable ? pair.stream().map(matrix::formatLetters).toList() : List.of(),
        patterns);
  }

  private List<SitePattern> countSitePatterns(Sequence first, Sequence second) {
    int[] maskPairCounts = new int[BASE_MASK_COUNT * BASE_MASK_COUNT];
    matrix
        .streamIncludedSites()
        .forEach(siteIndex -> {
          int firstMask = matrix.resolveCode(first, siteIndex).getBaseMask();
          int secondMask = matrix.resolveCode(second, siteIndex).getBaseMask();
          maskPairCounts[firstMask * BASE_MASK_COUNT + secondMask]++;
        });

    long[][] siteCounts = new long[MAX_MATCHING_PAIRS + 1][MAX_DIFFERING_PAIRS + 1];
    boolean hasKnownSite = false;
    for (int i = 0; i < maskPairCounts.length; i++) {
      int firstMask = i / BASE_MASK_COUNT;
      int secondMask = i % BASE_MASK_COUNT;
      int pairCount = Integer.bitCount(firstMask) * Integer.bitCount(secondMask);
      int matchingPairCount = Integer.bitCount(firstMask & secondMask);
      siteCounts[matchingPairCount][pairCount - matchingPairCount] += maskPairCounts[i];
      hasKnownSite |=
          maskPairCounts[i] > 0 && firstMask != ANY_BASE_MASK && secondMask != ANY_BASE_MASK;
    }
    if (!hasKnownSite) {
      throw new BadInputException(
          "no site is known in both %s and %s; choose two sequences that overlap"
              .formatted(first.quoteName(), second.quoteName()));
    }
    return createPatterns(siteCounts);
  }

  /** Lists the non-zero {@code siteCounts}, which are indexed by matching and differing pairs. */
  private static List<SitePattern> createPatterns(long[][] siteCounts) {
    List<SitePattern> patterns = new ArrayList<>();
    for (int matchingCount = 0; matchingCount <= MAX_MATCHING_PAIRS; matchingCount++) {
      for (int differingCount = 0; differingCount <= MAX_DIFFERING_PAIRS; differingCount++) {
        long siteCount = siteCounts[matchingCount][differingCount];
        if (siteCount > 0) {
          patterns.add(new SitePattern(matchingCount, differingCount, siteCount));
        }
      }
    }
    return List.copyOf(patterns);
  }
}
