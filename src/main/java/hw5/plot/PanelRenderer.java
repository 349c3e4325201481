package hw5.plot;

import hw5.plot.Figure.Panel;
import hw5.plot.Figure.Point;
import hw5.plot.Figure.Series;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.util.List;

/**
 * Draws one panel with Java 2D. XChart is not used, because it spaces dashes unevenly on dense
 * curves and gives close ticks equal labels.
 */
final class PanelRenderer {
  /** The height in pixels of the tick labels and title of an x axis, below the frame. */
  static final int X_AXIS_HEIGHT = 74;

  private static final int Y_TITLE_WIDTH = 66;
  private static final int MAX_TICK_COUNT = 10;

  /** The distance in pixels from the frame to the tick labels and to the data area. */
  private static final int PADDING = 9;

  private final Panel panel;
  private final Rectangle frame;
  private final Graphics2D graphics;

  /** Creates a renderer that draws {@code panel} in the pixel bounds {@code frame}. */
  PanelRenderer(Panel panel, Rectangle frame, Graphics2D graphics) {
    this.panel = panel;
    this.frame = frame;
    this.graphics = graphics;
  }

  /**
   * Returns the width in pixels of the title and tick labels of {@code yAxis}, left of the frame.
   */
  static int computeYAxisWidth(Axis yAxis, int height, FontMetrics metrics) {
    return Y_TITLE_WIDTH + computeMaxLabelWidth(createYTicks(yAxis, height), metrics);
  }

  void drawYAxis() {
    for (Tick tick : createYTicks(panel.yAxis(), frame.height)) {
      double y = computePixelY(tick.fraction());
      drawGridLine(frame.getMinX(), y, frame.getMaxX(), y);
      drawText(tick.label(), frame.x - PADDING, y, 1);
    }
    AffineTransform originalTransform = graphics.getTransform();
    graphics.rotate(-Math.PI / 2);
    drawText(panel.yAxis().title(), -frame.getCenterY(), Y_TITLE_WIDTH / 3.0, 0.5);
    graphics.setTransform(originalTransform);
  }

  /**
   * Draws the vertical grid lines and, if {@code hasLabels}, the tick labels and the axis title.
   */
  void drawXAxis(boolean hasLabels) {
    int maxLabelWidth =
        computeMaxLabelWidth(
            Tick.createTicks(MAX_TICK_COUNT, panel.xAxis()), graphics.getFontMetrics());
    int maxIntervalCount = Math.min(MAX_TICK_COUNT, frame.width / (maxLabelWidth + 3 * PADDING));
    for (Tick tick : Tick.createTicks(maxIntervalCount, panel.xAxis())) {
      double x = computePixelX(tick.fraction());
      drawGridLine(x, frame.getMinY(), x, frame.getMaxY());
      if (hasLabels) {
        drawText(tick.label(), x, frame.getMaxY() + 2 * PADDING, 0.5);
      }
    }
    if (hasLabels) {
      drawText(panel.xAxis().title(), frame.getCenterX(), frame.getMaxY() + 6 * PADDING, 0.5);
    }
  }

  void drawSeries() {
    graphics.setColor(Theme.GREY);
    graphics.draw(frame);
    graphics.setClip(frame);
    for (Series series : panel.series()) {
      Pen pen = series.style().pen;
      graphics.setColor(pen.color());
      List<Point> pixels = series.points().stream().map(this::convertToPixel).toList();
      graphics.fill(pen.shapeFactory().apply(pixels));
    }
    graphics.setClip(null);
  }

  /** Integer ticks are spaced more closely, so that each iteration of a worksheet has a label. */
  private static List<Tick> createYTicks(Axis yAxis, int height) {
    return Tick.createTicks(
        yAxis.hasIntegerTicks() ? height / 26 : Math.min(height / 38, MAX_TICK_COUNT), yAxis);
  }

  private static int computeMaxLabelWidth(List<Tick> ticks, FontMetrics metrics) {
    return ticks.stream().mapToInt(tick -> metrics.stringWidth(tick.label())).max().orElse(0);
  }

  private Point convertToPixel(Point point) {
    return new Point(
        computePixelX(panel.xAxis().computeFraction(point.x())),
        computePixelY(panel.yAxis().computeFraction(point.y())));
  }

  private double computePixelX(double fraction) {
    return frame.x + 2 * PADDING + fraction * (frame.width - 4 * PADDING);
  }

  private double computePixelY(double fraction) {
    return frame.getMaxY() - PADDING - fraction * (frame.height - 2 * PADDING);
  }

  private void drawGridLine(double fromX, double fromY, double toX, double toY) {
    graphics.setColor(Theme.PALE_GREY);
    graphics.draw(new Line2D.Double(fromX, fromY, toX, toY));
  }

  /**
   * Draws {@code text}, vertically centered on {@code centerY}.
   *
   * @param anchorFraction the fraction of the text's width that lies left of {@code x}: 0.5 centers
   *     the text, and 1 aligns it to the right
   */
  private void drawText(String text, double x, double centerY, double anchorFraction) {
    graphics.setColor(Theme.FOREGROUND);
    double left = x - anchorFraction * graphics.getFontMetrics().stringWidth(text);
    graphics.drawString(text, (float) left, (float) centerY + Theme.TEXT_FONT.getSize() / 3f);
  }
}
