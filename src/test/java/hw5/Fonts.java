package hw5;

import hw5.plot.PngRenderer;

/** The JUnit condition for tests that render images. */
public final class Fonts {
  private Fonts() {}

  /**
   * Returns whether fonts are installed. Always true in CI, where missing fonts must fail the
   * tests.
   */
  public static boolean shouldRunImageTests() {
    System.setProperty("java.awt.headless", "true");
    return PngRenderer.hasFonts() || System.getenv("CI") != null;
  }
}
