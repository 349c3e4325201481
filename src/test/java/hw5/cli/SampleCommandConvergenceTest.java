package hw5.cli;

import static hw5.CommandResult.runHw5;
import static hw5.PropertyRunner.checkProperty;
import static org.assertj.core.api.Assertions.assertThat;

import hw5.CommandResult;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the convergence check and the sampler tuning of {@code sample}. */
class SampleCommandConvergenceTest {
  @ParameterizedTest
  @CsvSource({
    // The mean is 1.588 (mpmath), mostly from the tail where the likelihood is constant.
    "--sites 32 --differences 12 --rate 0.01, long tail",
    "--sites 32 --differences 12 --rate 0.01 --window 0.05, long tail",
    "--burn-in 0 --start 5, longer --burn-in",
    "--window 1e-4, too narrow; try --window 0.093",
    "--window 900, too wide; try --window 0.093",
    "--steps 500, more --steps"
  })
  void reportsReasonForNonConvergence(String options, String expectedReason) {
    CommandResult result = runHw5("sample --seed 1 --format csv " + options);
    assertThat(result.stdout()).endsWith("\nagrees,0,\n");
    assertThat(result.stderr()).contains(expectedReason).hasLineCount(1);
    assertThat(result.exitStatus()).isZero();
    assertThat(runHw5("sample --seed 1 " + options).stdout())
        .endsWith("does not agree with the exact posterior.\n");
  }

  @Test
  void keepsDefaultSamplerForHomeworkModel() {
    assertThat(runHw5("sample --seed 1").requireSuccess())
        .contains("start 0.1, window 0.05,")
        .doesNotContain("tuned")
        .endsWith("sample agrees with the exact posterior.\n");
  }

  @Test
  void listsTunedSettingsInCaptionAndLog() {
    // The posterior is Gamma(3001, 3e9) to three digits: mode 1e-6, and seven standard deviations
    // are
    // 1.3e-7.
    String arguments = "sample --seed 1 --steps 1e4 --sites 3e9 --differences 3000";
    assertThat(runHw5(arguments).requireSuccess())
        .contains("start 0.000001, window 0.00000013,", "\ntuned: start and window taken");
    assertThat(runHw5(arguments + " --log -").stdout())
        .contains("\n# tuned: start and window taken");
    assertThat(runHw5(arguments + " --window 2e-7").requireSuccess())
        .contains("window 0.0000002,", "\ntuned: start taken");
  }

  @Test
  void convergesByDefaultForUnimodalPosterior() {
    checkProperty(
        25,
        random -> {
          long siteCount = (long) Math.pow(10, random.nextDouble(2, 12));
          long differenceCount = (long) (Math.pow((double) siteCount, random.nextDouble()) / 3);
          double rate = Math.pow(10, random.nextDouble(0, 4));
          String arguments =
              random.recordInput(
                  "--sites " + siteCount + " --differences " + differenceCount + " --rate " + rate);
          List<List<String>> rows = runHw5("sample --seed 1 --format tsv " + arguments).parseRows();
          assertThat(Double.parseDouble(rows.get(8).get(1))).isGreaterThan(20_000);
          assertThat(rows.get(10)).startsWith("agrees", "1");
        });
  }

  @Test
  void writesOnlyTraceToStandardOutputForDash() {
    CommandResult result = runHw5("sample --seed 1 --steps 1e4 --format csv --log -");
    assertThat(result.stdout().lines().filter(line -> !line.startsWith("#")))
        .hasSize(1 + 10_001)
        .allMatch(line -> line.split("\t", -1).length == 5);
    assertThat(result.stderr()).startsWith("statistic,sampled,exact\n").endsWith("agrees,1,\n");
  }

  @Test
  void rejectsLogPathWithTrailingSeparator(@TempDir Path directory) {
    runHw5("sample --log", directory.resolve("logs") + "/").assertRejected("--log", "directory");
    assertThat(directory).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void reportsSameEssInWarningAndTable(int seed) {
    CommandResult result = runHw5("sample --steps 15 --seed " + seed);
    assertThat(result.stdout())
        .containsPattern(
            "\\(ESS\\) +" + result.stderr().replaceAll("(?s).*ESS is (\\d+),.*", "$1") + "\n");
  }
}
