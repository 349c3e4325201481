package hw5.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;

/**
 * A buffered UTF-8 output stream with {@code \n} line separators. Unlike {@code PrintWriter}, it
 * reports a failed write, as an {@link UncheckedIOException}. Unlike {@code BufferedOutputStream},
 * it is not thread-safe, which saves a lock for each table cell.
 */
public final class TextOutput extends OutputStream {
  private final OutputStream stream;
  private final byte[] buffer = new byte[1 << 16];
  private int position;

  public TextOutput(OutputStream stream) {
    this.stream = stream;
  }

  public void printText(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    write(bytes, 0, bytes.length);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    int copiedCount = 0;
    while (copiedCount < length) {
      flushIfFull();
      int chunkLength = Math.min(length - copiedCount, buffer.length - position);
      System.arraycopy(bytes, offset + copiedCount, buffer, position, chunkLength);
      position += chunkLength;
      copiedCount += chunkLength;
    }
  }

  /** Prints {@code value} as C's {@code printf("%*.*f", width, decimalPlaces, value)} does. */
  public void printNumber(double value, int width, int decimalPlaces) {
    if (buffer.length - position < NumberFormatter.MAX_LENGTH) {
      flush();
    }
    int start = position;
    position = NumberFormatter.writeFixed(value, decimalPlaces, buffer, start);
    int padding = width - (position - start);
    if (padding > 0) {
      System.arraycopy(buffer, start, buffer, start + padding, position - start);
      Arrays.fill(buffer, start, start + padding, (byte) ' ');
      position += padding;
    }
  }

  public void printLine(String text) {
    printText(text);
    write('\n');
  }

  @Override
  public void write(int byteValue) {
    flushIfFull();
    buffer[position++] = (byte) byteValue;
  }

  @Override
  public void flush() {
    int length = position;
    position = 0;
    try {
      stream.write(buffer, 0, length);
      stream.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  private void flushIfFull() {
    if (position == buffer.length) {
      flush();
    }
  }
}
