package hw5.report;

import hw5.io.NumberFormatter;
import hw5.io.TextOutput;
import java.util.List;
import java.util.OptionalInt;

/** Prints the log likelihood, log prior and log kernel at each edge length. */
public sealed interface EvaluationPrinter {
  /**
   * Creates the printer for {@code format}, and prints the header row if there is one.
   *
   * @param decimalPlaces the precision of every value; if empty, values have the default precision,
   *     except that a table prints v with its round-trip precision
   * @param withHeader whether a TSV or CSV table starts with a header row
   * @throws IllegalArgumentException if {@code format} is HTML or XLSX
   */
  static EvaluationPrinter of(
      TextOutput out, OutputFormat format, OptionalInt decimalPlaces, boolean withHeader) {
    int precision = decimalPlaces.orElse(NumberFormatter.DEFAULT_DECIMAL_PLACES);
    return switch (format) {
      case TEXT -> new FourLinePrinter(out, "v                     = ", "-inf", precision);
      case R -> new FourLinePrinter(out, "edge_length           = ", "-Inf", precision);
      case TSV, CSV -> {
        TableWriter table = new TableWriter(out, format, RowPrinter.HEADER.size());
        if (withHeader) {
          table.writeTextCells(RowPrinter.HEADER);
        }
        yield new RowPrinter(table, precision, decimalPlaces.isEmpty());
      }
      case HTML, XLSX -> throw new IllegalArgumentException("evaluations have no format " + format);
    };
  }

  void printEvaluation(double v, double logLikelihood, double logPrior, double logKernel);

  /** Prints four labelled lines for each edge length, as the course's scripts do. */
  record FourLinePrinter(
      TextOutput out, String edgeLengthLabel, String negativeInfinityText, int decimalPlaces)
      implements EvaluationPrinter {
    private static final int VALUE_WIDTH = 12;

    @Override
    public void printEvaluation(double v, double logLikelihood, double logPrior, double logKernel) {
      printLine(edgeLengthLabel, v);
      printLine("log(likelihood)       = ", logLikelihood);
      printLine("log(prior)            = ", logPrior);
      printLine("log(posterior kernel) = ", logKernel);
    }

    private void printLine(String label, double value) {
      out.printText(label);
      if (value == Double.NEGATIVE_INFINITY) {
        out.printText(" ".repeat(VALUE_WIDTH - negativeInfinityText.length()));
        out.printText(negativeInfinityText);
      } else {
        out.printNumber(value, VALUE_WIDTH, decimalPlaces);
      }
      out.write('\n');
    }
  }

  /** Prints one table row for each edge length. */
  record RowPrinter(TableWriter table, int decimalPlaces, boolean hasExactEdgeLength)
      implements EvaluationPrinter {
    private static final List<String> HEADER =
        List.of("v", "log_likelihood", "log_prior", "log_posterior_kernel");

    @Override
    public void printEvaluation(double v, double logLikelihood, double logPrior, double logKernel) {
      if (hasExactEdgeLength) {
        table.writeExactNumber(v);
      } else {
        table.writeNumber(v, decimalPlaces);
      }
      table.writeNumber(logLikelihood, decimalPlaces);
      table.writeNumber(logPrior, decimalPlaces);
      table.writeNumber(logKernel, decimalPlaces);
    }
  }
}
