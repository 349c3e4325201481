package hw5.plot;

import hw5.io.NumberFormatter;
import hw5.model.PosteriorKernel;
import hw5.plot.Figure.Panel;
import hw5.plot.Figure.Series;
import hw5.posterior.ExactPosterior;
import hw5.posterior.ModeFinder;
import hw5.posterior.PosteriorSummary.Interval;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;

/** Creates the figure of {@code plot}: the log prior, log likelihood and log posterior kernel. */
public final class LogDensityFigure {
  /** The posterior probability that the default range omits at each end. */
  private static final double TAIL_PROBABILITY = 0.0005;

  /**
   * The JC69 likelihood is practically constant beyond this edge length, so the default range ends
   * here, or at twice the mode if that is greater.
   */
  private static final double SATURATION_EDGE_LENGTH = 8;

  private LogDensityFigure() {}

  /**
   * Returns the default range of edge lengths for {@code kernel}: the central 99.9% of the
   * posterior and the mode, extended to the MLE if that is within two range lengths, and rounded
   * outwards.
   */
  public static Interval computeDefaultRange(PosteriorKernel kernel) {
    ExactPosterior posterior = ExactPosterior.of(kernel);
    double upperBound =
        Math.min(
            posterior.computeQuantile(1 - TAIL_PROBABILITY),
            Math.max(SATURATION_EDGE_LENGTH, 2 * posterior.getMode()));
    double lowerBound = Math.min(posterior.computeQuantile(TAIL_PROBABILITY), posterior.getMode());
    DoubleStream mle = DoubleStream.of(ModeFinder.findMle(kernel.likelihood()));
    Axis axis =
        Axis.ofValues(Axis.EDGE_LENGTH_TITLE, DoubleStream.of(lowerBound, upperBound), mle, 2)
            .withRoundBounds();
    return new Interval(axis.start(), axis.end());
  }

  /**
   * Creates the figure.
   *
   * @param model the kernel, with its likelihood and prior
   * @param range the edge lengths on the x axis
   * @param captions lines shown below the title
   */
  public static Figure of(PosteriorKernel model, Interval range, List<String> captions) {
    Axis xAxis = new Axis(Axis.EDGE_LENGTH_TITLE, range.lower(), range.upper());
    Curve priorCurve = new Curve(model.prior()::computeLogDensity, 0);
    Curve likelihoodCurve =
        new Curve(model.likelihood()::computeLogLikelihood, ModeFinder.findMle(model.likelihood()));
    Curve kernelCurve = new Curve(model::computeLogKernel, ModeFinder.findMode(model));

    List<Series> priorSeries =
        List.of(new Series("log prior", SeriesStyle.PRIOR, priorCurve.samplePoints(xAxis)));
    List<Series> likelihoodSeries =
        List.of(
            new Series(
                "log likelihood", SeriesStyle.LIKELIHOOD, likelihoodCurve.samplePoints(xAxis)),
            createMaximumMarker("MLE", SeriesStyle.MLE, likelihoodCurve, xAxis));
    List<Series> kernelSeries =
        List.of(
            new Series("log posterior kernel", SeriesStyle.KERNEL, kernelCurve.samplePoints(xAxis)),
            createMaximumMarker("mode", SeriesStyle.MODE, kernelCurve, xAxis));
    List<Panel> panels = new ArrayList<>();
    panels.add(createPanel(0.23, xAxis, "log prior", List.of(priorCurve), priorSeries));
    if (canShareYAxis(likelihoodCurve, kernelCurve, xAxis)) {
      List<Series> combinedSeries = new ArrayList<>(likelihoodSeries);
      combinedSeries.addAll(kernelSeries);
      panels.add(
          createPanel(
              0.77,
              xAxis,
              "log likelihood and log kernel",
              List.of(likelihoodCurve, kernelCurve),
              combinedSeries));
    } else {
      panels.add(
          createPanel(0.3, xAxis, "log likelihood", List.of(likelihoodCurve), likelihoodSeries));
      panels.add(createPanel(0.47, xAxis, "log kernel", List.of(kernelCurve), kernelSeries));
    }
    return new Figure("Log posterior kernel = log likelihood + log prior", captions, panels);
  }

  /**
   * Returns whether both curves fit on a y axis that is less than four times as long as the kernel
   * needs alone. A shared axis shows how the prior shifts the maximum.
   */
  private static boolean canShareYAxis(Curve likelihoodCurve, Curve kernelCurve, Axis xAxis) {
    double combinedRange =
        Math.max(likelihoodCurve.computeMaximum(xAxis), kernelCurve.computeMaximum(xAxis))
            - Math.min(
                likelihoodCurve.computeVisibleMinimum(xAxis),
                kernelCurve.computeVisibleMinimum(xAxis));
    return combinedRange
        < 4 * (kernelCurve.computeMaximum(xAxis) - kernelCurve.computeVisibleMinimum(xAxis));
  }

  private static Panel createPanel(
      double heightFraction,
      Axis xAxis,
      String yAxisTitle,
      List<Curve> curves,
      List<Series> series) {
    double minimum =
        curves.stream()
            .mapToDouble(curve -> curve.computeVisibleMinimum(xAxis))
            .min()
            .orElseThrow();
    double maximum =
        curves.stream().mapToDouble(curve -> curve.computeMaximum(xAxis)).max().orElseThrow();
    return new Panel(
        heightFraction, xAxis, Axis.ofPaddedRange(yAxisTitle, minimum, maximum, 0.07), series);
  }

  /**
   * Returns a marker at the maximum of {@code curve}, or only a legend entry if the maximum is
   * outside {@code xAxis}.
   */
  private static Series createMaximumMarker(
      String label, SeriesStyle style, Curve curve, Axis xAxis) {
    if (xAxis.contains(curve.argmax())) {
      return new Series(
          label + " " + xAxis.formatValue(curve.argmax()),
          style,
          List.of(curve.computePoint(curve.argmax())));
    }
    String location =
        Double.isInfinite(curve.argmax())
            ? "infinite"
            : NumberFormatter.formatCompact(curve.argmax(), 3) + ", off the chart";
    return new Series(label + " " + location, style, List.of());
  }
}
