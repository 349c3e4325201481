package hw5.plot;

import java.awt.Color;
import java.awt.Font;

/**
 * Fonts and colors. The hues are from the Okabe-Ito palette, which is safe for color-blind readers.
 */
final class Theme {
  static final Font TITLE_FONT = new Font(Font.SANS_SERIF, Font.BOLD, 30);
  static final Font TEXT_FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 22);

  static final Color FOREGROUND = new Color(0x222222);
  static final Color GREY = new Color(0x999999);
  static final Color PALE_GREY = new Color(0xE0E0E0);
  static final Color BLUE = new Color(0x0072B2);
  static final Color PALE_BLUE = new Color(0x8FCDF1);
  static final Color PALE_ORANGE = new Color(0xF6DEA8);
  static final Color VERMILION = new Color(0xD55E00);
  static final Color GREEN = new Color(0x009E73);
  static final Color PURPLE = new Color(0xCC79A7);

  private Theme() {}
}
