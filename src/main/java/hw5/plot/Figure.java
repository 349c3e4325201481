package hw5.plot;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The content of an image, independent of fonts and pixels.
 *
 * @param captions short texts shown below the title
 * @param panels the charts, from top to bottom
 */
public record Figure(String title, List<String> captions, List<Panel> panels) {
  Figure withCaption(String caption) {
    return new Figure(title, Stream.concat(captions.stream(), Stream.of(caption)).toList(), panels);
  }

  /**
   * One chart.
   *
   * @param heightFraction the panel's fraction of the total height of all panels
   * @param series the series in drawing order; later series cover earlier ones
   */
  record Panel(double heightFraction, Axis xAxis, Axis yAxis, List<Series> series) {}

  /**
   * Points that are drawn in one style.
   *
   * @param legendLabel the label in the legend, or null if the series has no legend entry
   */
  record Series(@Nullable String legendLabel, SeriesStyle style, List<Point> points) {
    /** Creates a series without a legend entry. */
    Series(SeriesStyle style, List<Point> points) {
      this(null, style, points);
    }
  }

  record Point(double x, double y) {}
}
