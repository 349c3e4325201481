package hw5.plot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hw5.plot.Figure.Panel;
import hw5.plot.Figure.Point;
import hw5.plot.Figure.Series;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;

/**
 * Renders synthetic figures and locates their markers by color. Expected positions follow from the
 * data.
 */
@EnabledIf("hw5.Fonts#shouldRunImageTests")
class PngRendererTest {
  private static final Axis UNIT_AXIS = new Axis("", 0, 1);

  private static final Rectangle IMAGE_BOUNDS = new Rectangle(0, 0, 1600, 1000);
  private static final Rectangle TITLE_BOUNDS = new Rectangle(0, 0, 1600, 55);
  private static final Rectangle LEGEND_BOUNDS = new Rectangle(0, 945, 1600, 55);

  @Test
  void drawsEverySeriesAtItsCoordinates() {
    Axis reversedAxis = new Axis("", 1e6, 0);
    BufferedImage image =
        renderPanels(
            new Panel(
                0.5,
                UNIT_AXIS,
                UNIT_AXIS,
                List.of(
                    createMarker(SeriesStyle.START, 0, 0),
                    createMarker(SeriesStyle.ACCEPTED, 1, 1))),
            new Panel(
                0.5,
                UNIT_AXIS,
                reversedAxis,
                List.of(
                    createMarker(SeriesStyle.MODE, 0.25, 0),
                    createMarker(SeriesStyle.REFLECTED, 1, 1e6))));
    Rectangle origin = findColorBounds(image, Theme.GREEN, IMAGE_BOUNDS);
    Rectangle corner = findColorBounds(image, Theme.BLUE, IMAGE_BOUNDS);
    Rectangle quarter = findColorBounds(image, Theme.VERMILION, IMAGE_BOUNDS);
    Rectangle lastMarker = findColorBounds(image, Theme.PURPLE, IMAGE_BOUNDS);

    double width = corner.getCenterX() - origin.getCenterX();
    assertThat(width).isGreaterThan(1200);
    assertThat(quarter.getCenterX()).isCloseTo(origin.getCenterX() + width / 4, within(2.0));
    assertThat(List.of(corner.y, origin.y, quarter.y, lastMarker.y)).isSorted().doesNotContain(0);
  }

  @Test
  void sharesXAxisOnlyBetweenPanelsWithEqualAxes() {
    Panel lowerPanel = new Panel(0.5, UNIT_AXIS, UNIT_AXIS, List.of());
    List<Series> verticalLine =
        List.of(new Series(SeriesStyle.PATH, List.of(new Point(0.5, 0), new Point(0.5, 1))));
    BufferedImage sharedAxisImage =
        renderPanels(new Panel(0.5, UNIT_AXIS, UNIT_AXIS, verticalLine), lowerPanel);
    BufferedImage separateAxesImage =
        renderPanels(new Panel(0.5, new Axis("", 0, 2), UNIT_AXIS, verticalLine), lowerPanel);

    Rectangle line = findColorBounds(separateAxesImage, Theme.BLUE, IMAGE_BOUNDS);
    Rectangle tickLabelBounds = new Rectangle(200, line.y + line.height + 15, 1300, 30);
    assertThat(findColorBounds(separateAxesImage, Theme.FOREGROUND, tickLabelBounds).width)
        .isGreaterThan(1000);
    assertThat(findColorBounds(sharedAxisImage, Theme.BLUE, IMAGE_BOUNDS).height)
        .isGreaterThan(line.height + 50);
    assertThat(findColorBounds(sharedAxisImage, Theme.FOREGROUND, tickLabelBounds).isEmpty())
        .isTrue();
  }

  @Test
  void preservesVerticalScaleInShortPanel() {
    Series diagonalLine = new Series(SeriesStyle.PATH, List.of(new Point(0, 0), new Point(2, 1)));
    BufferedImage image =
        renderPanels(new Panel(0.3, new Axis("", 0, 2, true), UNIT_AXIS, List.of(diagonalLine)));
    assertThat(findColorBounds(image, Theme.BLUE, IMAGE_BOUNDS).height).isGreaterThan(150);
  }

  @Test
  void alignsPointAtTickValuesWithGridLines() {
    BufferedImage image = renderPanels(createPanel(createMarker(SeriesStyle.ACCEPTED, 0.2, 0.8)));
    Rectangle marker = findColorBounds(image, Theme.BLUE, IMAGE_BOUNDS);
    int x = (int) marker.getCenterX();
    int y = (int) marker.getCenterY();
    assertThat(isBlank(image, new Rectangle(x - 1, y + 20, 3, 1))).isFalse();
    assertThat(isBlank(image, new Rectangle(x + 20, y - 1, 1, 3))).isFalse();
    assertThat(isBlank(image, new Rectangle(x + 20, y + 20, 30, 30))).isTrue();
  }

  @Test
  void drawsEachLegendLabelOnceBesideItsSymbol() {
    Series labelledSeries = new Series("accepted", SeriesStyle.ACCEPTED, List.of());
    BufferedImage image =
        renderPanels(
            createPanel(createMarker(SeriesStyle.START, 0, 1), labelledSeries, labelledSeries));
    Rectangle symbol = findColorBounds(image, Theme.BLUE, LEGEND_BOUNDS);
    assertThat(symbol.width).isPositive().isEqualTo(symbol.height);
    assertThat(findColorBounds(image, Theme.FOREGROUND, LEGEND_BOUNDS).x)
        .isGreaterThan(symbol.x + symbol.width);
    assertThat(findColorBounds(image, Theme.GREEN, LEGEND_BOUNDS).isEmpty()).isTrue();
  }

  @Test
  void scalesWideLegendToImageWidth() {
    String label = "a long name ".repeat(8);
    BufferedImage image =
        renderPanels(
            createPanel(
                new Series(label + 1, SeriesStyle.ACCEPTED, List.of()),
                new Series(label + 2, SeriesStyle.MODE, List.of())));

    assertThat(findColorBounds(image, Theme.BLUE, LEGEND_BOUNDS).x).isBetween(10, 100);
    assertThat(findColorBounds(image, Theme.VERMILION, LEGEND_BOUNDS).x).isBetween(750, 900);
    assertThat(isBlank(image, new Rectangle(1450, 945, 100, 55))).isFalse();
    assertThat(isBlank(image, new Rectangle(1590, 945, 10, 55))).isTrue();
  }

  @Test
  void fitsTitleAndCaptionsWithinImage() {
    String longCaption = "caption ".repeat(20);
    Panel emptyPanel = createPanel();
    BufferedImage image =
        PngRenderer.renderFigure(
            new Figure("title", List.of(longCaption, longCaption), List.of(emptyPanel)));
    assertThat(isBlank(image, TITLE_BOUNDS)).isFalse();
    for (int top : new int[] {60, 92}) {
      assertThat(isBlank(image, new Rectangle(0, top, 60, 24))).isFalse();
      assertThat(isBlank(image, new Rectangle(1585, top, 15, 24))).isTrue();
    }
  }

  @Test
  void drawsAxisTitlesAndTickLabels() {
    int[] baselinePixels = renderAxes(UNIT_AXIS, UNIT_AXIS);
    // These axes have the same grid lines and label widths, so only the text can differ.
    Axis shiftedAxis = new Axis("", 1, 2);
    Axis titledAxis = new Axis("v", 0, 1);
    assertThat(
            List.of(
                renderAxes(shiftedAxis, UNIT_AXIS),
                renderAxes(UNIT_AXIS, shiftedAxis),
                renderAxes(titledAxis, UNIT_AXIS),
                renderAxes(UNIT_AXIS, titledAxis)))
        .doesNotContain(baselinePixels);
  }

  @Test
  void clipsCurveToFrame() {
    List<Point> unboundedPoints =
        List.of(new Point(0.5, 1e300), new Point(0.5, Double.NEGATIVE_INFINITY));
    Rectangle line =
        findColorBounds(
            renderPanels(createPanel(new Series(SeriesStyle.PATH, unboundedPoints))),
            Theme.BLUE,
            IMAGE_BOUNDS);
    assertThat(line.height).isGreaterThan(700);
    assertThat(line.intersects(TITLE_BOUNDS) || line.intersects(LEGEND_BOUNDS)).isFalse();
  }

  @Test
  void spacesDashesEvenlyOnSteepCurve() {
    List<Point> steepPoints =
        IntStream.rangeClosed(0, 100)
            .mapToObj(i -> new Point(0.5 + i / 5000.0, i * i / 10_000.0))
            .toList();
    BufferedImage image =
        renderPanels(createPanel(new Series(SeriesStyle.LIKELIHOOD, steepPoints)));
    Rectangle curve = findColorBounds(image, Theme.BLUE, IMAGE_BOUNDS);
    // The first pixel row of each dash, excluding both ends of the curve.
    int[] dashStartRows =
        IntStream.range(curve.y + 30, curve.y + curve.height - 100)
            .filter(y -> hasBluePixel(image, y) && !hasBluePixel(image, y - 1))
            .toArray();
    assertThat(dashStartRows).hasSizeGreaterThan(20);
    double period =
        (dashStartRows[dashStartRows.length - 1] - dashStartRows[0]) / (dashStartRows.length - 1.0);
    for (int i = 1; i < dashStartRows.length; i++) {
      assertThat((double) dashStartRows[i] - dashStartRows[i - 1]).isCloseTo(period, within(1.5));
    }
  }

  @Test
  void fillsPolygonInterior() {
    List<Point> triangle = List.of(new Point(0, 0), new Point(0.5, 1), new Point(1, 0));
    BufferedImage image = renderPanels(createPanel(new Series(SeriesStyle.HISTOGRAM, triangle)));
    assertThat(new Color(image.getRGB(800, 500))).isEqualTo(Theme.PALE_BLUE);
  }

  private static Series createMarker(SeriesStyle style, double x, double y) {
    return new Series(style, List.of(new Point(x, y)));
  }

  private static Panel createPanel(Series... series) {
    return new Panel(1, UNIT_AXIS, UNIT_AXIS, List.of(series));
  }

  private static int[] renderAxes(Axis xAxis, Axis yAxis) {
    return renderPanels(new Panel(1, xAxis, yAxis, List.of()))
        .getRGB(0, 0, 1600, 1000, null, 0, 1600);
  }

  private static BufferedImage renderPanels(Panel... panels) {
    return PngRenderer.renderFigure(new Figure("", List.of(), List.of(panels)));
  }

  private static boolean hasBluePixel(BufferedImage image, int y) {
    return !findColorBounds(image, Theme.BLUE, new Rectangle(0, y, IMAGE_BOUNDS.width, 1))
        .isEmpty();
  }

  private static boolean isBlank(BufferedImage image, Rectangle area) {
    int[] pixels = image.getRGB(area.x, area.y, area.width, area.height, null, 0, area.width);
    return IntStream.of(pixels).allMatch(pixel -> pixel == Color.WHITE.getRGB());
  }

  /**
   * Returns the bounding box of the pixels in {@code area} that have {@code color}; empty if there
   * are none.
   */
  private static Rectangle findColorBounds(BufferedImage image, Color color, Rectangle area) {
    Rectangle bounds = new Rectangle(0, 0, -1, -1);
    for (int y = area.y; y < area.y + area.height; y++) {
      for (int x = area.x; x < area.x + area.width; x++) {
        if (image.getRGB(x, y) == color.getRGB()) {
          bounds.add(new Rectangle(x, y, 1, 1));
        }
      }
    }
    return bounds;
  }
}
