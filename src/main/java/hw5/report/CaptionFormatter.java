package hw5.report;

import hw5.io.NumberFormatter;
import hw5.io.TextSanitizer;
import hw5.mcmc.ChainSchedule;
import hw5.mcmc.SlidingWindow;
import hw5.mcmc.Step;
import hw5.model.ExponentialPrior;
import hw5.model.PosteriorKernel;
import hw5.model.SequencePair;
import hw5.worksheet.Precision;
import hw5.worksheet.RecordedData;
import hw5.worksheet.SamplerConfig;
import hw5.worksheet.Worksheet;
import java.util.ArrayList;
import java.util.List;

/**
 * Formats the one-line descriptions of the data, the prior and the sampler that appear in reports,
 * handouts, trace logs and images.
 */
public final class CaptionFormatter {
  private static final int MAX_NAME_LENGTH = 40;

  private static final int MAX_SEQUENCE_LABEL_LENGTH = 20;

  private CaptionFormatter() {}

  /** Returns the {@code data:} and {@code prior:} lines. */
  public static List<String> formatModel(PosteriorKernel kernel) {
    return List.of(
        "data:  " + formatData(kernel.likelihood().getSequencePair()),
        "prior: " + formatPrior(kernel.prior()));
  }

  /**
   * Returns the caption lines of a chain: data, prior, sampler, tuned settings if any, and
   * schedule.
   *
   * @param samplerCaption the result of {@link #formatSampler}
   * @param tunedSettings the names of the settings that were computed from the exact posterior
   */
  public static List<String> formatRun(
      PosteriorKernel kernel,
      String samplerCaption,
      ChainSchedule schedule,
      long seed,
      List<String> tunedSettings) {
    List<String> lines = new ArrayList<>(formatModel(kernel));
    lines.add("robot: " + samplerCaption + ", seed " + seed);
    if (!tunedSettings.isEmpty()) {
      lines.add(
          "tuned: " + String.join(" and ", tunedSettings) + " taken from the exact posterior");
    }
    String burnIn =
        NumberFormatter.formatCompact(schedule.burnInFraction())
            + " ("
            + formatCount(schedule.countBurnInSteps(), "step")
            + ")";
    lines.add(
        "chain: steps "
            + schedule.stepCount()
            + ", every "
            + schedule.thinningInterval()
            + ", burn-in "
            + burnIn);
    return lines;
  }

  /** Describes the taxa and the counts of all sites, differences and ambiguous sites. */
  public static String formatData(SequencePair pair) {
    String ambiguityNote =
        pair.countAmbiguousSites() == 0
            ? ""
            : ", " + pair.countAmbiguousSites() + " with gaps or ambiguity codes";
    return formatCounts(pair, pair.countSites()) + ambiguityNote;
  }

  /**
   * Describes the data for a handout. The counts exclude sites that do not affect log(R), so that
   * {@code --sites} and {@code --differences} reproduce it. If no counts can, the text says so.
   */
  public static String formatHandoutData(SequencePair pair) {
    if (pair.hasInformativeCodes()) {
      return formatData(pair)
          + " (counts will not do: work with hw5 --alignment; digest "
          + RecordedData.computeDigest(pair)
          + ")";
    }
    String exclusionNote =
        pair.countAmbiguousSites() == 0
            ? ""
            : " (use these counts, which leave out "
                + formatCount(pair.countAmbiguousSites(), "site")
                + " with gaps or unknown bases)";
    return formatCounts(pair, pair.countSites() - pair.countAmbiguousSites()) + exclusionNote;
  }

  private static String formatCounts(SequencePair pair, long siteCount) {
    String taxa =
        pair.taxa().isEmpty()
            ? ""
            : formatTaxonName(pair, 0) + " and " + formatTaxonName(pair, 1) + ", ";
    return taxa
        + formatCount(siteCount, "site")
        + ", "
        + formatCount(pair.countDifferences(), "difference");
  }

  /** Returns one labelled line for each sequence, or no lines if {@code pair} has no sequences. */
  public static List<String> formatSequences(SequencePair pair) {
    if (pair.sequences().isEmpty()) {
      return List.of();
    }
    String firstSequence = pair.sequences().get(0);
    String secondSequence = pair.sequences().get(1);
    List<String> names =
        List.of(
            TextSanitizer.truncate(formatTaxonName(pair, 0), MAX_SEQUENCE_LABEL_LENGTH),
            TextSanitizer.truncate(formatTaxonName(pair, 1), MAX_SEQUENCE_LABEL_LENGTH));
    String lineFormat = "%-" + (Math.max(names.get(0).length(), names.get(1).length()) + 2) + "s%s";
    return List.of(
        lineFormat.formatted(names.get(0), firstSequence),
        lineFormat.formatted(names.get(1), secondSequence));
  }

  private static String formatTaxonName(SequencePair pair, int taxonIndex) {
    return TextSanitizer.escapeControlCharacters(
        TextSanitizer.truncate(pair.taxa().get(taxonIndex), MAX_NAME_LENGTH));
  }

  public static String formatPrior(ExponentialPrior prior) {
    return "Exponential with rate " + NumberFormatter.formatCompact(prior.getRate());
  }

  public static String formatSampler(double start, SlidingWindow window) {
    return "start "
        + NumberFormatter.formatCompact(start)
        + ", window "
        + NumberFormatter.formatCompact(window.width());
  }

  /** Describes the sampler as a phrase, for the HTML page and the workbook. */
  static String describeSampler(SamplerConfig config) {
    return "starts at v = "
        + NumberFormatter.formatCompact(config.start())
        + ", with a sliding window of width "
        + NumberFormatter.formatCompact(config.window().width());
  }

  /** Returns the three instructions for one step, for the HTML page and the workbook. */
  static List<String> formatInstructions(SlidingWindow window) {
    return List.of(
        "Propose v′ = v − "
            + NumberFormatter.formatCompact(window.width() / 2)
            + " + u1 × "
            + NumberFormatter.formatCompact(window.width())
            + ". If that is negative, reflect it: drop the sign.",
        "log(R) = log posterior kernel at v′ − log posterior kernel at v. All logs are natural logs.",
        "Accept if log(u2) < log(R), and start the next row from v′. Otherwise start it from v again.");
  }

  /** Returns {@code count} and {@code noun}, with a plural "s" unless the count is 1. */
  public static String formatCount(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** Formats the number of decimal places that a student must work to. */
  static String formatRequiredPrecision(Worksheet worksheet) {
    Precision precision = worksheet.computeRequiredPrecision();
    return precision.edgeLengthDecimalPlaces()
        + " decimals"
        + (precision.logDecimalPlaces() == precision.edgeLengthDecimalPlaces()
            ? ""
            : " (" + precision.logDecimalPlaces() + " for log(R))");
  }

  /** Formats the accepted count and the final state of a walk. */
  static String formatOutcome(Worksheet worksheet) {
    return "The sampler accepted "
        + worksheet.steps().stream().filter(Step::isAccepted).count()
        + " of "
        + worksheet.steps().size()
        + " proposals, and its final state is v = "
        + worksheet.formatEdgeLength(worksheet.getFinalV());
  }
}
