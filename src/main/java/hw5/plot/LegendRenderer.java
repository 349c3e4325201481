package hw5.plot;

import hw5.plot.Figure.Panel;
import hw5.plot.Figure.Series;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Draws the legend: one row with a symbol and a label for each distinct legend label of a figure.
 */
final class LegendRenderer {
  static final int HEIGHT = 56;

  private static final int LABEL_GAP = 8;
  private static final int ENTRY_GAP = 30;

  private LegendRenderer() {}

  /**
   * Draws the legend below the origin of {@code graphics}, centered in {@code imageWidth} pixels
   * and scaled down if it is wider. The transform of {@code graphics} is not restored.
   */
  static void drawLegend(Figure figure, Graphics2D graphics, int imageWidth) {
    Map<String, Pen> pensByLabel = new LinkedHashMap<>();
    for (Panel panel : figure.panels()) {
      for (Series series : panel.series()) {
        if (series.legendLabel() != null) {
          pensByLabel.put(series.legendLabel(), series.style().pen);
        }
      }
    }
    graphics.setFont(Theme.TEXT_FONT);
    FontMetrics metrics = graphics.getFontMetrics();
    int totalWidth =
        pensByLabel.keySet().stream().mapToInt(label -> computeEntryWidth(label, metrics)).sum();
    double scale = Math.min(1, (double) imageWidth / (totalWidth + 2 * ENTRY_GAP));
    graphics.translate(imageWidth / 2.0, HEIGHT / 2.0 - 4);
    graphics.scale(scale, scale);
    graphics.translate((Pen.LEGEND_SYMBOL_WIDTH + ENTRY_GAP - totalWidth) / 2, 0);
    pensByLabel.forEach((label, pen) -> {
      graphics.setColor(pen.color());
      graphics.fill(pen.legendSymbol());
      graphics.setColor(Theme.FOREGROUND);
      graphics.drawString(
          label, Pen.LEGEND_SYMBOL_WIDTH / 2 + LABEL_GAP, Theme.TEXT_FONT.getSize() / 3);
      graphics.translate(computeEntryWidth(label, metrics), 0);
    });
  }

  private static int computeEntryWidth(String label, FontMetrics metrics) {
    return Pen.LEGEND_SYMBOL_WIDTH + LABEL_GAP + metrics.stringWidth(label) + ENTRY_GAP;
  }
}
