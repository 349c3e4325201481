package hw5.report;

import hw5.io.NumberFormatter;
import hw5.io.TextOutput;
import hw5.model.PosteriorKernel;
import hw5.posterior.ExactPosterior;
import hw5.posterior.ModeFinder;
import hw5.posterior.PosteriorSummary;
import hw5.posterior.SampledPosterior;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Prints the summary statistics of the {@code posterior} and {@code sample} commands.
 *
 * @param decimalPlaces the precision of the values; if empty, it depends on the posterior's sd
 */
public record SummaryPrinter(TextOutput out, OutputFormat format, OptionalInt decimalPlaces) {
  /** The smallest sd of which the default five decimal places show two significant digits. */
  private static final double MIN_SD_FOR_DEFAULT_PRECISION = 1e-4;

  private static final int SIGNIFICANT_DIGITS = 3;

  private enum Layout {
    /** Caption lines, then aligned rows with descriptive labels. */
    REPORT,
    /** Only delimited rows, with keys for scripts. */
    DELIMITED
  }

  /** The kind of value that a statistic has, which determines its default precision. */
  private enum Quantity {
    EDGE_LENGTH,
    SAMPLE_SIZE,
    DIMENSIONLESS
  }

  private record Statistic(String key, String label, Quantity quantity, double value) {
    static Statistic ofEdgeLength(String key, String label, double value) {
      return new Statistic(key, label, Quantity.EDGE_LENGTH, value);
    }
  }

  /**
   * Prints the statistics of the exact posterior of {@code kernel}.
   *
   * @param threshold if not null, a last row gives the probability that v is below this value
   */
  public void printExact(PosteriorKernel kernel, @Nullable Double threshold) {
    ExactPosterior exact = ExactPosterior.of(kernel);
    double sd = exact.getSummary().sd();
    List<Statistic> statistics = new ArrayList<>();
    statistics.add(
        Statistic.ofEdgeLength(
            "mle", "maximum-likelihood estimate", ModeFinder.findMle(kernel.likelihood())));
    statistics.add(Statistic.ofEdgeLength("mode", "mode", exact.getMode()));
    statistics.addAll(listStatistics(exact.getSummary()));
    statistics.add(
        new Statistic(
            "log_marginal_likelihood",
            "log marginal likelihood",
            Quantity.DIMENSIONLESS,
            exact.computeLogMarginalLikelihood()));

    TableWriter table =
        startTable(CaptionFormatter.formatModel(kernel), List.of("statistic", "value"));
    for (Statistic statistic : statistics) {
      table.writeText(selectRowName(statistic.key(), statistic.label()));
      table.writeRawCell(formatStatistic(statistic, sd));
    }
    if (threshold != null) {
      table.writeText(
          selectRowName(
              "p_below", "probability that v < " + NumberFormatter.formatCompact(threshold)));
      table.writeRawCell(formatProbability(exact.computeLogProbabilityBelow(threshold), sd));
    }
    table.finishTable();
  }

  /** Prints the statistics of a chain beside the exact ones, and the convergence check's result. */
  public void printSampled(
      List<String> captions,
      SampledPosterior sampled,
      PosteriorSummary exact,
      boolean isConverged) {
    List<Statistic> statistics = new ArrayList<>(listStatistics(sampled.summary()));
    statistics.add(
        new Statistic(
            "acceptance", "acceptance rate", Quantity.DIMENSIONLESS, sampled.acceptanceRate()));
    statistics.add(
        new Statistic("ess", "effective sample size (ESS)", Quantity.SAMPLE_SIZE, sampled.ess()));
    statistics.add(
        Statistic.ofEdgeLength("mcse", "Monte Carlo error of the mean", sampled.computeMcse()));

    TableWriter table = startTable(captions, List.of("statistic", "sampled", "exact"));
    Iterator<Statistic> exactStatistics = listStatistics(exact).iterator();
    for (Statistic statistic : statistics) {
      table.writeText(selectRowName(statistic.key(), statistic.label()));
      table.writeRawCell(formatStatistic(statistic, exact.sd()));
      table.writeRawCell(
          exactStatistics.hasNext() ? formatStatistic(exactStatistics.next(), exact.sd()) : "");
    }
    table.finishTable();
    switch (selectLayout()) {
      case REPORT ->
          out.printLine(
              "\nThe sample "
                  + (isConverged ? "agrees" : "does not agree")
                  + " with the exact posterior.");
      case DELIMITED -> table.writeTextCells(List.of("agrees", isConverged ? "1" : "0", ""));
    }
  }

  private static List<Statistic> listStatistics(PosteriorSummary summary) {
    return List.of(
        Statistic.ofEdgeLength("mean", "mean", summary.mean()),
        Statistic.ofEdgeLength("sd", "standard deviation", summary.sd()),
        Statistic.ofEdgeLength("median", "median", summary.median()),
        Statistic.ofEdgeLength("q2.5", "2.5% quantile", summary.central().lower()),
        Statistic.ofEdgeLength("q97.5", "97.5% quantile", summary.central().upper()),
        Statistic.ofEdgeLength("hpd_lower", "95% HPD, lower end", summary.hpd().lower()),
        Statistic.ofEdgeLength("hpd_upper", "95% HPD, upper end", summary.hpd().upper()));
  }

  private Layout selectLayout() {
    return switch (format) {
      case TEXT -> Layout.REPORT;
      case TSV, CSV -> Layout.DELIMITED;
      case R, HTML, XLSX ->
          throw new IllegalArgumentException("summaries have no format " + format);
    };
  }

  private TableWriter startTable(List<String> captions, List<String> header) {
    if (selectLayout() == Layout.REPORT) {
      out.printLine(String.join("\n", captions) + "\n");
    }
    return new TableWriter(out, format, header);
  }

  private String selectRowName(String key, String label) {
    return switch (selectLayout()) {
      case REPORT -> label;
      case DELIMITED -> key;
    };
  }

  private String formatStatistic(Statistic statistic, double sd) {
    return formatValue(statistic.value(), selectPrecision(statistic.quantity(), sd));
  }

  /** Uses significant digits for a non-zero value that the default precision would round to 0. */
  private String formatValue(double value, int precision) {
    boolean isRoundedToZero =
        value != 0 && NumberFormatter.roundToDecimalPlaces(value, precision) == 0;
    return decimalPlaces.isEmpty() && isRoundedToZero
        ? NumberFormatter.formatCompact(value, SIGNIFICANT_DIGITS)
        : NumberFormatter.formatFixed(value, precision);
  }

  /**
   * Returns the decimal places for a value. A report uses one precision, so that its decimal points
   * align. A delimited table exceeds the default only for the edge lengths of a narrow posterior.
   */
  private int selectPrecision(Quantity quantity, double sd) {
    int sdPrecision = NumberFormatter.computeDecimalPlaces(sd, SIGNIFICANT_DIGITS);
    return switch (selectLayout()) {
      case REPORT -> quantity == Quantity.SAMPLE_SIZE ? 0 : decimalPlaces.orElse(sdPrecision);
      case DELIMITED ->
          decimalPlaces.orElse(
              quantity == Quantity.EDGE_LENGTH && sd < MIN_SD_FOR_DEFAULT_PRECISION
                  ? sdPrecision
                  : NumberFormatter.DEFAULT_DECIMAL_PLACES);
    };
  }

  /** Formats a probability from its log, in scientific notation if it underflows a double. */
  private String formatProbability(double logProbability, double sd) {
    double probability = Math.exp(logProbability);
    if (decimalPlaces.isPresent()
        || Double.isInfinite(logProbability)
        || probability >= Double.MIN_NORMAL) {
      return formatValue(probability, selectPrecision(Quantity.DIMENSIONLESS, sd));
    }
    double log10 = logProbability / Math.log(10);
    double exponent = Math.floor(log10);
    return NumberFormatter.formatCompact(Math.pow(10, log10 - exponent), SIGNIFICANT_DIGITS)
        + "e"
        + (long) exponent;
  }
}
