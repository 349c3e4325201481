package hw5.alignment;

import static hw5.PropertyRunner.checkProperty;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hw5.io.BadInputException;
import hw5.model.SequencePair;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Expected: the rule of Maddison et al. (1997) that a comment does not break a token. */
class NexusScannerTest {
  private static final String NEXUS_TEMPLATE =
      """
      #NEXUS
      begin data;
      dimensions ntax=2 nchar=12;
      format datatype=dna %s;
      matrix
      %s
      ;
      end;
      begin assumptions; exset * x = 11-12; end;
      """;

  @Test
  void ignoresCommentAtAnyIndex() {
    checkProperty(
        1000,
        random -> {
          String text =
              random.chooseOne(
                  NEXUS_TEMPLATE.formatted("", "cat ACGTAC\n{AG}TACGT\n5'UTR ACGTACGTAAGT"),
                  NEXUS_TEMPLATE.formatted(
                      "interleave", "cat ACGTAC\n5'UTR ACGTAC\ncat RTACGT\n5'UTR GTAAGT"));
          String comment = random.chooseOne("[]", "[x]", "[it's; [nested]]", "[a\nb]", "[1][2]");
          int index = random.nextInt("#NEXUS".length(), text.length());

          SequencePair pair =
              parsePair(
                  random.recordInput(new StringBuilder(text).insert(index, comment).toString()));

          assertThat(pair.taxa()).containsExactly("cat", "5'UTR");
          assertThat(pair.sequences()).containsExactly("ACGTACRTAC", "ACGTACGTAA");
        });
  }

  @Test
  void keepsBracketsInQuotedName() {
    String matrix = "[1]'wr[x]en' ACGTACGTACGT\n'a;b'[2]ACGTACGTACGT";
    assertThat(parsePair(NEXUS_TEMPLATE.formatted("", matrix)).taxa())
        .containsExactly("wr[x]en", "a;b");
  }

  @Test
  void reportsCommentUsedAsSeparator() {
    String matrix = "wren[1]ACGTACGTACGT\nfinch[2]ACGTACGTACGT";
    assertThatThrownBy(() -> parsePair(NEXUS_TEMPLATE.formatted("", matrix)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("'wren[1]ACGTACGTACGT' is one word");
  }

  private static SequencePair parsePair(String text) {
    return Alignment.parse(text).selectPair(List.of());
  }
}
