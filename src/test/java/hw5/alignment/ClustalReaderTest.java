package hw5.alignment;

import static hw5.PropertyRunner.checkProperty;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hw5.io.BadInputException;
import hw5.model.SequencePair;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the inputs of these tests, / represents a line feed. */
class ClustalReaderTest {
  private static final String HEADER = "CLUSTAL W//";
  private static final int SITES_PER_BLOCK = 20;

  @Test
  void readsNamesWithDescriptions() {
    checkProperty(
        1000,
        random -> {
          String firstDescription =
              random.chooseOne(" Wren cytochrome b, cds", " clone 12", " Pan  paniscus mRNA");
          String secondDescription =
              random.chooseOne("", " 7", " rat", " human DNA", " Fringilla cœlebs 16S rRNA gene");
          List<String> names = List.of("id1" + firstDescription, "id2" + secondDescription);
          int siteCount = random.nextInt(1, 3 * SITES_PER_BLOCK + 1);
          List<String> sequences =
              List.of(generateSequence(random, siteCount), generateSequence(random, siteCount));

          SequencePair pair =
              parsePair(random.recordInput(formatBlocks(names, sequences, random)), "id1", "id2");

          assertThat(pair.taxa()).isEqualTo(names);
          assertThat(pair.sequences()).isEqualTo(sequences);
        });
  }

  /** Each input encodes the sequences ACGTAC and ACGAAC. */
  @ParameterizedTest
  @CsvSource({
    "a x. y ACGTAC/b      ACGAAC",
    "a wren\tACGTAC/b finch\tACGAAC",
    "a wren\u00a0\u00a0ACGTAC/b finch\u00a0ACGAAC",
    "a\u00a0wren   ACG/b finch  ACG//a wren   TAC/b finch  AAC",
    "a  ACGT  AC/b  ACGA  AC",
    "a  ACGT  AC/b  AC GA  AC",
    "a  ACGT  AC/b  ACGA  AC/c  AC*A  AC",
    "a ACGT AC  6/b ACGA AC  6"
  })
  void separatesNameFromSequence(String block) {
    assertThat(parsePair(block, "a", "b").sequences()).containsExactly("ACGTAC", "ACGAAC");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          a wren gene b ACGTAC/b lark gene b ACGAAC | 'wren gene b' could be part of the name
          a human DNA  ACGTAC/b human RNA  ACGAAC   | 'human DNA' could be part of the name
          a wren  ACGT/b lark  AC!A                 | taxon 'b lark', position 3: '!'
          a wren  ACGT !/b lark  ACGA               | taxon 'a wren', position 5: '!'
          a wren  MKVLA/b lark  MKVLA               | protein
          a  ACGT  AC/b  AC!A  AC                   | taxon 'b', position 3: '!'
          a wren  AC/b lark  AC//a lark  GT         | line 6: expected taxon 'a wren', found 'a lark'
          a wren  AC/b                              | 'b' is the only word on its line
          """)
  void reportsCauseOfInvalidBlock(String blocks, String expectedCause) {
    assertThatThrownBy(() -> parsePair(blocks))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(expectedCause);
  }

  private static String formatBlocks(List<String> names, List<String> sequences, Random random) {
    int nameWidth = Math.max(names.get(0).length(), names.get(1).length()) + random.nextInt(2, 6);
    String groupSeparator = random.nextBoolean() ? " " : "";
    boolean hasPositionNumbers = random.nextBoolean();
    int siteCount = sequences.getFirst().length();
    StringBuilder text = new StringBuilder();
    for (int start = 0; start < siteCount; start += SITES_PER_BLOCK) {
      int end = Math.min(start + SITES_PER_BLOCK, siteCount);
      for (int i = 0; i < names.size(); i++) {
        text.append(names.get(i))
            .repeat(' ', nameWidth - names.get(i).length())
            .append(
                sequences.get(i).substring(start, end).replaceAll(".{10}", "$0" + groupSeparator))
            .append(hasPositionNumbers ? "\t" + end : "")
            .append('/');
      }
      text.repeat(' ', nameWidth).append("** *//");
    }
    return text.toString();
  }

  private static String generateSequence(Random random, int siteCount) {
    StringBuilder sequence = new StringBuilder("A");
    random.ints(siteCount - 1, 0, 5).forEach(i -> sequence.append("ACGT-".charAt(i)));
    return sequence.toString();
  }

  private static SequencePair parsePair(String blocks, String... taxa) {
    return Alignment.parse((HEADER + blocks).replace('/', '\n')).selectPair(List.of(taxa));
  }
}
