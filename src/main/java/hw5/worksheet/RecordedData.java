package hw5.worksheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import hw5.model.SequencePair;
import java.util.HexFormat;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.zip.CRC32;

/** The sequence data of a worksheet, in the form that its file records them. */
public sealed interface RecordedData {
  /** Returns whether {@code pair} agrees with everything that is recorded. */
  boolean matchesPair(SequencePair pair);

  /** Formats the data as entries of a settings cell. */
  String formatEntries();

  /**
   * Data whose log(R) values follow from two counts. Sites with a gap or an N are left out, because
   * they add only a constant to the log kernel.
   */
  record Counts(long siteCount, long differenceCount) implements RecordedData {
    @Override
    public boolean matchesPair(SequencePair pair) {
      return !pair.hasInformativeCodes()
          && siteCount == countUnambiguousSites(pair)
          && differenceCount == pair.countSitesWithPattern(0, 1);
    }

    @Override
    public String formatEntries() {
      return "sites=" + siteCount + " differences=" + differenceCount;
    }
  }

  /**
   * Data with ambiguity codes that affect log(R), so that the alignment itself is required.
   *
   * @param siteCount the number of sites without a gap or an ambiguity code
   * @param differenceCount the number of differences. A caption includes ambiguous sites that must
   *     differ, and a settings cell does not.
   * @param digest see {@link #computeDigest}; absent in files before format 4
   */
  record AmbiguousAlignment(long siteCount, long differenceCount, Optional<String> digest)
      implements RecordedData {
    @Override
    public boolean matchesPair(SequencePair pair) {
      return pair.countAmbiguousSites() > 0
          && siteCount == countUnambiguousSites(pair)
          && (differenceCount == pair.countSitesWithPattern(0, 1)
              || differenceCount == pair.countDifferences())
          && digest.map(computeDigest(pair)::equals).orElse(true);
    }

    @Override
    public String formatEntries() {
      return new Counts(siteCount, differenceCount).formatEntries()
          + " alignment=needed"
          + digest.map(text -> " digest=" + text).orElse("");
    }
  }

  static RecordedData from(SequencePair pair) {
    long siteCount = countUnambiguousSites(pair);
    long differenceCount = pair.countSitesWithPattern(0, 1);
    return pair.hasInformativeCodes()
        ? new AmbiguousAlignment(siteCount, differenceCount, Optional.of(computeDigest(pair)))
        : new Counts(siteCount, differenceCount);
  }

  /**
   * Returns the CRC-32, in hexadecimal, of the sorted site patterns of {@code pair}. It
   * distinguishes pairs that have equal counts but different likelihoods.
   */
  static String computeDigest(SequencePair pair) {
    String patterns =
        pair.patterns().stream()
            .map(pattern ->
                pattern.matchingPairCount()
                    + ","
                    + pattern.differingPairCount()
                    + ","
                    + pattern.siteCount())
            .sorted()
            .collect(Collectors.joining(";"));
    CRC32 checksum = new CRC32();
    checksum.update(patterns.getBytes(UTF_8));
    return HexFormat.of().toHexDigits((int) checksum.getValue());
  }

  private static long countUnambiguousSites(SequencePair pair) {
    return pair.countSites() - pair.countAmbiguousSites();
  }
}
