package hw5.plot;

import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;

/**
 * The role of a series, and the pen that draws it. Styles within one panel differ in shape, dash
 * pattern or line width, so that they remain distinct in greyscale.
 */
enum SeriesStyle {
  KERNEL(Pen.ofSolidLine(Theme.FOREGROUND, 3.5f)),
  LIKELIHOOD(Pen.ofDashedLine(Theme.BLUE, 3.5f, 14)),
  PRIOR(Pen.ofDashedLine(Theme.GREEN, 4.5f, 5)),
  MODE(Pen.ofMarker(Theme.VERMILION, createDiamond(16))),
  MLE(Pen.ofMarker(Theme.BLUE, createCircle(16))),
  PATH(Pen.ofSolidLine(Theme.BLUE, 2.2f)),
  REJECTED_PATH(Pen.ofDashedLine(Theme.VERMILION, 1.5f, 5)),
  GUIDE_LINE(Pen.ofDashedLine(Theme.GREY, 1.2f, 3)),
  ACCEPTED(Pen.ofMarker(Theme.BLUE, createCircle(16))),
  REJECTED(Pen.ofMarker(Theme.VERMILION, createCross(13))),
  REFLECTED(Pen.ofMarker(Theme.PURPLE, createOutline(createDiamond(30)))),
  START(Pen.ofMarker(Theme.GREEN, createOutline(createSquare(23)))),
  END(Pen.ofMarker(Theme.FOREGROUND, createOutline(createCircle(28)))),
  BURN_IN(Pen.ofFill(Theme.PALE_ORANGE)),
  HISTOGRAM(Pen.ofFill(Theme.PALE_BLUE)),
  HPD(Pen.ofDashedLine(Theme.VERMILION, 3, 10));

  @SuppressWarnings("ImmutableEnumChecker") // AWT shapes are mutable, but these are never modified.
  final Pen pen;

  SeriesStyle(Pen pen) {
    this.pen = pen;
  }

  private static Shape createSquare(double sideLength) {
    return new Rectangle2D.Double(-sideLength / 2, -sideLength / 2, sideLength, sideLength);
  }

  private static Shape createDiamond(double sideLength) {
    return AffineTransform.getRotateInstance(Math.PI / 4)
        .createTransformedShape(createSquare(sideLength));
  }

  private static Shape createCircle(double diameter) {
    return new Ellipse2D.Double(-diameter / 2, -diameter / 2, diameter, diameter);
  }

  private static Shape createCross(double sideLength) {
    Path2D cross =
        new Path2D.Double(
            new Line2D.Double(-sideLength / 2, -sideLength / 2, sideLength / 2, sideLength / 2));
    cross.append(
        new Line2D.Double(-sideLength / 2, sideLength / 2, sideLength / 2, -sideLength / 2), false);
    return createOutline(cross);
  }

  /** Returns the outline of {@code shape}, which leaves an underlying marker visible. */
  private static Shape createOutline(Shape shape) {
    return new BasicStroke(3.5f).createStrokedShape(shape);
  }
}
