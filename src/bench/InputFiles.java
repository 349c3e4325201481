package bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.SplittableRandom;

/** Creates the files that the workloads read: the alignments here, the rest by create-inputs.sh. */
final class InputFiles {
  private static final int SITE_COUNT = 10_000_000;
  private static final int SITES_PER_LINE = 60;

  private InputFiles() {}

  static void createFiles(Path directory, Options options)
      throws IOException, InterruptedException {
    createLink(directory.resolve(Build.CURRENT.linkName), Path.of("target"));
    if (options.baselineDirectory().isPresent()) {
      createLink(directory.resolve(Build.BASELINE.linkName), options.baselineDirectory().get());
    }
    createLink(directory.resolve("scripts"), options.scriptDirectory());
    createLink(directory.resolve("bench"), Path.of("src/bench"));
    createLink(directory.resolve("fixtures"), Path.of("src/test/resources/hw5/cli/returns"));
    new Shell(directory, Duration.ofMinutes(5)).runScript("sh bench/create-inputs.sh");
    writeAlignments(directory);
  }

  private static void createLink(Path link, Path target) throws IOException {
    Files.createSymbolicLink(link, target.toAbsolutePath());
  }

  /** Writes one random pair of sequences as FASTA, NEXUS and interleaved PHYLIP. */
  private static void writeAlignments(Path directory) throws IOException {
    SplittableRandom random = new SplittableRandom(SITE_COUNT);
    StringBuilder first = new StringBuilder();
    StringBuilder second = new StringBuilder();
    for (int i = 0; i < SITE_COUNT; i++) {
      first.append("ACGT".charAt(random.nextInt(4)));
      second.append(random.nextInt(20) == 0 ? "ACGTN-".charAt(random.nextInt(6)) : first.charAt(i));
    }
    Files.writeString(
        directory.resolve("pair.fa"),
        (">one\n" + first + "\n>two\n" + second).replaceAll(".{" + SITES_PER_LINE + "}", "$0\n"));
    Files.writeString(
        directory.resolve("pair.nex"),
        "#NEXUS\nbegin data;\ndimensions ntax=2 nchar=%s;\nmatrix\none %s\ntwo %s\n;\nend;\n"
            .formatted(SITE_COUNT, first, second));
    StringBuilder phylip = new StringBuilder("2 " + SITE_COUNT + "\n");
    for (int start = 0; start < SITE_COUNT; start += SITES_PER_LINE) {
      int end = Math.min(start + SITES_PER_LINE, SITE_COUNT);
      phylip.append(start == 0 ? "one       " : "").append(first, start, end).append('\n');
      phylip.append(start == 0 ? "two       " : "").append(second, start, end).append("\n\n");
    }
    Files.writeString(directory.resolve("pair.phy"), phylip);
  }
}
