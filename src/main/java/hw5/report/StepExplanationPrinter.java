package hw5.report;

import hw5.io.NumberFormatter;
import hw5.io.TextOutput;
import hw5.mcmc.SlidingWindow;
import hw5.mcmc.Step;
import hw5.model.PosteriorKernel;
import hw5.posterior.ModeFinder;
import hw5.worksheet.Worksheet;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Prints the calculation of each step that a worksheet shows, followed by its table.
 *
 * @param origin the seed or file that the deviates came from; absent for a single step
 */
public record StepExplanationPrinter(Worksheet worksheet, Optional<String> origin, TextOutput out) {
  public void printExplanation() {
    IntStream.rangeClosed(1, worksheet.steps().size())
        .filter(worksheet::isRowShown)
        .forEach(this::printStep);
    WorksheetPrinter tablePrinter = new WorksheetPrinter(worksheet, origin, out);
    if (worksheet.steps().size() == 1 || !worksheet.isAnswerKey()) {
      tablePrinter.printCaptionsAndTable();
    } else {
      tablePrinter.printText();
      out.printLine(describeFinalPosition());
    }
  }

  private void printStep(int iteration) {
    Step step = worksheet.getStep(iteration);
    out.printLine(
        "Iteration "
            + iteration
            + ": the sampler is at v = "
            + worksheet.formatEdgeLength(step.v()));
    printProposal(step);
    printLogRatio(step);
    printDecision(step);
    out.printLine("");
  }

  private void printProposal(Step step) {
    SlidingWindow window = worksheet.config().window();
    String lowerBound = worksheet.formatEdgeLength(window.computePoint(step.v(), 0));
    String upperBound = worksheet.formatEdgeLength(window.computePoint(step.v(), 1));
    out.printLine("  The window runs from " + lowerBound + " to " + upperBound + ".");
    out.printLine(
        "  u1 is the fraction of its width to go: v' = "
            + lowerBound
            + " + "
            + worksheet.formatDeviate(step.u1())
            + " * "
            + NumberFormatter.formatCompact(window.width())
            + " = "
            + worksheet.formatEdgeLength(window.computePoint(step.v(), step.u1())));
    if (window.isReflected(step.v(), step.u1())) {
      out.printLine(
          "  That is negative, so reflect it: v' = "
              + worksheet.formatEdgeLength(step.proposedV()));
    }
  }

  private void printLogRatio(Step step) {
    out.printLine("  The log kernel is log likelihood + log prior:");
    out.printLine("    at v:  " + formatLogKernelSum(step.v()));
    out.printLine("    at v': " + formatLogKernelSum(step.proposedV()));
    out.printLine(
        "  log(R) = "
            + worksheet.formatLogValue(step.proposedLogKernel())
            + " - "
            + formatOperand(step.logKernel())
            + " = "
            + worksheet.formatLogValue(step.computeLogR()));
    out.printLine("  " + describeLogRatio(step.computeLogR()));
  }

  private void printDecision(Step step) {
    out.printLine(
        "  log(u2) = "
            + worksheet.formatDeviate(step.logU2())
            + (step.isAccepted()
                ? " is below log(R): accept, and move to "
                : " is not below log(R): reject, and stay at ")
            + worksheet.formatEdgeLength(step.getNextV()));
    if (!step.isAccepted()) {
      out.printLine("  A rejection counts the same v again as a sample.");
    }
  }

  private static String describeLogRatio(double logR) {
    if (logR >= 0) {
      return logR > 0 ? "That is uphill, which is always accepted." : "That is level: R = 1.";
    }
    long percent = Math.round(100 * Math.exp(logR));
    if (percent == 0) {
      return "That is downhill, so steeply that it is hardly ever accepted.";
    }
    if (percent == 100) {
      return "That is downhill, so gently that it is nearly always accepted.";
    }
    return "That is downhill: R = "
        + NumberFormatter.formatFixed(percent / 100.0, 2)
        + ", so such a move is accepted "
        + CaptionFormatter.formatCount(percent, "time")
        + " in 100.";
  }

  /** Answers the homework's first question: in which direction the sampler has moved. */
  private String describeFinalPosition() {
    double start = worksheet.config().start();
    double mode = ModeFinder.findMode(worksheet.config().kernel());
    double finalV = worksheet.getFinalV();
    return "The walk ended at %s: %s its start (%s), and %s the posterior mode (%s)."
        .formatted(
            worksheet.formatEdgeLength(finalV),
            describeRelativePosition(finalV, start),
            worksheet.formatEdgeLength(start),
            describeRelativePosition(finalV, mode),
            worksheet.formatEdgeLength(mode));
  }

  private String describeRelativePosition(double v, double reference) {
    if (worksheet.formatEdgeLength(v).equals(worksheet.formatEdgeLength(reference))) {
      return "at";
    }
    return v < reference ? "left of" : "right of";
  }

  private String formatLogKernelSum(double v) {
    PosteriorKernel kernel = worksheet.config().kernel();
    return worksheet.formatLogValue(kernel.likelihood().computeLogLikelihood(v))
        + " + "
        + formatOperand(kernel.prior().computeLogDensity(v))
        + " = "
        + worksheet.formatLogValue(kernel.computeLogKernel(v));
  }

  /** Parenthesizes a negative value that follows an operator. */
  private String formatOperand(double value) {
    String text = worksheet.formatLogValue(value);
    return value < 0 ? "(" + text + ")" : text;
  }
}
