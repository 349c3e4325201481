package hw5.plot;

import static hw5.ModelFixtures.HOMEWORK_KERNEL;
import static hw5.plot.PanelFixtures.getLegendLabels;
import static hw5.plot.PanelFixtures.getPoints;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hw5.ModelFixtures;
import hw5.model.PosteriorKernel;
import hw5.plot.Figure.Panel;
import hw5.plot.Figure.Point;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Expected values are mpmath's, as in kernel.tsv and posterior.tsv. */
class LogDensityFigureTest {
  @Test
  void showsModeAndMleOfHomeworkModel() {
    Panel kernelPanel = createPanels(HOMEWORK_KERNEL).get(1);
    assertThat(kernelPanel.xAxis().start()).isZero();
    assertThat(kernelPanel.xAxis().end()).isCloseTo(0.1, within(1e-12));
    assertThat(kernelPanel.yAxis().start()).isBetween(-62.0, -59.63940);
    assertThat(kernelPanel.yAxis().end()).isBetween(-52.35, -51.0);
    assertThat(getPoints(kernelPanel, SeriesStyle.MODE).get(0).x())
        .isCloseTo(0.015246741, within(1e-9));
    assertThat(getPoints(kernelPanel, SeriesStyle.MLE).get(0).x())
        .isCloseTo(0.065258533, within(1e-9));
  }

  @Test
  void plotsPriorLikelihoodAndKernelValues() {
    List<Panel> panels = createPanels(HOMEWORK_KERNEL);
    assertThat(getLastY(panels.get(0), SeriesStyle.PRIOR)).isCloseTo(-5.394830, within(1e-6));
    assertThat(getLastY(panels.get(1), SeriesStyle.LIKELIHOOD)).isCloseTo(-54.244566, within(1e-6));
    assertThat(getLastY(panels.get(1), SeriesStyle.KERNEL)).isCloseTo(-59.639396, within(1e-6));
  }

  @Test
  void adaptsDefaultRangeToModel() {
    Axis narrowAxis =
        createPanels(ModelFixtures.createKernel(10_000_000, 100_000, 100)).get(1).xAxis();
    assertThat(narrowAxis.start()).isBetween(0.0098, 0.010004);
    assertThat(narrowAxis.end()).isBetween(0.01013, 0.0103);

    Panel saturatedPanel = createPanels(ModelFixtures.createKernel(32, 30, 1)).get(1);
    assertThat(getLegendLabels(saturatedPanel)).contains("MLE infinite", "mode 2.64");
    assertThat(getPoints(saturatedPanel, SeriesStyle.MLE)).isEmpty();
  }

  @Test
  void usesSeparatePanelsForDistantCurves() {
    assertThat(createPanels(ModelFixtures.createKernel(100_000, 10_000, 10_000))).hasSize(3);
  }

  private static List<Panel> createPanels(PosteriorKernel kernel) {
    return LogDensityFigure.of(kernel, LogDensityFigure.computeDefaultRange(kernel), List.of())
        .panels();
  }

  private static double getLastY(Panel panel, SeriesStyle style) {
    List<Point> points = getPoints(panel, style);
    return points.get(points.size() - 1).y();
  }

  /** The MLE is 0.0653 under any prior. The posterior ends near 0.036, and near 0.004. */
  @Test
  void extendsDefaultRangeOnlyToNearbyMle() {
    assertThat(LogDensityFigure.computeDefaultRange(ModelFixtures.createKernel(32, 2, 300)).upper())
        .isBetween(0.0653, 0.1);
    assertThat(
            LogDensityFigure.computeDefaultRange(ModelFixtures.createKernel(32, 2, 3000)).upper())
        .isLessThan(0.01);
  }
}
