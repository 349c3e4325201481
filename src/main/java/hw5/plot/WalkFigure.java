package hw5.plot;

import hw5.io.NumberFormatter;
import hw5.mcmc.SlidingWindow;
import hw5.mcmc.Step;
import hw5.model.PosteriorKernel;
import hw5.plot.Figure.Panel;
import hw5.plot.Figure.Point;
import hw5.plot.Figure.Series;
import hw5.posterior.ModeFinder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Creates the figure of {@code walk --plot}. The upper panel shows the proposals on the log kernel
 * curve, where they overlap. The lower panel therefore plots them against the iteration, with one
 * row for each step, as in the worksheet.
 */
public final class WalkFigure {
  private static final int MAX_PLOTTED_STEP_COUNT = 200;
  private static final int MAX_STEP_COUNT_WITH_GUIDE_LINES = 30;

  private final List<Step> steps;
  private final SlidingWindow window;

  /** The iterations of {@link #steps} that are drawn, in ascending order. */
  private final List<Integer> shownIterations;

  private WalkFigure(List<Step> steps, List<Integer> shownIterations, SlidingWindow window) {
    this.steps = steps;
    this.shownIterations = shownIterations;
    this.window = window;
  }

  /**
   * Creates the figure.
   *
   * @param model the kernel that was sampled
   * @param window the proposal distribution
   * @param allSteps the steps in iteration order; not empty. Only the first 200 are plotted.
   * @param isShown selects the iterations to draw. Nothing in the figure depends on the others.
   * @param captions lines shown below the title; the window width is appended
   */
  public static Figure of(
      PosteriorKernel model,
      SlidingWindow window,
      List<Step> allSteps,
      IntPredicate isShown,
      List<String> captions) {
    List<Step> steps = allSteps.subList(0, Math.min(allSteps.size(), MAX_PLOTTED_STEP_COUNT));
    WalkFigure walk =
        new WalkFigure(
            steps, IntStream.rangeClosed(1, steps.size()).filter(isShown).boxed().toList(), window);
    Curve kernelCurve = new Curve(model::computeLogKernel, ModeFinder.findMode(model));
    Axis xAxis = walk.createEdgeLengthAxis(kernelCurve.argmax());
    String title =
        allSteps.size() > MAX_PLOTTED_STEP_COUNT
            ? "The first "
                + MAX_PLOTTED_STEP_COUNT
                + " of the sampler's "
                + allSteps.size()
                + " steps"
            : "The sampler's steps on the log posterior kernel";
    return new Figure(
            title,
            captions,
            List.of(walk.createKernelPanel(xAxis, kernelCurve), walk.createIterationPanel(xAxis)))
        .withCaption("window: " + NumberFormatter.formatCompact(window.width()) + " wide");
  }

  /**
   * Creates an axis that covers all current and proposed values, 0 if a proposal was reflected, and
   * {@code mode} if it is within three range lengths.
   */
  private Axis createEdgeLengthAxis(double mode) {
    DoubleStream edgeLengths =
        listShownSteps()
            .flatMapToDouble(step ->
                DoubleStream.of(step.v(), step.proposedV(), isReflected(step) ? 0 : step.v()));
    // A handout leaves room to draw the missing steps, starting with the first window.
    double start = steps.getFirst().v();
    DoubleStream handoutRange =
        shownIterations.size() == steps.size()
            ? DoubleStream.empty()
            : DoubleStream.of(
                Math.max(0, window.computePoint(start, 0)), window.computePoint(start, 1));
    return Axis.ofValues(
            Axis.EDGE_LENGTH_TITLE,
            DoubleStream.concat(edgeLengths, handoutRange),
            DoubleStream.of(mode),
            3)
        .withRoundBounds();
  }

  private Panel createKernelPanel(Axis xAxis, Curve kernelCurve) {
    double minLogKernel =
        listShownSteps()
            .flatMapToDouble(step -> DoubleStream.of(step.logKernel(), step.proposedLogKernel()))
            .filter(Double::isFinite)
            .reduce(kernelCurve.computeVisibleMinimum(xAxis), Math::min);
    Axis yAxis =
        Axis.ofPaddedRange(
            "log posterior kernel", minLogKernel, kernelCurve.computeMaximum(xAxis), 0.07);
    // The log kernel at v = 0 may be negative infinity; such a proposal is drawn at minLogKernel.
    PointMapper curveMapper =
        (v, iteration) -> new Point(v, Math.max(kernelCurve.computeValue(v), minLogKernel));
    List<Series> series =
        new ArrayList<>(createGuideLines(curveMapper, yAxis.interpolateValue(-1)));
    series.add(new Series(SeriesStyle.KERNEL, kernelCurve.samplePoints(xAxis)));
    series.addAll(createMarkers(curveMapper, xAxis));
    return new Panel(0.37, xAxis, yAxis, series);
  }

  private Panel createIterationPanel(Axis xAxis) {
    Axis yAxis = new Axis("iteration", 1.04 * steps.size(), -0.04 * steps.size(), true);
    List<Series> series = new ArrayList<>(createGuideLines(Point::new, yAxis.interpolateValue(2)));
    for (int i : shownIterations) {
      Step step = steps.get(i - 1);
      List<Point> verticalSegment = List.of(new Point(step.v(), i - 1), new Point(step.v(), i));
      series.add(
          new Series(
              "path",
              SeriesStyle.PATH,
              step.isAccepted() ? createProposalPath(step, i) : verticalSegment));
      if (!step.isAccepted()) {
        series.add(new Series(SeriesStyle.REJECTED_PATH, createProposalPath(step, i)));
      }
    }
    series.addAll(createMarkers(Point::new, xAxis));
    return new Panel(0.63, xAxis, yAxis, series);
  }

  /**
   * Returns the polyline from the current value at {@code iteration - 1} to the proposal at {@code
   * iteration}, through v = 0 if the proposal was reflected.
   */
  private List<Point> createProposalPath(Step step, int iteration) {
    Point origin = new Point(step.v(), iteration - 1);
    Point proposal = new Point(step.proposedV(), iteration);
    return isReflected(step)
        ? List.of(
            origin, new Point(0, origin.y() + origin.x() / (origin.x() + proposal.x())), proposal)
        : List.of(origin, proposal);
  }

  /**
   * Returns vertical lines from each proposal to {@code endY}, which connect the two panels
   * visually. A walk of more than {@link #MAX_STEP_COUNT_WITH_GUIDE_LINES} steps has none.
   */
  private List<Series> createGuideLines(PointMapper mapper, double endY) {
    return mapProposals(mapper, step -> steps.size() <= MAX_STEP_COUNT_WITH_GUIDE_LINES).stream()
        .map(
            point -> new Series(SeriesStyle.GUIDE_LINE, List.of(point, new Point(point.x(), endY))))
        .toList();
  }

  private List<Series> createMarkers(PointMapper mapper, Axis xAxis) {
    Point start = mapper.mapPoint(steps.getFirst().v(), 0);
    Point end = mapper.mapPoint(steps.getLast().getNextV(), steps.size());
    List<Series> markers =
        new ArrayList<>(
            List.of(
                new Series(
                    "accepted", SeriesStyle.ACCEPTED, mapProposals(mapper, Step::isAccepted)),
                new Series(
                    "rejected",
                    SeriesStyle.REJECTED,
                    mapProposals(mapper, step -> !step.isAccepted())),
                new Series(
                    "reflected at 0",
                    SeriesStyle.REFLECTED,
                    mapProposals(mapper, this::isReflected)),
                new Series(
                    "start " + xAxis.formatValue(start.x()), SeriesStyle.START, List.of(start))));
    if (shownIterations.contains(steps.size())) {
      markers.add(new Series("end " + xAxis.formatValue(end.x()), SeriesStyle.END, List.of(end)));
    }
    return markers;
  }

  private List<Point> mapProposals(PointMapper mapper, Predicate<Step> filter) {
    return shownIterations.stream()
        .filter(iteration -> filter.test(steps.get(iteration - 1)))
        .map(iteration -> mapper.mapPoint(steps.get(iteration - 1).proposedV(), iteration))
        .toList();
  }

  private Stream<Step> listShownSteps() {
    return shownIterations.stream().map(iteration -> steps.get(iteration - 1));
  }

  private boolean isReflected(Step step) {
    return window.isReflected(step.v(), step.u1());
  }

  /** Maps an edge length and its iteration to a point in a panel's data coordinates. */
  private interface PointMapper {
    Point mapPoint(double v, int iteration);
  }
}
