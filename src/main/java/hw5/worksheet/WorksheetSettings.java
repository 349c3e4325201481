package hw5.worksheet;

import hw5.io.NumberFormatter;
import hw5.model.ExponentialPrior;
import hw5.model.SequencePair;
import java.util.ArrayList;
import java.util.List;

/** A sampler config in the form that a worksheet file records it. */
public record WorksheetSettings(
    RecordedData data, double priorRate, double start, double windowWidth) {
  /** The header of the TSV and CSV column that holds the settings. */
  public static final String HEADER = "settings";

  public static final WorksheetSettings HOMEWORK =
      new WorksheetSettings(
          RecordedData.from(SequencePair.HOMEWORK),
          ExponentialPrior.HOMEWORK_RATE,
          SamplerConfig.HOMEWORK_START,
          SamplerConfig.HOMEWORK_WINDOW_WIDTH);

  public static WorksheetSettings from(SamplerConfig config) {
    return new WorksheetSettings(
        RecordedData.from(config.kernel().likelihood().getSequencePair()),
        config.kernel().prior().getRate(),
        config.start(),
        config.window().width());
  }

  /** Returns whether {@code config} agrees with these settings. */
  public boolean matchesConfig(SamplerConfig config) {
    return data.matchesPair(config.kernel().likelihood().getSequencePair())
        && priorRate == config.kernel().prior().getRate()
        && start == config.start()
        && windowWidth == config.window().width();
  }

  /** Returns whether these settings have each value of {@code other} that is not the homework's. */
  public boolean includes(WorksheetSettings other) {
    return other.formatEntries().stream()
        .allMatch(
            entry -> formatEntries().contains(entry) || HOMEWORK.formatEntries().contains(entry));
  }

  /** Formats all settings, in the syntax of a settings cell. */
  public String formatSettings() {
    return String.join(" ", formatEntries());
  }

  /**
   * Formats the settings that differ from {@code baseline}, such as {@code sites=900 differences=80
   * rate=10}. The result is empty if none do.
   */
  public String formatDifferences(WorksheetSettings baseline) {
    List<String> entries = new ArrayList<>(formatEntries());
    entries.removeAll(baseline.formatEntries());
    return String.join(" ", entries);
  }

  private List<String> formatEntries() {
    return List.of(
        data.formatEntries(),
        "rate=" + NumberFormatter.formatCompact(priorRate),
        "start=" + NumberFormatter.formatCompact(start),
        "window=" + NumberFormatter.formatCompact(windowWidth));
  }
}
