package hw5.plot;

import hw5.io.OutputFile;
import hw5.plot.Figure.Panel;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;

/** Renders a {@link Figure} as a PNG image of 1600 by 1000 pixels. */
public final class PngRenderer {
  private static final int WIDTH = 1600;
  private static final int HEIGHT = 1000;

  private static final int MARGIN = 24;

  private static final int LINE_HEIGHT = 32;

  private PngRenderer() {}

  /**
   * Returns whether this JVM can render text. It cannot without fontconfig or an installed font,
   * which is common on compute clusters.
   */
  public static boolean hasFonts() {
    try {
      return Theme.TEXT_FONT
              .getStringBounds("v", new FontRenderContext(null, true, true))
              .getWidth()
          > 0;
    } catch (InternalError | LinkageError | RuntimeException _) {
      // The exception type depends on the Java version and on the missing native library or font.
      return false;
    }
  }

  /** Renders {@code figure} and writes it to {@code file}. Requires {@link #hasFonts}. */
  public static void writeImage(Figure figure, OutputFile file) {
    BufferedImage image = renderFigure(figure);
    // By default, ImageIO buffers its output in a temporary file.
    ImageIO.setUseCache(false);
    file.writeContent(out -> ImageIO.write(image, "png", out));
  }

  static BufferedImage renderFigure(Figure figure) {
    BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_3BYTE_BGR);
    Graphics2D graphics = image.createGraphics();
    graphics.setBackground(Color.WHITE);
    graphics.clearRect(0, 0, WIDTH, HEIGHT);
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    int headerHeight = drawTitleAndCaptions(graphics, figure);
    graphics.translate(0, headerHeight);
    drawPanels(graphics, figure.panels(), HEIGHT - headerHeight - LegendRenderer.HEIGHT);
    LegendRenderer.drawLegend(figure, graphics, WIDTH);
    graphics.dispose();
    return image;
  }

  /**
   * Draws the title and captions, joining captions that fit on one line, and returns their total
   * height in pixels.
   */
  private static int drawTitleAndCaptions(Graphics2D graphics, Figure figure) {
    graphics.setColor(Theme.FOREGROUND);
    int baseline = MARGIN + Theme.TITLE_FONT.getSize() - 8;
    drawTextLine(graphics, figure.title(), Theme.TITLE_FONT, baseline);
    List<String> lines = new ArrayList<>();
    for (String caption : figure.captions()) {
      String joinedLine = lines.isEmpty() ? "" : lines.getLast() + "      " + caption;
      if (!lines.isEmpty() && computeWidthRatio(graphics, joinedLine, Theme.TEXT_FONT) <= 1) {
        lines.set(lines.size() - 1, joinedLine);
      } else {
        lines.add(caption);
      }
    }
    for (String line : lines) {
      baseline += LINE_HEIGHT;
      drawTextLine(graphics, line, Theme.TEXT_FONT, baseline + 4);
    }
    return baseline + 12;
  }

  /** Draws {@code text} at the left margin, with a smaller font if it exceeds the line width. */
  private static void drawTextLine(Graphics2D graphics, String text, Font font, int baseline) {
    graphics.setFont(
        font.deriveFont(font.getSize() / Math.max(1, computeWidthRatio(graphics, text, font))));
    graphics.drawString(text, MARGIN, baseline);
  }

  /** Returns the width of {@code text} divided by the available line width. */
  private static float computeWidthRatio(Graphics2D graphics, String text, Font font) {
    return graphics.getFontMetrics(font).stringWidth(text) / (WIDTH - 2f * MARGIN);
  }

  /**
   * Draws {@code panels} and translates the origin of {@code graphics} to below the last one. A
   * panel whose x axis equals that of the next panel omits its tick labels and axis title.
   */
  private static void drawPanels(Graphics2D graphics, List<Panel> panels, int totalHeight) {
    graphics.setFont(Theme.TEXT_FONT);
    int yAxisWidth = 0;
    for (Panel panel : panels) {
      int panelHeight = (int) (panel.heightFraction() * totalHeight);
      yAxisWidth =
          Math.max(
              yAxisWidth,
              PanelRenderer.computeYAxisWidth(
                  panel.yAxis(), panelHeight, graphics.getFontMetrics()));
    }
    for (int i = 0; i < panels.size(); i++) {
      Panel panel = panels.get(i);
      boolean sharesXAxis =
          i + 1 < panels.size() && panels.get(i + 1).xAxis().equals(panel.xAxis());
      int panelHeight = (int) (panel.heightFraction() * totalHeight);
      int frameHeight = panelHeight - MARGIN / 2 - (sharesXAxis ? 0 : PanelRenderer.X_AXIS_HEIGHT);
      PanelRenderer renderer =
          new PanelRenderer(
              panel,
              new Rectangle(yAxisWidth, MARGIN / 2, WIDTH - yAxisWidth - 3 * MARGIN, frameHeight),
              graphics);
      renderer.drawXAxis(!sharesXAxis);
      renderer.drawYAxis();
      renderer.drawSeries();
      graphics.translate(0, panelHeight);
    }
  }
}
