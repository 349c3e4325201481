package hw5.cli.options;

import hw5.io.TextOutput;
import hw5.io.TextSanitizer;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The three standard streams. Results go to {@code out}, and diagnostics to {@code err}.
 *
 * @param belongsToProcess whether they are the streams of this process, and not a test's buffers
 */
public record StandardStreams(
    InputStream in, TextOutput out, TextOutput err, boolean belongsToProcess) {
  /** Returns whether {@code out} and {@code err} are one terminal, pipe or file. */
  @SuppressWarnings("SystemConsoleNull") // Since Java 25, it is null again without a terminal.
  public boolean hasOneDestination() {
    try {
      return belongsToProcess && Files.isSameFile(Path.of("/dev/stdout"), Path.of("/dev/stderr"));
    } catch (IOException _) {
      // Windows has no such files.
      return System.console() != null;
    }
  }

  /** Flushes {@code out}, then prints {@code message} on {@code err} as one line. */
  public void printMessage(String message) {
    out.flush();
    err.printLine("hw5: " + TextSanitizer.escapeControlCharacters(message));
    err.flush();
  }
}
