package hw5.plot;

import hw5.io.NumberFormatter;
import hw5.mcmc.Chain;
import hw5.plot.Figure.Panel;
import hw5.plot.Figure.Point;
import hw5.plot.Figure.Series;
import hw5.posterior.ExactPosterior;
import hw5.posterior.PosteriorSummary.Interval;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Creates the figure of {@code sample --plot}: a trace plot, and a histogram with the exact
 * density.
 */
public final class ChainFigure {
  /** The trace is split into at most this many buckets, about one for every two pixel columns. */
  private static final int MAX_TRACE_BUCKET_COUNT = 700;

  private static final int BIN_COUNT = 60;

  /** The posterior probability that the histogram omits at each end. */
  private static final double TAIL_PROBABILITY = 0.0005;

  /**
   * Histogram bars are clipped at this multiple of the maximum exact density. Otherwise the single
   * bar of a chain that never moves would flatten the density curve.
   */
  private static final double MAX_BAR_TO_DENSITY_RATIO = 2.5;

  private ChainFigure() {}

  /**
   * Creates the figure.
   *
   * @param chain the sampled chain; the histogram excludes its burn-in
   * @param posterior the exact posterior of the same model
   * @param captions lines shown below the title; the acceptance rate is appended
   */
  public static Figure of(Chain chain, ExactPosterior posterior, List<String> captions) {
    List<Panel> panels =
        List.of(
            createTracePanel(chain),
            createHistogramPanel(chain.copySamplesAfterBurnIn(), posterior));
    return new Figure("The chain, and its sample against the exact posterior", captions, panels)
        .withCaption(
            "acceptance rate: " + NumberFormatter.formatCompact(chain.computeAcceptanceRate(), 3));
  }

  private static Panel createTracePanel(Chain chain) {
    List<Point> tracePoints = downsampleTrace(chain);
    DoubleSummaryStatistics range = tracePoints.stream().mapToDouble(Point::y).summaryStatistics();
    Axis yAxis =
        Axis.ofPaddedRange("edge length v", range.getMin(), range.getMax(), 0.05).withStartAtZero();
    List<Series> series = new ArrayList<>();
    double burnInStepCount = (double) chain.getSchedule().countBurnInSteps();
    if (burnInStepCount > 0) {
      List<Point> burnInRegion = createRectangle(0, burnInStepCount, yAxis.start(), yAxis.end());
      series.add(new Series("burn-in (dropped)", SeriesStyle.BURN_IN, burnInRegion));
    }
    series.add(new Series("trace", SeriesStyle.PATH, tracePoints));
    return new Panel(
        0.45, new Axis("step", 0, (double) chain.getSchedule().stepCount(), true), yAxis, series);
  }

  /**
   * Returns the first and last samples and each bucket's minimum and maximum, in iteration order.
   */
  private static List<Point> downsampleTrace(Chain chain) {
    int sampleCount = chain.getSchedule().countSamples();
    int bucketSize = Math.ceilDiv(sampleCount, MAX_TRACE_BUCKET_COUNT);
    Set<Integer> selectedIndices = new TreeSet<>(List.of(0, sampleCount - 1));
    for (int bucketStart = 0; bucketStart < sampleCount; bucketStart += bucketSize) {
      int minIndex = bucketStart;
      int maxIndex = bucketStart;
      for (int i = bucketStart; i < Math.min(bucketStart + bucketSize, sampleCount); i++) {
        minIndex = chain.getState(i) < chain.getState(minIndex) ? i : minIndex;
        maxIndex = chain.getState(i) > chain.getState(maxIndex) ? i : maxIndex;
      }
      selectedIndices.addAll(List.of(minIndex, maxIndex));
    }
    double thinningInterval = (double) chain.getSchedule().thinningInterval();
    return selectedIndices.stream()
        .map(i -> new Point(i * thinningInterval, chain.getState(i)))
        .toList();
  }

  private static Panel createHistogramPanel(double[] sample, ExactPosterior posterior) {
    Interval hpd = posterior.getSummary().hpd();
    Axis xAxis = createHistogramAxis(posterior);
    List<Point> bars = createHistogramBars(sample, xAxis);
    Curve density = new Curve(posterior::computeDensity, posterior.getMode());
    double maxHeight =
        bars.stream().mapToDouble(Point::y).reduce(density.computeMaximum(xAxis), Math::max);
    double yLimit = Math.min(maxHeight, MAX_BAR_TO_DENSITY_RATIO * density.computeMaximum(xAxis));

    double visibleSampleFraction =
        (double) Arrays.stream(sample).filter(xAxis::contains).count() / sample.length;
    double visibleProbability =
        posterior.computeProbabilityBelow(xAxis.end())
            - posterior.computeProbabilityBelow(xAxis.start());
    String hpdLabel =
        "exact 95% HPD: "
            + xAxis.formatValue(hpd.lower())
            + " to "
            + xAxis.formatValue(hpd.upper());
    List<Series> series =
        List.of(
            new Series(
                "sample" + formatOutOfRangeSuffix(visibleSampleFraction),
                SeriesStyle.HISTOGRAM,
                bars),
            new Series(
                "exact density" + formatOutOfRangeSuffix(visibleProbability),
                SeriesStyle.KERNEL,
                density.samplePoints(xAxis)),
            new Series(
                hpdLabel,
                SeriesStyle.HPD,
                createRectangle(hpd.lower(), hpd.upper(), 0, 1.06 * yLimit)));
    return new Panel(0.55, xAxis, new Axis("density", 0, 1.12 * yLimit), series);
  }

  /**
   * Creates the x axis of the histogram from the quantiles of {@code posterior}, independently of
   * the sample. A long upper tail is truncated until the distance from the mode to half the maximum
   * density is at least 1/8 of the distance from the mode to the upper bound.
   */
  private static Axis createHistogramAxis(ExactPosterior posterior) {
    double mode = posterior.getMode();
    double upperWidth = posterior.computeQuantile(1 - TAIL_PROBABILITY) - mode;
    while (posterior.computeDensity(mode + upperWidth / 8) < posterior.computeDensity(mode) / 2) {
      upperWidth *= 0.9;
    }
    double lowerBound = Math.min(posterior.computeQuantile(TAIL_PROBABILITY), mode);
    return Axis.ofPaddedRange(Axis.EDGE_LENGTH_TITLE, lowerBound, mode + upperWidth, 0.03)
        .withStartAtZero();
  }

  /**
   * Returns the legend suffix that states the fraction outside the axis range, if it exceeds 1%.
   */
  private static String formatOutOfRangeSuffix(double visibleFraction) {
    return visibleFraction < 0.99
        ? " (" + Math.round(100 * (1 - visibleFraction)) + "% off the chart)"
        : "";
  }

  /** Returns the vertices of all bars as one polygon. Bar heights are densities. */
  private static List<Point> createHistogramBars(double[] sample, Axis xAxis) {
    double binWidth = xAxis.computeLength() / BIN_COUNT;
    int[] binCounts = new int[BIN_COUNT];
    for (double v : sample) {
      if (xAxis.contains(v)) {
        binCounts[Math.min((int) ((v - xAxis.start()) / binWidth), BIN_COUNT - 1)]++;
      }
    }
    List<Point> vertices = new ArrayList<>();
    for (int binIndex = 0; binIndex < BIN_COUNT; binIndex++) {
      double left = xAxis.start() + binIndex * binWidth;
      // Each bar covers 93% of its bin, which leaves a visible gap between bars.
      vertices.addAll(
          createRectangle(
              left, left + 0.93 * binWidth, 0, binCounts[binIndex] / (sample.length * binWidth)));
    }
    return vertices;
  }

  /** Returns the vertices in the order bottom left, top left, top right, bottom right. */
  private static List<Point> createRectangle(double left, double right, double bottom, double top) {
    return List.of(
        new Point(left, bottom),
        new Point(left, top),
        new Point(right, top),
        new Point(right, bottom));
  }
}
