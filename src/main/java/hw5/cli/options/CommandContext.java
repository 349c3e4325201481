package hw5.cli.options;

import hw5.report.OutputFormat;
import java.util.List;

/** The state that every command uses: streams, files, model options and output options. */
public record CommandContext(
    StandardStreams streams, FileRegistry files, ModelOptions model, OutputOptions output) {
  /**
   * Creates a context whose {@code --format} option accepts {@code supportedFormats}, of which the
   * first is the default.
   */
  public static CommandContext of(StandardStreams streams, List<OutputFormat> supportedFormats) {
    FileRegistry files = new FileRegistry(streams.in());
    return new CommandContext(
        streams, files, new ModelOptions(files), new OutputOptions(supportedFormats));
  }
}
