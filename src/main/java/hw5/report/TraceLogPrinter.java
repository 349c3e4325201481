package hw5.report;

import hw5.io.TextOutput;
import hw5.io.TextSanitizer;
import hw5.mcmc.Chain;
import hw5.model.PosteriorKernel;
import java.util.List;

/**
 * Prints a chain as a trace log. Tracer requires tab-separated columns, comments only above the
 * header, state numbers from 0 at a constant interval, and no blank lines.
 */
public final class TraceLogPrinter {
  private static final List<String> HEADER =
      List.of("state", "posterior", "likelihood", "prior", "v");

  private TraceLogPrinter() {}

  /** Prints every sample of {@code chain}, including the burn-in, below {@code comments}. */
  public static void print(
      Chain chain, PosteriorKernel kernel, List<String> comments, TextOutput out) {
    for (String comment : comments) {
      out.printLine("# " + TextSanitizer.escapeControlCharacters(comment));
    }
    TableWriter table = new TableWriter(out, OutputFormat.TSV, HEADER);
    for (int i = 0; i < chain.getSchedule().countSamples(); i++) {
      double v = chain.getState(i);
      double logLikelihood = kernel.likelihood().computeLogLikelihood(v);
      double logPrior = kernel.prior().computeLogDensity(v);
      table.writeNumber((double) (i * chain.getSchedule().thinningInterval()), 0);
      table.writeExactNumber(PosteriorKernel.combineLogDensities(logLikelihood, logPrior));
      table.writeExactNumber(logLikelihood);
      table.writeExactNumber(logPrior);
      table.writeExactNumber(v);
    }
    out.flush();
  }
}
