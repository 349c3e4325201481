package hw5.plot;

import static hw5.ModelFixtures.HOMEWORK_KERNEL;
import static hw5.plot.PanelFixtures.getLegendLabels;
import static hw5.plot.PanelFixtures.getPoints;
import static org.assertj.core.api.Assertions.assertThat;

import hw5.mcmc.Deviates;
import hw5.mcmc.Metropolis;
import hw5.mcmc.SlidingWindow;
import hw5.plot.Figure.Panel;
import hw5.plot.Figure.Point;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import org.assertj.core.util.DoubleComparator;
import org.junit.jupiter.api.Test;

/** The proposals are the homework's two examples; log kernels are from mpmath, as in kernel.tsv. */
class WalkFigureTest {
  private static final Deviates REJECTED_INCREASE = new Deviates(0.75, -0.1);
  private static final Deviates REFLECTED_AND_ACCEPTED = new Deviates(0.125, -1);

  @Test
  void showsWindowWidthInCaption() {
    assertThat(createFigure(0.1, List.of(REJECTED_INCREASE)).captions())
        .containsExactly("data", "window: 0.05 wide");
  }

  @Test
  void keepsCurrentValueAfterRejectedProposal() {
    Figure figure = createFigure(0.1, List.of(REJECTED_INCREASE));
    Panel kernelPanel = figure.panels().get(0);
    assertPoints(kernelPanel, SeriesStyle.REJECTED, new Point(0.1125, -61.031357));
    assertPoints(kernelPanel, SeriesStyle.END, new Point(0.1, -59.639396));

    Panel iterationPanel = figure.panels().get(1);
    assertPoints(iterationPanel, SeriesStyle.START, new Point(0.1, 0));
    assertPoints(iterationPanel, SeriesStyle.PATH, new Point(0.1, 0), new Point(0.1, 1));
    assertPoints(
        iterationPanel, SeriesStyle.REJECTED_PATH, new Point(0.1, 0), new Point(0.1125, 1));
    assertPoints(iterationPanel, SeriesStyle.REJECTED, new Point(0.1125, 1));
    assertThat(getPoints(iterationPanel, SeriesStyle.ACCEPTED)).isEmpty();
    assertThat(getPoints(iterationPanel, SeriesStyle.REFLECTED)).isEmpty();
  }

  @Test
  void drawsReflectedProposalThroughZero() {
    Figure figure = createFigure(0.0125, List.of(REFLECTED_AND_ACCEPTED));
    assertPoints(figure.panels().get(0), SeriesStyle.REFLECTED, new Point(0.00625, -52.924454));

    Panel iterationPanel = figure.panels().get(1);
    Point proposal = new Point(0.00625, 1);
    assertPoints(iterationPanel, SeriesStyle.REFLECTED, proposal);
    assertPoints(iterationPanel, SeriesStyle.ACCEPTED, proposal);
    assertThat(getPoints(iterationPanel, SeriesStyle.REJECTED)).isEmpty();
    assertPoints(
        iterationPanel, SeriesStyle.PATH, new Point(0.0125, 0), new Point(0, 2 / 3.0), proposal);
    assertThat(iterationPanel.xAxis().start()).isZero();
    assertThat(getLegendLabels(iterationPanel)).contains("start 0.0125", "end 0.00625");
  }

  @Test
  void connectsProposalsInBothPanelsWithGuideLines() {
    Figure figure = createFigure(0.1, List.of(REJECTED_INCREASE));
    Panel kernelPanel = figure.panels().get(0);
    Panel iterationPanel = figure.panels().get(1);
    assertThat(iterationPanel.xAxis()).isEqualTo(kernelPanel.xAxis());
    assertThat(getPoints(kernelPanel, SeriesStyle.GUIDE_LINE))
        .startsWith(getPoints(kernelPanel, SeriesStyle.REJECTED).get(0));
    assertThat(getPoints(kernelPanel, SeriesStyle.GUIDE_LINE).get(1).y())
        .isLessThan(kernelPanel.yAxis().start());
    assertThat(getPoints(iterationPanel, SeriesStyle.GUIDE_LINE))
        .startsWith(getPoints(iterationPanel, SeriesStyle.REJECTED).get(0));
    assertThat(getPoints(iterationPanel, SeriesStyle.GUIDE_LINE).get(1).y())
        .isLessThan(iterationPanel.yAxis().end());
  }

  @Test
  void truncatesLongWalkAndOmitsGuideLines() {
    Figure figure = createFigure(0.1, Collections.nCopies(201, REJECTED_INCREASE));
    assertThat(figure.title()).isEqualTo("The first 200 of the sampler's 201 steps");
    assertThat(getPoints(figure.panels().get(1), SeriesStyle.REJECTED)).hasSize(200);
    assertThat(getPoints(figure.panels().get(1), SeriesStyle.GUIDE_LINE)).isEmpty();
  }

  @Test
  void keepsProposalOfZeroWithinAxisRange() {
    Panel kernelPanel = createFigure(0.025, List.of(new Deviates(0, -1))).panels().get(0);
    assertThat(
            kernelPanel.yAxis().contains(getPoints(kernelPanel, SeriesStyle.REJECTED).get(0).y()))
        .isTrue();
  }

  /** Two walks that share only their first step give the same handout figure. */
  @Test
  void drawsOnlyShownSteps() {
    Figure figure =
        createFigure(0.1, List.of(REJECTED_INCREASE, new Deviates(0.1, -1)), row -> row == 1);
    assertThat(figure)
        .isEqualTo(
            createFigure(0.1, List.of(REJECTED_INCREASE, new Deviates(0.9, -1)), row -> row == 1));
    assertPoints(figure.panels().get(1), SeriesStyle.REJECTED, new Point(0.1125, 1));
    assertThat(getPoints(figure.panels().get(1), SeriesStyle.END)).isEmpty();
  }

  private static Figure createFigure(double start, List<Deviates> deviates) {
    return createFigure(start, deviates, _ -> true);
  }

  private static Figure createFigure(double start, List<Deviates> deviates, IntPredicate isShown) {
    SlidingWindow window = new SlidingWindow(0.05);
    Metropolis sampler = new Metropolis(HOMEWORK_KERNEL::computeLogKernel, window);
    return WalkFigure.of(
        HOMEWORK_KERNEL, window, sampler.computeWalk(start, deviates), isShown, List.of("data"));
  }

  private static void assertPoints(Panel panel, SeriesStyle style, Point... expected) {
    assertThat(getPoints(panel, style))
        .usingRecursiveComparison()
        .withComparatorForType(new DoubleComparator(1e-6), Double.class)
        .isEqualTo(List.of(expected));
  }
}
