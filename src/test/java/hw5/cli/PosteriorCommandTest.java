package hw5.cli;

import static hw5.CommandResult.runHw5;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import hw5.CommandResult;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.aggregator.ArgumentsAccessor;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class PosteriorCommandTest {
  @ParameterizedTest
  @CsvFileSource(resources = "posterior.tsv", delimiter = '\t', numLinesToSkip = 1)
  void matchesMpmath(ArgumentsAccessor row) {
    List<List<String>> rows =
        runHw5(
                "posterior --format tsv --digits 17 --sites",
                row.get(0),
                "--differences",
                row.get(1),
                "--rate",
                row.get(2))
            .parseRows();
    assertThat(rows)
        .extracting(cells -> cells.get(0))
        .containsExactly(
            "mle",
            "mode",
            "mean",
            "sd",
            "median",
            "q2.5",
            "q97.5",
            "hpd_lower",
            "hpd_upper",
            "log_marginal_likelihood");
    for (int i = 0; i < rows.size(); i++) {
      String actual = rows.get(i).get(1);
      if (row.getString(3 + i).equals("inf")) {
        assertThat(actual).isEqualTo("inf");
      } else {
        assertThat(Double.parseDouble(actual))
            .as(rows.get(i).get(0))
            .isCloseTo(row.getDouble(3 + i), withinPercentage(1e-8));
      }
    }
  }

  /** Expected probability: mpmath. */
  @Test
  void printsProbabilityBelowThreshold() {
    assertThat(runHw5("posterior --below 0.1").requireSuccess())
        .contains("gorilla and orangutan, 32 sites, 2 differences", "rate 100")
        .containsPattern("probability that v < 0.1 +0.99979");
    assertThat(runHw5("posterior --below 0.1 --format csv").requireSuccess())
        .endsWith("\np_below,0.99979\n");
  }

  @Test
  void addsDecimalPlacesForSmallStandardDeviationInText() {
    assertThat(runHw5("posterior --sites 1e7 --differences 1e5").requireSuccess())
        .contains(" 0.0000319\n");
  }

  @Test
  void rejectsOutOfRangeOptions() {
    runHw5("posterior --below -1").assertRejected("--below", "from 0 to 1e15");
    runHw5("posterior --rate 1e-300").assertRejected("--rate", "1e-12");
  }

  /** This posterior is Gamma(3001, 3e9) to four digits; R's qgamma gives the quantiles. */
  @Test
  void addsDecimalPlacesToDistinguishQuantilesOfNarrowPosterior() {
    assertThat(runHw5("posterior --sites 3e9 --differences 3000 --format csv").requireSuccess())
        .contains("\nsd,0.0000000183\n", "\nq2.5,0.0000009649\n", "\nq97.5,0.0000010364\n");
    assertThat(
            runHw5("posterior --sites 3e9 --differences 3000 --format csv --digits 5")
                .requireSuccess())
        .contains("\nsd,0.00000\n");
  }

  /**
   * Expected: mpmath's quadrature gives 2.95e-6. Near 0, the density is proportional to v^2 and the
   * cumulative probability to v^3.
   */
  @ParameterizedTest
  @CsvSource({"0.0002, 0.00000295", "1e-100, 3.76e-295", "1e-200, 3.76e-595", "0, 0.00000"})
  void printsZeroOnlyForZeroProbability(String v, String expectedProbability) {
    assertThat(runHw5("posterior --format csv --below", v).requireSuccess())
        .endsWith("\np_below," + expectedProbability + "\n");
  }

  @Test
  void roundsNoSampledStatisticToZero() {
    assertThat(runHw5("sample --seed 1 --sites 1e5 --differences 100 --format tsv").parseRows())
        .allSatisfy(row -> assertThat(Double.parseDouble(row.get(1))).isPositive());
  }

  @Test
  void addsDecimalPlacesOnlyToEdgeLengthsInTable() {
    assertThat(runHw5("posterior --sites 1e9 --differences 1e6 --format csv").requireSuccess())
        .containsPattern("\nmean,0\\.\\d{8}\n")
        .containsPattern("log_marginal_likelihood,-\\d+\\.\\d{5}\n");
  }

  @Test
  void reportsAmbiguousSiteCountInCaption() {
    assertThat(
            CommandResult.runWithInput("a ACRT-\nb AGGTA", "posterior --alignment -")
                .requireSuccess())
        .startsWith("data:  a and b, 5 sites, 1 difference, 2 with gaps or ambiguity codes\n");
  }
}
