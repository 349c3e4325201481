package hw5.cli.options;

import hw5.io.TextOutput;
import hw5.io.TextSanitizer;
import java.io.InputStream;

/** The three standard streams. Results go to {@code out}, and diagnostics to {@code err}. */
public record StandardStreams(InputStream in, TextOutput out, TextOutput err) {
  /** Flushes {@code out}, then prints {@code message} on {@code err} as one line. */
  public void printMessage(String message) {
    out.flush();
    err.printLine("hw5: " + TextSanitizer.escapeControlCharacters(message));
    err.flush();
  }
}
