package hw5.plot;

import static java.awt.BasicStroke.CAP_BUTT;
import static java.awt.BasicStroke.JOIN_BEVEL;

import hw5.plot.Figure.Point;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.function.Function;

/**
 * The color and geometry with which a series is drawn, in pixel coordinates.
 *
 * @param shapeFactory maps the points of a series to the shape to fill
 * @param legendSymbol the shape to fill in the legend, centered on the origin
 */
record Pen(Color color, Function<List<Point>, Shape> shapeFactory, Shape legendSymbol) {
  static final int LEGEND_SYMBOL_WIDTH = 46;

  static Pen ofSolidLine(Color color, float lineWidth) {
    return ofLine(color, new BasicStroke(lineWidth, CAP_BUTT, JOIN_BEVEL));
  }

  static Pen ofDashedLine(Color color, float lineWidth, float dashLength) {
    float[] dashPattern = {dashLength, 0.6f * dashLength};
    return ofLine(color, new BasicStroke(lineWidth, CAP_BUTT, JOIN_BEVEL, 1, dashPattern, 0));
  }

  static Pen ofMarker(Color color, Shape symbol) {
    return new Pen(color, points -> createMarkerShapes(symbol, points), symbol);
  }

  static Pen ofFill(Color color) {
    return new Pen(color, Pen::createPolyline, new Rectangle(-13, -13, 26, 26));
  }

  private static Pen ofLine(Color color, Stroke stroke) {
    Shape legendLine =
        new Line2D.Double(-LEGEND_SYMBOL_WIDTH / 2.0, 0, LEGEND_SYMBOL_WIDTH / 2.0, 0);
    return new Pen(
        color,
        points -> stroke.createStrokedShape(createPolyline(points)),
        stroke.createStrokedShape(legendLine));
  }

  private static Shape createPolyline(List<Point> points) {
    Path2D path = new Path2D.Double();
    path.moveTo(points.getFirst().x(), points.getFirst().y());
    for (Point point : points.subList(1, points.size())) {
      path.lineTo(point.x(), point.y());
    }
    return path;
  }

  private static Shape createMarkerShapes(Shape symbol, List<Point> points) {
    Path2D markers = new Path2D.Double();
    for (Point point : points) {
      AffineTransform translation = AffineTransform.getTranslateInstance(point.x(), point.y());
      markers.append(symbol.getPathIterator(translation), false);
    }
    return markers;
  }
}
