package hw5.cli.options;

import static hw5.CommandResult.runHw5;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import hw5.CommandResult;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModelOptionsTest {
  private static final String HOMEWORK_FASTA =
      ">gorilla\nGAAGTCCTTGAGAAATAAACTGCACACACTGG\n>orangutan\nGGACTCCTTGAGAAATAAACTGCACACACTGG\n";

  @TempDir Path directory;

  /** Expected: hw5.py with its constants changed. */
  @Test
  void acceptsCountsAndRate() {
    assertThat(
            runHw5("--sites 1e3 --differences 100 --rate 10 --format tsv 0.1").parseRows().get(0))
        .containsExactly("0.10000", "-1821.47368", "1.30259", "-1820.17110");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void detectsEncodingFromByteOrderMark(String charset) throws IOException {
    Path file =
        Files.writeString(
            directory.resolve("pair"), "\uFEFF" + HOMEWORK_FASTA, Charset.forName(charset));
    assertThat(runHw5("0.05 --alignment", file).requireSuccess()).contains("-54.10377");
  }

  @Test
  void ignoresInvalidUtf8InComments() throws IOException {
    Path file =
        Files.writeString(directory.resolve("pair"), "; café\n" + HOMEWORK_FASTA, ISO_8859_1);
    assertThat(runHw5("0.05 --alignment", file).requireSuccess()).contains("-54.10377");
  }

  @Test
  void rejectsMissingEmptyBinaryAndOversizedFiles() throws IOException {
    Path file = directory.resolve("pair");
    runHw5("0.05 --alignment", file).assertRejected(file.toString(), "no such file");
    runHw5("0.05 --alignment", directory).assertRejected("is a directory");
    runHw5("0.05 --alignment", "").assertRejected("--alignment", "empty");
    runHw5("0.05 --alignment", Files.write(file, new byte[0])).assertRejected("empty");
    runHw5("0.05 --alignment", Files.write(file, new byte[] {31, -117, 8, 0}))
        .assertRejected("gzip");
    try (RandomAccessFile sparseFile = new RandomAccessFile(file.toFile(), "rw")) {
      sparseFile.setLength(500_000_001);
    }
    runHw5("0.05 --alignment", file).assertRejected("500 MB");
  }

  @Test
  void rejectsInvalidModelOptions() {
    runHw5("--rate 0 0.05").assertRejected("--rate", "greater than 0");
    runHw5("--rate inf 0.05").assertRejected("--rate", "not a number");
    runHw5("--sites 3 --differences 4 0.05").assertRejected("--differences 4 exceeds --sites");
    runHw5("--sites 2e12 --differences 4 0.05").assertRejected("--sites");
    runHw5("--sites 30 0.05").assertRejected("requires --differences");
    runHw5("--taxa a b 0.05").assertRejected("requires --alignment");
    runHw5("--sites 3 --differences 1 --alignment x 0.05").assertRejected("mutually exclusive");
  }

  @Test
  void selectsSequencePairByTaxa() throws IOException {
    Path file =
        Files.writeString(
            directory.resolve("three"), ">other\n" + "A".repeat(32) + "\n" + HOMEWORK_FASTA);
    assertThat(runHw5("0.05 --taxa gorilla orangutan --alignment", file).requireSuccess())
        .contains("-54.10377");
    assertThat(runHw5("posterior --taxa other gorilla --alignment", file).requireSuccess())
        .contains("other and gorilla, 32 sites, 20 differences");
  }

  @Test
  void rejectsDifferencesWithoutSites() {
    runHw5("--differences 3 0.05").assertRejected("--differences requires --sites");
  }

  @Test
  void reportsAmbiguousSiteCountSeparately() {
    assertThat(
            CommandResult.runWithInput("a AAACRN-\nb AAATAAA\n", "posterior --alignment -")
                .requireSuccess())
        .startsWith("data:  a and b, 7 sites, 1 difference, 3 with gaps or ambiguity codes\n");
    assertThat(runHw5("posterior").requireSuccess()).doesNotContain("ambiguity");
  }
}
