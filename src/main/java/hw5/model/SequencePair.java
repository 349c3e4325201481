package hw5.model;

import java.util.ArrayList;
import java.util.List;

/**
 * Two aligned sequences, reduced to the site patterns on which the likelihood depends.
 *
 * @param taxa the two taxon names; empty if the data were specified as counts
 * @param sequences the two sequences in upper case; empty if the data were specified as counts or
 *     have more than {@link #MAX_DISPLAYED_SITES} sites
 * @param patterns the distinct site patterns, each with its site count
 */
public record SequencePair(List<String> taxa, List<String> sequences, List<SitePattern> patterns) {
  public static final long MAX_SITES = 1_000_000_000_000L;

  /** The length of the longest sequence that a handout prints, on one line. */
  public static final int MAX_DISPLAYED_SITES = 60;

  /** The homework's data: 32 sites of the psi-eta globin pseudogene, of which 2 differ. */
  public static final SequencePair HOMEWORK =
      new SequencePair(
          List.of("gorilla", "orangutan"),
          List.of("GAAGTCCTTGAGAAATAAACTGCACACACTGG", "GGACTCCTTGAGAAATAAACTGCACACACTGG"),
          ofCounts(32, 2).patterns());

  /**
   * Creates a pair that has no gaps or ambiguity codes.
   *
   * @throws IllegalArgumentException if {@code differenceCount} is not in [0, {@code siteCount}]
   */
  public static SequencePair ofCounts(long siteCount, long differenceCount) {
    List<SitePattern> patterns = new ArrayList<>();
    if (differenceCount != 0) {
      patterns.add(new SitePattern(0, 1, differenceCount));
    }
    if (differenceCount != siteCount) {
      patterns.add(new SitePattern(1, 0, siteCount - differenceCount));
    }
    return new SequencePair(List.of(), List.of(), List.copyOf(patterns));
  }

  public long countSites() {
    return patterns.stream().mapToLong(SitePattern::siteCount).sum();
  }

  /** Counts the sites that differ under every resolution of their ambiguity codes. */
  public long countDifferences() {
    return patterns.stream()
        .filter(pattern -> pattern.matchingPairCount() == 0)
        .mapToLong(SitePattern::siteCount)
        .sum();
  }

  /** Counts the sites at which either sequence has a gap or an ambiguity code. */
  public long countAmbiguousSites() {
    return countSites() - countSitesWithPattern(1, 0) - countSitesWithPattern(0, 1);
  }

  /**
   * Returns whether the probability of any ambiguous site depends on v, and so affects log(R). A
   * gap or N only adds a constant to the log kernel.
   */
  public boolean hasInformativeCodes() {
    return patterns.stream()
        .anyMatch(pattern -> pattern.isAmbiguous() && pattern.computeSlope() != 0);
  }

  /**
   * Counts the sites with these state pair counts: (1, 0) is identical bases, (0, 1) different
   * bases.
   */
  public long countSitesWithPattern(int matchingPairCount, int differingPairCount) {
    for (SitePattern pattern : patterns) {
      if (pattern.matchingPairCount() == matchingPairCount
          && pattern.differingPairCount() == differingPairCount) {
        return pattern.siteCount();
      }
    }
    return 0;
  }
}
