package hw5.alignment;

import static hw5.PropertyRunner.checkProperty;
import static org.assertj.core.api.Assertions.assertThat;

import hw5.io.BadInputException;
import hw5.model.SequencePair;
import hw5.model.SitePattern;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class AlignmentPropertiesTest {
  /** From the IUPAC-IUB recommendations of 1984. */
  private static final Map<Character, String> BASES_BY_CODE = new HashMap<>();

  static {
    for (String code :
        "A=A C=C G=G T=T U=T R=AG Y=CT S=CG W=AT K=GT M=AC B=CGT D=AGT H=ACT V=ACG N=ACGT X=ACGT ?=ACGT -=ACGT"
            .split(" ", -1)) {
      BASES_BY_CODE.put(code.charAt(0), code.substring(2));
    }
  }

  @Test
  void readsSamePatternsFromEveryLayout() {
    checkProperty(
        1000,
        random -> {
          int siteCount = random.nextInt(40);
          String first = generateSequence(random, siteCount);
          String second = generateSequence(random, siteCount);
          String text =
              random
                  .chooseOne(AlignmentLayout.values())
                  .formatAlignment(
                      first, random.nextBoolean() ? second : second.toLowerCase(Locale.ROOT));
          String lineTerminator = List.of("\n", "\r\n", "\r").get(random.nextInt(3));

          SequencePair pair =
              Alignment.parse(random.recordInput(text.replace("\n", lineTerminator)))
                  .selectPair(List.of("one", "second_seq"));

          assertThat(pair.patterns())
              .containsExactlyInAnyOrderElementsOf(computeExpectedPatterns(first, second));
          assertThat(pair.sequences()).containsExactly(first, second);
        });
  }

  @Test
  void returnsResultOrOneLineErrorForCorruptedFile() {
    checkProperty(
        10_000,
        random -> {
          StringBuilder text =
              new StringBuilder(
                  random
                      .chooseOne(AlignmentLayout.values())
                      .formatAlignment(generateSequence(random, 16), generateSequence(random, 16)));
          String insertableCharacters = "[]{}()'\";=>#*. \n\r\t0129AaXé\0";
          for (int editCount = random.nextInt(1, 4);
              editCount > 0 && text.length() > 0;
              editCount--) {
            int index = random.nextInt(text.length());
            switch (random.nextInt(3)) {
              case 0 -> text.setLength(index);
              case 1 -> text.delete(index, index + random.nextInt(1, 10));
              default ->
                  text.insert(
                      index,
                      insertableCharacters.charAt(random.nextInt(insertableCharacters.length())));
            }
          }
          try {
            assertThat(
                    Alignment.parse(random.recordInput(text.toString()))
                        .selectPair(List.of())
                        .countSites())
                .isPositive();
          } catch (BadInputException exception) {
            assertThat(exception.getMessage()).hasLineCount(1).contains("; ").hasSizeLessThan(500);
          }
        });
  }

  /**
   * Generates an A, so that one site is known, followed by {@code randomSiteCount} random symbols.
   */
  private static String generateSequence(Random random, int randomSiteCount) {
    String symbols = "ACGTACGTACGTURYSWKMBDHVNX?-";
    StringBuilder sequence = new StringBuilder("A");
    random
        .ints(randomSiteCount, 0, symbols.length())
        .forEach(i -> sequence.append(symbols.charAt(i)));
    return sequence.toString();
  }

  private static List<SitePattern> computeExpectedPatterns(String first, String second) {
    Map<List<Integer>, Long> siteCounts = new HashMap<>();
    for (int i = 0; i < first.length(); i++) {
      String firstBases = BASES_BY_CODE.get(first.charAt(i));
      String secondBases = BASES_BY_CODE.get(second.charAt(i));
      int matchingPairCount =
          (int) firstBases.chars().filter(base -> secondBases.indexOf(base) >= 0).count();
      siteCounts.merge(
          List.of(
              matchingPairCount, firstBases.length() * secondBases.length() - matchingPairCount),
          1L,
          Long::sum);
    }
    return siteCounts.entrySet().stream()
        .map(entry ->
            new SitePattern(entry.getKey().get(0), entry.getKey().get(1), entry.getValue()))
        .toList();
  }
}
