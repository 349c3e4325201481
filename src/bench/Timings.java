package bench;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The elapsed times of scripts that ran interleaved, so that background load affected them alike.
 */
final class Timings {
  private static final int MIN_ROUND_COUNT = 3;

  /** A script that takes longer than this runs only once, to bound the total time. */
  private static final Duration MAX_REPEATED_DURATION = Duration.ofSeconds(6);

  private final Map<String, List<Duration>> durationsByScript;

  private Timings(Map<String, List<Duration>> durationsByScript) {
    this.durationsByScript = durationsByScript;
  }

  /**
   * Runs each distinct script once in each round, for at least three rounds and until the repeated
   * scripts have taken {@code minDuration} together. A script that fails is reported on standard
   * error, and has no timing.
   */
  static Timings measureScripts(Shell shell, List<String> scripts, Duration minDuration)
      throws IOException, InterruptedException {
    Map<String, List<Duration>> durationsByScript = new LinkedHashMap<>();
    scripts.forEach(script -> durationsByScript.put(script, new ArrayList<>()));
    List<String> repeatedScripts = new ArrayList<>(durationsByScript.keySet());
    Duration totalDuration = Duration.ZERO;
    for (int roundCount = 0;
        !repeatedScripts.isEmpty()
            && (roundCount < MIN_ROUND_COUNT || totalDuration.compareTo(minDuration) < 0);
        roundCount++) {
      for (String script : List.copyOf(repeatedScripts)) {
        try {
          Duration duration = shell.runScript(script);
          durationsByScript.get(script).add(duration);
          if (duration.compareTo(MAX_REPEATED_DURATION) > 0) {
            repeatedScripts.remove(script);
          } else {
            totalDuration = totalDuration.plus(duration);
          }
        } catch (Shell.ScriptException e) {
          System.err.println("Failed: " + e.getMessage());
          durationsByScript.get(script).clear();
          repeatedScripts.remove(script);
        }
      }
    }
    return new Timings(durationsByScript);
  }

  /** Returns the median time of {@code script} in seconds, or empty if it failed. */
  Optional<Double> computeMedianSeconds(String script) {
    List<Duration> durations = durationsByScript.get(script).stream().sorted().toList();
    if (durations.isEmpty()) {
      return Optional.empty();
    }
    Duration lowerMedian = durations.get((durations.size() - 1) / 2);
    Duration upperMedian = durations.get(durations.size() / 2);
    return Optional.of(lowerMedian.plus(upperMedian).toNanos() / 2e9);
  }

  /** Returns the ratio of the median times of two scripts, or empty if either failed. */
  Optional<Double> computeRatio(String numeratorScript, String denominatorScript) {
    return computeMedianSeconds(numeratorScript)
        .flatMap(numerator ->
            computeMedianSeconds(denominatorScript).map(denominator -> numerator / denominator));
  }
}
