package hw5.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The complete content of an input file or pipe. */
public final class InputFile {
  private static final int BYTES_PER_MEGABYTE = 1_000_000;
  private static final int SIGNATURE_LENGTH = 8;

  /** Enough for a first line that holds a path. */
  private static final int START_BYTE_COUNT = 8192;

  /** Descriptions of unsupported file types, keyed by a regex for their leading bytes. */
  private static final Map<String, String> FILE_TYPES_BY_SIGNATURE =
      Map.of(
          "PK\3\4", "a ZIP archive",
          "\037\u008b", "a gzip file",
          "%PDF", "a PDF",
          "\u00ff\u00d8\u00ff", "a JPEG image",
          "\u0089PNG", "a PNG image",
          "(?s)....ftyp", "a HEIC image or a video",
          "\u00d0\u00cf\021\u00e0", "an old Office file (.xls, .doc) or a password-protected one",
          "\\{\\\\rtf", "rich text (RTF)");

  private final byte[] bytes;

  /** Null unless the content comes from a regular file. */
  private final @Nullable Path path;

  private InputFile(byte[] bytes, @Nullable Path path) {
    this.bytes = bytes;
    this.path = path;
  }

  /**
   * Converts {@code name} to a path.
   *
   * @throws BadInputException if the file system or the locale cannot represent {@code name}
   */
  public static Path parsePath(String name) {
    try {
      return Path.of(name);
    } catch (InvalidPathException _) {
      throw new BadInputException(
          TextSanitizer.quote(name)
              + " is not a valid file name on this system; rename the file, or use a UTF-8 locale");
    }
  }

  /**
   * Reads the file, named pipe or device at {@code path}.
   *
   * @throws BadInputException if it is a directory, unreadable, or larger than {@code maxMegabytes}
   */
  public static InputFile read(Path path, int maxMegabytes) {
    if (Files.isDirectory(path)) {
      throw new BadInputException("is a directory; specify a file");
    }
    try {
      if (Files.isRegularFile(path)) {
        requireSizeWithinLimit(Files.size(path), maxMegabytes);
        return new InputFile(Files.readAllBytes(path), path);
      }
      try (InputStream stream = Files.newInputStream(path)) {
        return read(stream, maxMegabytes);
      }
    } catch (IOException e) {
      throw BadInputException.fromReadFailure(e);
    }
  }

  /**
   * Reads {@code in} to its end, and leaves it open.
   *
   * @throws BadInputException if it is unreadable or longer than {@code maxMegabytes}
   */
  public static InputFile read(InputStream in, int maxMegabytes) {
    try {
      byte[] bytes = in.readNBytes(maxMegabytes * BYTES_PER_MEGABYTE + 1);
      requireSizeWithinLimit(bytes.length, maxMegabytes);
      return new InputFile(bytes, null);
    } catch (IOException e) {
      throw BadInputException.fromReadFailure(e);
    }
  }

  /**
   * Returns the first kilobytes of the regular file at {@code path}, decoded as UTF-8.
   *
   * @throws BadInputException if it is unreadable
   */
  public static String readStart(Path path) {
    try (InputStream stream = Files.newInputStream(path)) {
      return new String(stream.readNBytes(START_BYTE_COUNT), UTF_8);
    } catch (IOException e) {
      throw BadInputException.fromReadFailure(e);
    }
  }

  /**
   * Opens the content as a ZIP archive. {@code ZipFile} requires a file name, so a temporary copy
   * is used for a pipe, and for a path that the locale cannot decode (it contains U+FFFD).
   */
  public ZipFile openZip() throws IOException {
    if (path != null && !path.toString().contains("\ufffd")) {
      return new ZipFile(path.toFile(), ISO_8859_1);
    }
    Path temporaryFile = Files.write(Files.createTempFile("hw5", ".zip"), bytes);
    return new ZipFile(temporaryFile.toFile(), ZipFile.OPEN_READ | ZipFile.OPEN_DELETE, ISO_8859_1);
  }

  /** Returns whether the content is empty, or is text that has only white space. */
  public boolean isBlank() {
    return decodeBytes().isBlank();
  }

  public boolean isZip() {
    return getSignature().startsWith("PK\3\4");
  }

  /**
   * Decodes the content as UTF-8, or as UTF-16 if it starts with that byte order mark.
   *
   * @param hint appended to the error message for a binary file; names the expected format
   * @throws BadInputException if the content is binary or blank
   */
  public String decodeText(String hint) {
    for (Map.Entry<String, String> fileType : FILE_TYPES_BY_SIGNATURE.entrySet()) {
      if (Pattern.compile(fileType.getKey()).matcher(getSignature()).lookingAt()) {
        throw new BadInputException("is " + fileType.getValue() + "; " + hint);
      }
    }
    String text = decodeBytes();
    if (text.indexOf('\0') >= 0) {
      throw new BadInputException("is a binary file, not plain text; " + hint);
    }
    if (text.isBlank()) {
      throw new BadInputException("is empty; check that it was saved");
    }
    return text;
  }

  private String decodeBytes() {
    boolean isUtf16 =
        getSignature().startsWith("\u00ff\u00fe") || getSignature().startsWith("\u00fe\u00ff");
    int offset = getSignature().startsWith("\u00ef\u00bb\u00bf") ? 3 : 0;
    return new String(bytes, offset, bytes.length - offset, isUtf16 ? UTF_16 : UTF_8);
  }

  /** Returns the leading bytes, one character for each. */
  private String getSignature() {
    return new String(bytes, 0, Math.min(bytes.length, SIGNATURE_LENGTH), ISO_8859_1);
  }

  private static void requireSizeWithinLimit(long byteCount, int maxMegabytes) {
    if (byteCount > (long) maxMegabytes * BYTES_PER_MEGABYTE) {
      throw new BadInputException(
          "is larger than the limit of "
              + maxMegabytes
              + " MB; remove the data that you do not need");
    }
  }
}
