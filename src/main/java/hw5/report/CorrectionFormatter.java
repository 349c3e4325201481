package hw5.report;

import static hw5.io.NumberFormatter.DEFAULT_DECIMAL_PLACES;

import hw5.grading.Derivation;
import hw5.grading.Finding;
import hw5.grading.MistakeType;
import hw5.io.NumberFormatter;
import hw5.mcmc.Metropolis;
import hw5.mcmc.SlidingWindow;
import hw5.model.PosteriorKernel;
import hw5.worksheet.Precision;
import hw5.worksheet.SamplerConfig;
import hw5.worksheet.Worksheet;
import java.util.Optional;

/** Shows how an incorrect cell should have been computed from the student's own earlier values. */
record CorrectionFormatter(SamplerConfig config) {
  private static final int MAX_DEVIATE_DIGITS = 10;

  /** The value that a cell should have, and how it is computed. */
  record Correction(Optional<String> expectedValue, Optional<String> explanation) {
    Correction(String expectedValue, String explanation) {
      this(Optional.of(expectedValue), Optional.of(explanation));
    }
  }

  Correction formatCorrection(Finding finding) {
    if (finding.derivation().isEmpty()) {
      return new Correction(
          Optional.empty(),
          finding.getMistakeType() == MistakeType.DEVIATE
              ? Optional.of(finding.getColumn().describeRange())
              : Optional.empty());
    }
    return switch (finding.derivation().get()) {
      case Derivation.CurrentValue(boolean wasAccepted, double v, _) ->
          formatCurrentValue(finding.getIteration(), wasAccepted, v);
      case Derivation.Proposal(double v, double u1) -> formatProposal(v, u1);
      case Derivation.LogRatio(double v, double proposedV, _) -> formatLogRatio(v, proposedV);
      case Derivation.Decision(double logU2, double logR) -> formatDecision(logU2, logR);
      case Derivation.CopiedDeviate(double expected) ->
          new Correction(Optional.of(formatLogValue(expected)), Optional.empty());
    };
  }

  /** Returns reference values against which a student can test a formula for the log kernel. */
  String formatKernelAtStart() {
    PosteriorKernel kernel = config.kernel();
    double v = config.start();
    return "at v = %s, the log likelihood is %s, the log prior %s and the log kernel %s"
        .formatted(
            formatEdgeLength(v),
            formatLogValue(kernel.likelihood().computeLogLikelihood(v)),
            formatLogValue(kernel.prior().computeLogDensity(v)),
            formatLogValue(kernel.computeLogKernel(v)));
  }

  private Correction formatCurrentValue(int iteration, boolean wasAccepted, double v) {
    String outcome =
        wasAccepted
            ? " accepted its proposal, so v is that proposal"
            : " rejected its proposal, so v is unchanged";
    return new Correction(
        formatEdgeLength(v),
        iteration == 1 ? "that is the start value" : "row " + (iteration - 1) + outcome);
  }

  private Correction formatProposal(double v, double u1) {
    SlidingWindow window = config.window();
    return new Correction(
        formatEdgeLength(window.proposeValue(v, u1)),
        "v' = %s - %s + %s * %s = %s%s"
            .formatted(
                formatEdgeLength(v),
                NumberFormatter.formatCompact(window.width() / 2),
                NumberFormatter.formatCompact(u1, MAX_DEVIATE_DIGITS),
                NumberFormatter.formatCompact(window.width()),
                formatEdgeLength(window.computePoint(v, u1)),
                window.isReflected(v, u1) ? ", reflected" : ""));
  }

  private Correction formatLogRatio(double v, double proposedV) {
    double logKernel = config.kernel().computeLogKernel(v);
    double proposedLogKernel = config.kernel().computeLogKernel(proposedV);
    return new Correction(
        formatLogValue(proposedLogKernel - logKernel),
        "log(R) = log kernel(%s) - log kernel(%s) = %s - (%s)"
            .formatted(
                formatEdgeLength(proposedV),
                formatEdgeLength(v),
                formatLogValue(proposedLogKernel),
                formatLogValue(logKernel)));
  }

  private Correction formatDecision(double logU2, double logR) {
    boolean isAccepted = Metropolis.isAccepted(logU2, logR);
    return new Correction(
        Worksheet.formatDecision(isAccepted),
        "log(u2) = %s is %s log(R) = %s"
            .formatted(
                formatLogValue(logU2), isAccepted ? "below" : "not below", formatLogValue(logR)));
  }

  private String formatEdgeLength(double v) {
    return NumberFormatter.formatFixed(v, Precision.computeEdgeLengthDecimalPlaces(config));
  }

  /** If edge lengths need more than five decimal places, a log value may need more too. */
  private String formatLogValue(double value) {
    return NumberFormatter.formatFixed(
        value,
        Precision.computeEdgeLengthDecimalPlaces(config) > DEFAULT_DECIMAL_PLACES
            ? NumberFormatter.computeDecimalPlaces(value, Precision.SIGNIFICANT_DIGITS)
            : DEFAULT_DECIMAL_PLACES);
  }
}
