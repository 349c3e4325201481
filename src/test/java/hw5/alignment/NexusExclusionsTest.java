package hw5.alignment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hw5.io.BadInputException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Expected: the rules for sets in Maddison et al. (1997), applied to nine distinct letters. */
class NexusExclusionsTest {
  private static final String DATA_BLOCK =
      "#NEXUS begin data; dimensions nchar=9; format datatype=dna; matrix"
          + " a ACGTRYSWK b ACGTRYSWK; end; ";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          exset * x = 1 9                                   | CGTRYSW
          EXSET * UNTITLED  = ;                             | ACGTRYSWK
          exset*x=2 - 4 [not 5] 3-4                         | ARYSWK
          exset * x = 3-.\\3                                | ACTRSW
          exset * x = 2-8 \\ 3 .                            | AGTYS
          exset * 'my (set)' (CHARACTERS = 'a b') = 1       | CGTRYSWK
          exset * x (standard) = 1                          | CGTRYSWK
          exset x = 1                                       | ACGTRYSWK
          exset * x = 1; exset * y = 2; exset z = 3         | AGTRYSWK
          charset 12S = 1-2; charset 'b c' = 12s 5; exset * x = B_c 9 | GTYSW
          charset c = 1; charset c = c 2; exset * x = c     | GTRYSWK
          charset unused = nonsense; exset * x = 1          | CGTRYSWK
          end; begin paup; exclude 1; exset * x = 2         | ACGTRYSWK
          end; begin mrbayes; exclude 1                     | ACGTRYSWK
          """)
  void excludesOnlyDefaultSet(String commands, String expectedSequence) {
    assertThat(parseSequences(commands)).containsExactly(expectedSequence, expectedSequence);
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '~',
      delimiter = '|',
      textBlock =
          """
          exset * x = 10                       | within sites 1 to 9
          exset * x = 0                        | within sites 1 to 9
          exset * x = 5-3                      | within sites 1 to 9
          exset * x = 1-9\\0                   | neither a range
          exset * x = 1.5                      | neither a range
          exset * x = loop                     | 'loop' is neither
          exset * x 1                          | neither a range
          exset * x (vector) = 000000001       | neither a range
          charset v (vector) = 000000001; exset * x = v | neither a range
          exset * x = all                      | excludes every site
          exset * x = 1; end; begin characters; format datatype=standard; matrix a 0 | more than one matrix
          """)
  void rejectsInvalidOrUnsupportedSet(String commands, String expectedCause) {
    assertThatThrownBy(() -> parseSequences(commands))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("EXSET *", expectedCause);
  }

  @Test
  void ignoresInvalidSymbolAtExcludedSite() {
    String text = DATA_BLOCK.replace("b A", "b !") + "begin assumptions; exset * x = 1; end;";
    assertThat(Alignment.parse(text).selectPair(List.of()).countSites()).isEqualTo(8);
  }

  private static List<String> parseSequences(String commands) {
    String text = DATA_BLOCK + "begin assumptions; " + commands + "; end;";
    return Alignment.parse(text).selectPair(List.of()).sequences();
  }
}
