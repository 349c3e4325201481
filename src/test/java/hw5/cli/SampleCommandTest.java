package hw5.cli;

import static hw5.CommandResult.runHw5;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import hw5.CommandResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SampleCommandTest {
  private static final String SHORT_RUN_COMMAND =
      "sample --seed 7 --steps 20003 --every 10 --format tsv --digits 15";

  @TempDir Path directory;

  @Test
  void printsStatisticNames() {
    CommandResult result = runHw5(SHORT_RUN_COMMAND);
    assertThat(result.requireSuccess()).startsWith("statistic\tsampled\texact\n");
    assertThat(result.parseRows())
        .extracting(row -> row.get(0))
        .containsExactly(
            "mean",
            "sd",
            "median",
            "q2.5",
            "q97.5",
            "hpd_lower",
            "hpd_upper",
            "acceptance",
            "ess",
            "mcse",
            "agrees");
  }

  @Test
  void writesTracerLogConsistentWithSummary() throws IOException {
    Path logPath = directory.resolve("chain.log");
    double mean =
        Double.parseDouble(runHw5(SHORT_RUN_COMMAND + " --log", logPath).parseRows().get(0).get(1));

    List<String> lines = Files.readAllLines(logPath);
    List<String> table = lines.stream().dropWhile(line -> line.startsWith("#")).toList();
    assertThat(lines).anyMatch(line -> line.startsWith("#") && line.contains("seed 7"));
    assertThat(table.get(0)).isEqualTo("state\tposterior\tlikelihood\tprior\tv");
    assertThat(table).hasSize(1 + 2001);
    double sum = 0;
    for (int i = 0; i <= 2000; i++) {
      String[] cells = table.get(1 + i).split("\t", -1);
      double v = Double.parseDouble(cells[4]);
      assertThat(cells[0]).isEqualTo(String.valueOf(10 * i));
      assertThat(Double.parseDouble(cells[3])).isCloseTo(Math.log(100) - 100 * v, within(1e-12));
      double decayFactor = Math.exp(-4 * v / 3);
      double logLikelihood =
          30 * Math.log((1 + 3 * decayFactor) / 16) + 2 * Math.log((1 - decayFactor) / 16);
      assertThat(Double.parseDouble(cells[2])).isCloseTo(logLikelihood, within(1e-9));
      assertThat(Double.parseDouble(cells[1]))
          .isCloseTo(logLikelihood + Math.log(100) - 100 * v, within(1e-9));
      sum += i >= 200 ? v : 0;
    }
    assertThat(sum / 1801).isCloseTo(mean, within(1e-14));
  }

  @Test
  void warnsWithoutNanWhenNoProposalIsAccepted() {
    CommandResult result = runHw5("sample --seed 1 --steps 1000 --window 1e9 --format csv");
    assertThat(result.stdout())
        .contains("\nsd,0.00000,", "\ness,0.00000,")
        .doesNotContainIgnoringCase("nan");
    assertThat(result.stderr())
        .contains("below the minimum of 200", "--window 0.093")
        .hasLineCount(1);
    assertThat(result.exitStatus()).isZero();
  }

  @Test
  void overwritesOnlyWithForceAndNeverOverwritesInput() throws IOException {
    Path file = Files.writeString(directory.resolve("pair"), "a AC\nb AA\n");
    runHw5("sample --steps 1e11 --log", file).assertRejected("already exists", "--force");
    runHw5("sample --force --log", file, "--alignment", file)
        .assertRejected("also used as an input or another output");
    runHw5("sample --steps 1e11 --log", directory.resolve("missing/chain.log"))
        .assertRejected("no such file or directory");
    runHw5("sample --force --log", directory).assertRejected("is a directory");
    assertThat(file).hasContent("a AC\nb AA\n");

    runHw5(SHORT_RUN_COMMAND + " --force --log", file).requireSuccess();
    assertThat(file).content().startsWith("# ");
    assertThat(directory.toFile().list()).containsExactly("pair");
  }

  @Test
  void rejectsInvalidSchedules() {
    runHw5("sample --window 1e-160").assertRejected("--window", "1e-15");
    runHw5("sample --steps 0").assertRejected("--steps");
    runHw5("sample --burn-in 1000").assertRejected("--burn-in", "fraction");
    runHw5("sample --steps 10 --every 11").assertRejected("--every", "1 to 10");
    runHw5("sample --steps 1e9 --every 1")
        .assertRejected("--every must be from 100 to 1000000000", "got 1");
  }

  /**
   * Sampled: R on this run's log, with mean, sd, quantile, coda::HPDinterval and mcmc::initseq.
   * Exact: mpmath.
   */
  @Test
  void matchesStatisticsComputedByR() {
    double[] expectedSampled = {
      0.022523741118,
      0.012712200134,
      0.020255778355,
      0.004799527778,
      0.052668360627,
      0.002864691390,
      0.048077200182,
      0.668266666667,
      1865.904479566,
      0.000294290348
    };
    double[] expectedExact = {
      0.022898156, 0.013236567, 0.020402012, 0.004717273, 0.055198834, 0.002309361, 0.048890231
    };
    List<List<String>> rows =
        runHw5("sample --seed 7 --steps 2e4 --every 1 --burn-in 0.25 --format tsv --digits 12")
            .parseRows();
    for (int i = 0; i < expectedSampled.length; i++) {
      assertThat(Double.parseDouble(rows.get(i).get(1)))
          .isCloseTo(expectedSampled[i], withinPercentage(1e-6));
    }
    for (int i = 0; i < expectedExact.length; i++) {
      assertThat(Double.parseDouble(rows.get(i).get(2))).isCloseTo(expectedExact[i], within(1e-9));
    }
  }

  @Test
  void suggestsStartValueWhenChainIsFarFromMode() {
    assertThat(
            runHw5(
                    "sample --seed 1 --steps 1e3 --sites 1e7 --differences 1e5 --start 3 --window 2e-4")
                .stderr())
        .contains("--start 0.01007");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void preservesPermissionsOfOverwrittenFile() throws IOException {
    Path logPath = Files.writeString(directory.resolve("chain.log"), "old");
    Files.setPosixFilePermissions(logPath, PosixFilePermissions.fromString("rw-r-----"));
    runHw5(SHORT_RUN_COMMAND + " --force --log", logPath).requireSuccess();
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(logPath)))
        .isEqualTo("rw-r-----");
  }

  @Test
  void reportsGeneratedSeedThatReproducesRun() {
    CommandResult result = runHw5("sample --steps 2e4 --format tsv");
    String seed = result.stderr().lines().findFirst().orElseThrow().replaceAll(".*--seed ", "");
    assertThat(runHw5("sample --steps 2e4 --format tsv --seed", seed).stdout())
        .isEqualTo(result.stdout());
  }

  @Test
  void printsBurnInAndAlignedColumnsInText() {
    assertThat(runHw5("sample --seed 1 --steps 2e4 --every 10 --burn-in 0.25").requireSuccess())
        .contains("burn-in 0.25 (5000 steps)")
        .containsPattern("\nmean {28}0.02\\d{3}   0.02290\n");
  }

  @Test
  void rejectsSamePathForLogAndImage() {
    runHw5("sample --log", directory.resolve("a.png"), "--plot", directory.resolve("./a.png"))
        .assertRejected("also used as an input or another output");
  }
}
