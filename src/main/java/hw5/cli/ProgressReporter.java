package hw5.cli;

import hw5.io.TextOutput;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;

/** Displays the percentage of completed steps and the remaining time on one terminal line. */
final class ProgressReporter implements LongConsumer, AutoCloseable {
  private static final double INITIAL_DELAY_SECONDS = 1.5;
  private static final double UPDATE_INTERVAL_SECONDS = 0.25;
  private static final String ERASE_LINE = "\r\033[K";

  private final TextOutput terminal;
  private final long stepCount;
  private final LongSupplier nanoClock;
  private final long startNanos;
  private double nextUpdateSeconds = INITIAL_DELAY_SECONDS;
  private boolean isLineVisible;

  ProgressReporter(TextOutput terminal, long stepCount, LongSupplier nanoClock) {
    this.terminal = terminal;
    this.stepCount = stepCount;
    this.nanoClock = nanoClock;
    this.startNanos = nanoClock.getAsLong();
  }

  @Override
  public void accept(long completedStepCount) {
    double elapsedSeconds = (nanoClock.getAsLong() - startNanos) / 1e9;
    if (elapsedSeconds >= nextUpdateSeconds) {
      long remainingSeconds =
          (long) Math.ceil(elapsedSeconds * (stepCount - completedStepCount) / completedStepCount);
      String remainingTime =
          remainingSeconds < 120 ? remainingSeconds + " s" : (remainingSeconds + 30) / 60 + " min";
      replaceLine(
          "hw5: " + 100 * completedStepCount / stepCount + "% done, " + remainingTime + " left");
      nextUpdateSeconds = elapsedSeconds + UPDATE_INTERVAL_SECONDS;
      isLineVisible = true;
    }
  }

  @Override
  public void close() {
    if (isLineVisible) {
      replaceLine("");
    }
  }

  private void replaceLine(String line) {
    terminal.printText(ERASE_LINE + line);
    terminal.flush();
  }
}
