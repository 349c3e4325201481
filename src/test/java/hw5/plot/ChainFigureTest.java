package hw5.plot;

import static hw5.ModelFixtures.HOMEWORK_KERNEL;
import static hw5.plot.PanelFixtures.getLegendLabels;
import static hw5.plot.PanelFixtures.getPoints;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hw5.ModelFixtures;
import hw5.mcmc.Chain;
import hw5.mcmc.ChainSchedule;
import hw5.mcmc.Metropolis;
import hw5.mcmc.SlidingWindow;
import hw5.model.PosteriorKernel;
import hw5.plot.Figure.Panel;
import hw5.plot.Figure.Point;
import hw5.posterior.ExactPosterior;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Expected values are mpmath's, as in posterior.tsv, unless a test derives its own. */
class ChainFigureTest {
  private static final ChainSchedule DEFAULT_SCHEDULE = new ChainSchedule(200_000, 1, 0.25);

  @Test
  void showsAcceptanceRateInCaption() {
    // A window of 1e-12 accepts every proposal, and a window of 1e12 rejects every proposal.
    ChainSchedule shortSchedule = new ChainSchedule(100, 1, 0);
    assertThat(createFigure(HOMEWORK_KERNEL, 0.1, 1e-12, shortSchedule).captions())
        .containsExactly("data", "acceptance rate: 1");
    assertThat(createFigure(HOMEWORK_KERNEL, 0.1, 1e12, shortSchedule).captions())
        .endsWith("acceptance rate: 0");
  }

  @Test
  void downsamplesLongTrace() {
    Panel trace = createFigure(HOMEWORK_KERNEL, 0.1, 0.05, DEFAULT_SCHEDULE).panels().get(0);
    assertThat(getPoints(trace, SeriesStyle.PATH)).hasSizeBetween(1000, 1402);
    assertThat(getPoints(trace, SeriesStyle.BURN_IN))
        .extracting(Point::x)
        .containsOnly(0.0, 50_000.0);
    // Both ends of the central 95% interval are reached.
    assertThat(getPoints(trace, SeriesStyle.PATH))
        .anyMatch(point -> point.y() < 0.0047)
        .anyMatch(point -> point.y() > 0.0552);
  }

  @Test
  void normalizesHistogramToDensity() {
    Panel histogram = createFigure(HOMEWORK_KERNEL, 0.1, 0.05, DEFAULT_SCHEDULE).panels().get(1);
    assertThat(getPoints(histogram, SeriesStyle.HPD).get(0).x()).isCloseTo(0.00231, within(5e-6));
    assertThat(getPoints(histogram, SeriesStyle.HPD).get(3).x())
        .isCloseTo(0.048890231, within(1e-9));
    assertThat(getLegendLabels(histogram))
        .containsExactly("sample", "exact density", "exact 95% HPD: 0.00231 to 0.0489");
    // Each bar has four vertices: two at its height and two at 0.
    double meanVertexHeight =
        getPoints(histogram, SeriesStyle.HISTOGRAM).stream()
            .mapToDouble(Point::y)
            .average()
            .orElseThrow();
    assertThat(2 * meanVertexHeight * histogram.xAxis().computeLength())
        .isCloseTo(1, within(0.002));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.05, 2.5, 100})
  void truncatesLongTailOfHistogramAxis(double windowWidth) {
    // JC69's distance for 12 differences in 32 sites is 0.75 log 2 = 0.52.
    Axis xAxis =
        createFigure(ModelFixtures.createKernel(32, 12, 0.01), 0.1, windowWidth, DEFAULT_SCHEDULE)
            .panels()
            .get(1)
            .xAxis();
    assertThat(xAxis.start()).isZero();
    assertThat(xAxis.end()).isBetween(2 * 0.52, 6 * 0.52);
  }

  @Test
  void showsFractionOutsideAxisRange() {
    // The mode is 1.31, and the median 31.1.
    Panel longTailPanel =
        createFigure(ModelFixtures.createKernel(100, 62, 0.01), 0.1, 0.05, DEFAULT_SCHEDULE)
            .panels()
            .get(1);
    assertThat(longTailPanel.xAxis().end()).isBetween(2 * 1.31, 6 * 1.31);
    assertThat(getLegendLabels(longTailPanel).get(1))
        .matches("exact density \\([5-9]\\d% off the chart\\)");

    // From a start value of 5, 100 steps of at most 0.025 cannot reach the posterior.
    Panel unconvergedPanel =
        createFigure(HOMEWORK_KERNEL, 5, 0.05, new ChainSchedule(100, 1, 0)).panels().get(1);
    assertThat(unconvergedPanel.xAxis().end()).isBetween(0.0552, 0.15);
    assertThat(getLegendLabels(unconvergedPanel)).contains("sample (100% off the chart)");
  }

  @Test
  void includesDistantStartInTraceAxisButNotHistogramAxis() {
    List<Panel> panels =
        createFigure(HOMEWORK_KERNEL, 1, 0.05, new ChainSchedule(2000, 1, 0.2)).panels();
    assertThat(panels.get(0).yAxis().start()).isZero();
    assertThat(panels.get(0).yAxis().end()).isBetween(1.0, 1.2);
    assertThat(panels.get(1).xAxis().end()).isBetween(0.0552, 0.15);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 7, 100})
  void plotsActualStatesInOrderAtTheirIterations(long thinningInterval) {
    ChainSchedule schedule = new ChainSchedule(14_000, thinningInterval, 0.5);
    Chain chain =
        Chain.runSampler(
            new Metropolis(HOMEWORK_KERNEL::computeLogKernel, new SlidingWindow(2)),
            0.1,
            schedule,
            1,
            completedStepCount -> {});
    Panel trace =
        ChainFigure.of(chain, ExactPosterior.of(HOMEWORK_KERNEL), List.of()).panels().get(0);

    assertThat(getPoints(trace, SeriesStyle.PATH))
        .allMatch(point -> point.y() == chain.getState((int) (point.x() / thinningInterval)))
        .extracting(Point::x)
        .isSorted()
        .doesNotHaveDuplicates()
        .startsWith(0.0)
        .endsWith(14_000.0);
    assertThat(getPoints(trace, SeriesStyle.BURN_IN))
        .extracting(Point::x)
        .containsOnly(0.0, 7000.0);
    assertThat(trace.xAxis().end()).isEqualTo(14_000);
  }

  @Test
  void clipsHistogramBarOfConstantChain() {
    // The posterior is nearly normal, with mean 1e-6 and standard deviation sqrt(3000) / 3e9.
    double maxDensity = 3e9 / Math.sqrt(2 * Math.PI * 3000);
    Panel histogram =
        createFigure(
                ModelFixtures.createKernel(3_000_000_000L, 3000, 100), 1e-6, 1e6, DEFAULT_SCHEDULE)
            .panels()
            .get(1);
    assertThat(histogram.yAxis().end()).isBetween(maxDensity, 3 * maxDensity);
  }

  private static Figure createFigure(
      PosteriorKernel kernel, double start, double windowWidth, ChainSchedule schedule) {
    Metropolis sampler = new Metropolis(kernel::computeLogKernel, new SlidingWindow(windowWidth));
    Chain chain = Chain.runSampler(sampler, start, schedule, 1, completedStepCount -> {});
    ExactPosterior posterior = ExactPosterior.of(kernel);
    return ChainFigure.of(chain, posterior, List.of("data"));
  }

  @Test
  void positionsBarAtBinOfCountedStates() {
    // A window of 1e12 rejects every proposal, so all samples equal the start value.
    Panel histogram =
        createFigure(HOMEWORK_KERNEL, 0.04, 1e12, new ChainSchedule(100, 1, 0)).panels().get(1);
    double binWidth = histogram.xAxis().computeLength() / 60;
    assertThat(getPoints(histogram, SeriesStyle.HISTOGRAM))
        .filteredOn(vertex -> vertex.y() > 0)
        .hasSize(2)
        .allMatch(vertex ->
            Math.abs(vertex.x() - 0.04) < binWidth && Math.abs(vertex.y() * binWidth - 1) < 1e-9)
        .extracting(Point::x)
        .isSorted();
    assertThat(getPoints(histogram, SeriesStyle.HPD).get(1).y())
        .isBetween(histogram.yAxis().end() * 0.9, histogram.yAxis().end());
  }
}
