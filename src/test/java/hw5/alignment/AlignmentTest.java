package hw5.alignment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import hw5.io.BadInputException;
import hw5.model.Jc69Likelihood;
import hw5.model.SequencePair;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the inputs of these tests, / represents a line feed. */
class AlignmentTest {
  @ParameterizedTest
  @CsvFileSource(resources = "ambiguity.tsv", delimiter = '\t', numLinesToSkip = 1)
  void matchesPhangornOnAmbiguousStates(String first, String second, double expected) {
    SequencePair pair = parsePair("a " + first + "/b " + second);
    assertThat(new Jc69Likelihood(pair).computeLogLikelihood(0.05))
        .isCloseTo(expected, within(5e-7));
  }

  /** Each input encodes the sequences ACGT and ACGA. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          a\u00a0AC GT/b\u00a0AC GA/\u00a0  *
          2 4/Homo sapieACGT/Pan troglo...A
          2 4/Homo sapiens sapiens/ACGT/Pan paniscus/ACGA
          2 4/a/b/AC/AC/GT/GA
          ~#NEXUS/begin trees; tree t=('a [ ',b); end; begin data; dimensions nchar=4; matrix 5'a ACGT b ACGA; end; a note~
          2 4/a ACGT/b ACGA/1/(a,b);
          2 4/a ACGT/b ACGA/5 taxa
          2 4 S/a/AC/GT/b/AC/GA
          2 4 GC/a ACGT/b ACGA
          2 4 I/Homo sapiens sapiens/Pan troglodytes/1/AC/../3/GT/.A
          2 4/Homo sapiens sapiens  AC/Pan troglodytes  AC//GT/GA
          2 4/a/1 AC/3 GT/b/1 AC/3 GA
          2 4/1/ACGT/2/ACGA
          CLUSTAL\u00a0W//a AC/b AC//a GT/b GA
          2 4/Homo sapiens\u00a0\u00a0ACGT/Pan paniscus\u00a0\u00a0ACGA
          2 4/cat/AC/2/AC/          GT/          GA
          2 4/1         AC/2         AC/          GT/          GA
          >a/ACGT/>a/ACGA
          >a C>T/ACGT/>b/ACGA
          CLUSTAL W (1.83)//a AC 2/a AC 2/  **//a GT 4/a GA 4/  *:
          MUSCLE (3.8) multiple sequence alignment//a AC/b AC//a GT/b GA
          PROBCONS version 1.12 multiple sequence alignment//a AC/b AC//a GT/b GA
          Kalign (2.0) alignment in ClustalW format//a AC/b AC//a GT/b GA
          clustal ACGT//alignment ACGA
          ~#NEXUS/begin data; dimensions ntax=2 nchar=4; format interleaved; matrix/a AC/a AC/a GT/a GA;~
          ~#NEXUS/begin data; format datatype=protein; matrix a L b L; end; begin data; dimensions nchar=4; format datatype=rna; matrix a ACGU b ACGA; end; begin assumptions; exset * none=; end;~
          ~#NEXUS/begin characters; dimensions nchar=4; matrix a AC[x]GT b ACGA; end;~
          ~[by [PhyML]]/[2nd]/#NEXUS/begin data; dimensions nchar=4; format equate="Z=A z=A"; matrix a zCGT b ACGZ; end;~
          ~#NEXUS/begin data; dimensions nchar=4; format equate="Z=A J={T}"; matrix a ZCGJ b ACGZ; end;~
          ~#NEXUS/begin data; dimensions nchar=4; format interleave=no; matrix/'it''s'/AC/GT/b ACGA;~
          """)
  void readsDialects(String text) {
    assertThat(parsePair(text).patterns()).isEqualTo(SequencePair.ofCounts(4, 1).patterns());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          >a/ACGT/>b/ACG                     | must be aligned
          >a/ACGT/>b/AC!T                    | taxon 'b', position 3: '!'
          >a/MKVLA/>b/MKVLA                  | protein
          >a/AC--/>b/NNGT                    | no site is known in both
          >a/ACGT                            | only one sequence
          >a/ACGT>b/ACGT                     | line 2: a line break is missing before >
          >a/ACGT*/>b/ACGT                   | position 5: '*'
          >a/A/>b/A/>c/A                     | --taxa A B, from 'a', 'b', 'c'
          Sample A ACGT/Control B ACGT       | could be part of the name
          a human DNA ACGT/b human RNA ACGA  | 'human DNA' could be part of the name
          ACGT/ACGA                          | write a name
          ~# STOCKHOLM 1.0/a ACGT/b ACGT~    | Stockholm
          CLUSTAL W//a AC/b AC//b GT/a GA    | line 6: expected taxon 'a', found 'b'
          CLUSTAL W//a AC/b AC//a GT         | must be aligned
          2 4 G/G 2 2 2/a ACGT/b ACGT        | unsupported options 'G'
          2 4/one ACG/two ACGT               | 'one' has 3 sites
          3 4/one ACGT/two ACGT              | declares 3 taxa
          2 4/one ACGT/two ACGT/three ACGT   | more data follow
          2 8/one ACGTACGT/two ACGTACGT//AC/AC | more data follow
          2 4/taxon_one ACGT/taxon_two ACGT//ACGT/ACGA | more data follow
          2 4/one ACGT/two ACGT/2 4/x/ACGT   | more data follow
          2 4/one .CGT/two ACGT              | match character
          2 5/A AC/C GT/G AA/T CC            | ambiguous
          2 4/b/AC/t2/A/          GT/          GA | must be aligned
          2 4/1 AC/2 AC/3 GT/3 GA            | ambiguous
          2 4/one ACGT 4/two ACGT 4/six ACGT 4 | more data follow
          ~#NEXUS/begin trees; end;~                                           | no MATRIX
          ~#NEXUS/[open~                                                       | line 2: a comment
          ~#NEXUS/begin data; format datatype=protein; matrix a L b L;~        | protein
          ~#NEXUS/begin data; format transpose; matrix a A b A;~               | TRANSPOSE
          ~#NEXUS/begin data; dimensions nchar=4; matrix/a ACG/two ACGT;~      | must be aligned
          ~#NEXUS/begin data; dimensions nchar=4; matrix/a ACGT/b ACGT~        | truncated
          ~#NEXUS/begin data; dimensions ntax=3 nchar=1; matrix a A b A;~      | NTAX is 3
          ~#NEXUS/begin data; dimensions nchar=1; matrix a A b A; matrix a A;~ | second MATRIX
          ~#NEXUS/begin data; format datatype=dna; matrix a A; end; begin data; format datatype=dna; matrix a A;~ | second MATRIX
          ~#NEXUS/begin data; dimensions nchar=2; format matchchar=!; matrix a AC b A.;~ | '.' is not
          ~#NEXUS/begin data; dimensions nchar=2; matrix a AC b A{CZ};~        | position 2: '{'
          ~#NEXUS/begin data; dimensions nchar=2; format equate="R=C"; matrix a AC b A{AG};~ | position 2: '{'
          ~#NEXUS/begin data; dimensions nchar=1; format equate="Z=A z=G"; matrix a z b Z;~ | 'z' two meanings
          ~#NEXUS/begin data; dimensions nchar=1; format equate="Z=AG"; matrix a A b Z;~ | EQUATE
          ~#NEXUS/begin data; dimensions nchar=1; eliminate 1; matrix a A b A;~ | ELIMINATE
          """)
  void reportsCauseOfInvalidInput(String text, String expectedCause) {
    assertThatThrownBy(() -> parsePair(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(expectedCause);
  }

  @Test
  void findsTaxonByFullNameOrFirstWord() {
    String fasta = ">x 1/AA/>x 2/AC/>y note/CC";
    assertThat(parsePair(fasta, "x 2", "y").taxa()).containsExactly("x 2", "y note");
    assertThatThrownBy(() -> parsePair(fasta, "x", "y")).hasMessageContaining("duplicated");
    assertThatThrownBy(() -> parsePair(fasta, "z", "y")).hasMessageContaining("no taxon 'z'");
    assertThatThrownBy(() -> parsePair(fasta, "y", "y note")).hasMessageContaining("twice");
  }

  @Test
  void resolvesMatchCharactersAgainstUnselectedFirstSequence() {
    assertThat(parsePair("3 4/one ACGT/two ..A./three AC..", "two", "three").countDifferences())
        .isEqualTo(1);
  }

  /** Expected: the JC69 formula's values in small/expected.tsv. */
  @ParameterizedTest
  @CsvFileSource(resources = "small/expected.tsv", delimiter = '\t', numLinesToSkip = 1)
  void readsSampleFiles(String file, String first, String second, String expected)
      throws IOException {
    String text = Files.readString(Path.of("src/test/resources/hw5/alignment/small", file));
    if (expected.startsWith("refuse: ")) {
      assertThatThrownBy(() -> Alignment.parse(text))
          .hasMessageContaining(expected.replace("refuse: ", ""));
    } else {
      SequencePair pair =
          Alignment.parse(text).selectPair(first == null ? List.of() : List.of(first, second));
      assertThat(new Jc69Likelihood(pair).computeLogLikelihood(0.05))
          .isCloseTo(Double.parseDouble(expected), within(5e-7));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a AC/b AG/c *E",
        "3 2/one AC/two AG/six *E",
        "CLUSTAL W//a AC/b AG/c *E",
        "#NEXUS/begin data; dimensions nchar=2; matrix a AC b AG c *{E1};"
      })
  void validatesOnlySelectedSequences(String text) {
    List<String> names =
        text.contains("one") ? List.of("one", "two", "six") : List.of("a", "b", "c");
    assertThat(parsePair(text, names.get(0), names.get(1)).sequences()).containsExactly("AC", "AG");
    assertThatThrownBy(() -> parsePair(text, names.get(0), names.get(2)))
        .hasMessageContaining("'*'");
  }

  @Test
  void resolvesAmbiguousLayoutByPamlOption() {
    String lines = "/A AC/C GT/G AA/T CC";
    assertThat(parsePair("2 5 S" + lines).sequences()).containsExactly("ACCGT", "AATCC");
    assertThat(parsePair("2 5 I" + lines).sequences()).containsExactly("ACGAA", "GTTCC");
  }

  @Test
  void prefersLayoutWithOnlyDnaSymbols() {
    assertThat(parsePair("2 5/A AC/E GT/G AA/T CC").sequences()).containsExactly("ACGAA", "GTTCC");
  }

  @Test
  void keepsTrailingNumberInTaxonName() {
    assertThat(parsePair("2 2/sample 1  AC/sample 2  AG").taxa())
        .containsExactly("sample 1", "sample 2");
  }

  @Test
  void translatesSymbolsToStandardLetters() {
    String text = "#NEXUS/begin data; dimensions nchar=5; format gap=. missing=0 matchchar=:;";
    assertThat(parsePair(text + "matrix a aux.0 b ::{ag}cc;").sequences())
        .containsExactly("AUX-?", "AURCC");
  }

  @Test
  void omitsSequencesAboveMaxDisplayedSites() {
    String longestSequence = "A".repeat(SequencePair.MAX_DISPLAYED_SITES);
    assertThat(parsePair("a " + longestSequence + "/b " + longestSequence).sequences())
        .containsExactly(longestSequence, longestSequence);
    assertThat(parsePair("a C" + longestSequence + "/b C" + longestSequence).sequences()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "José,       Jos\uFFFD\uFFFD, LC_ALL=C.UTF-8,   encoding",
    "José,       Jos??,           LC_ALL=C.UTF-8,   encoding",
    "Jos\uFFFD,  José,            save it as UTF-8, locale",
    "Jose,       Jos?,            choose from,      decoded"
  })
  void reportsCauseOfMisdecodedName(
      String nameInFile, String requestedName, String expectedHint, String unexpectedHint) {
    assertThatThrownBy(() -> parsePair(nameInFile + " AC/b AC", requestedName, "b"))
        .hasMessageContaining(expectedHint)
        .hasMessageNotContaining(unexpectedHint);
  }

  private static SequencePair parsePair(String text, String... taxa) {
    return Alignment.parse(text.replace('/', '\n')).selectPair(List.of(taxa));
  }

  @Test
  void readsInterleavedNexusWithQuotedOrDuplicateNames() {
    String nexus =
        "#NEXUS/begin data; dimensions ntax=2 nchar=4; format interleave; matrix/%s AC/%s AC/%1$s GT/%2$s GA/;end;";
    assertThat(parsePair(nexus.formatted("x", "x")).sequences()).containsExactly("ACGT", "ACGA");
    assertThat(parsePair(nexus.formatted("'a b'", "\"c d\"")).taxa()).containsExactly("a b", "c d");
  }

  @Test
  void truncatesLongListOfNames() {
    String fasta =
        IntStream.range(0, 103).mapToObj(i -> ">t" + i + "/A/").collect(Collectors.joining());
    assertThatThrownBy(() -> parsePair(fasta)).hasMessageEndingWith("'t99' and 3 more");
  }

  @Test
  void reportsInvalidSymbolBeforeLengthMismatch() {
    assertThatThrownBy(() -> parsePair(">a/ACGT/>b/AC!GT")).hasMessageContaining("'b', position 3");
  }
}
