package hw5.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hw5.io.TextOutput;
import hw5.mcmc.Chain;
import hw5.mcmc.ChainSchedule;
import hw5.mcmc.Metropolis;
import hw5.mcmc.SlidingWindow;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ProgressReporterTest {
  private static final String ERASE_LINE = "\r\033[K";

  @Test
  void printsPercentageAndRemainingTimeAfterInitialDelay() {
    ByteArrayOutputStream terminal = new ByteArrayOutputStream();
    PrimitiveIterator.OfLong clockReadings =
        DoubleStream.of(7, 8, 10, 10.1, 407)
            .mapToLong(seconds -> (long) (seconds * 1e9))
            .iterator();
    try (ProgressReporter progress =
        new ProgressReporter(new TextOutput(terminal), 1000, clockReadings::nextLong)) {
      IntStream.of(100, 250, 260, 500).forEach(progress::accept);
    }
    assertThat(terminal.toString(UTF_8))
        .isEqualTo(
            ERASE_LINE
                + "hw5: 25% done, 9 s left"
                + ERASE_LINE
                + "hw5: 50% done, 7 min left"
                + ERASE_LINE);
  }

  @Test
  void printsNothingForShortRun() {
    ByteArrayOutputStream terminal = new ByteArrayOutputStream();
    try (ProgressReporter progress =
        new ProgressReporter(new TextOutput(terminal), 1000, () -> 0)) {
      progress.accept(1000);
    }
    assertThat(terminal.size()).isZero();
  }

  @Test
  void receivesStepCountsFromSamplerPeriodically() {
    List<Long> reportedStepCounts = new ArrayList<>();
    Chain.runSampler(
        new Metropolis(v -> -v, new SlidingWindow(1)),
        1,
        new ChainSchedule(200_000, 110_000, 0),
        1,
        reportedStepCounts::add);
    assertThat(reportedStepCounts).containsExactly(65_536L, 2 * 65_536L, 3 * 65_536L);
  }
}
