package hw5.report;

import hw5.io.NumberFormatter;
import hw5.io.TextSanitizer;
import hw5.worksheet.RecordedData;
import hw5.worksheet.SamplerConfig;
import hw5.worksheet.WorksheetSettings;
import java.util.Optional;
import java.util.StringJoiner;

/** Formats the hw5 command with which a student computes the log kernels of a handout. */
final class KernelCommandFormatter {
  private KernelCommandFormatter() {}

  /** Returns the command, with V for the edge length, unless {@code config} is the homework's. */
  static Optional<String> format(SamplerConfig config) {
    WorksheetSettings settings = WorksheetSettings.from(config);
    if (WorksheetSettings.HOMEWORK.matchesConfig(config)) {
      return Optional.empty();
    }
    StringJoiner command = new StringJoiner(" ", "hw5 ", "");
    if (!settings.data().equals(WorksheetSettings.HOMEWORK.data())) {
      switch (settings.data()) {
        case RecordedData.Counts(long siteCount, long differenceCount) ->
            command.add("--sites " + siteCount + " --differences " + differenceCount);
        case RecordedData.AmbiguousAlignment _ -> {
          command.add("--alignment FILE --taxa");
          config.kernel().likelihood().getSequencePair().taxa().stream()
              .map(TextSanitizer::quoteForShell)
              .forEach(command::add);
        }
      }
    }
    if (settings.priorRate() != WorksheetSettings.HOMEWORK.priorRate()) {
      command.add("--rate " + NumberFormatter.formatCompact(settings.priorRate()));
    }
    return Optional.of(command.add("V").toString());
  }
}
