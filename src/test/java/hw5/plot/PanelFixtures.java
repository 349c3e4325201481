package hw5.plot;

import hw5.plot.Figure.Panel;
import hw5.plot.Figure.Point;
import hw5.plot.Figure.Series;
import java.util.List;
import java.util.Objects;

/** Accessors for the series of a panel. */
final class PanelFixtures {
  private PanelFixtures() {}

  /** Returns the points of all series that have {@code style}, in drawing order. */
  static List<Point> getPoints(Panel panel, SeriesStyle style) {
    return panel.series().stream()
        .filter(series -> series.style() == style)
        .flatMap(series -> series.points().stream())
        .toList();
  }

  static List<String> getLegendLabels(Panel panel) {
    return panel.series().stream().map(Series::legendLabel).filter(Objects::nonNull).toList();
  }
}
