package hw5.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Path;

/**
 * Converts between paths and text. In the C locale, {@code Path.toString} and {@code Path.of} lose
 * non-ASCII characters, so these methods use a path's URI, which keeps them as UTF-8.
 */
public final class FileNames {
  private FileNames() {}

  /** Returns the absolute form of {@code path}, with {@code /} as its separator. */
  public static String decodePath(Path path) {
    URI uri = path.toUri();
    String text = uri.getPath().contains("\ufffd") ? uri.getRawPath() : uri.getPath();
    return text.endsWith("/") ? text.substring(0, text.length() - 1) : text;
  }

  /** Returns the last element of {@code path}. */
  public static String decodeFileName(Path path) {
    String text = decodePath(path);
    return text.substring(text.lastIndexOf('/') + 1);
  }

  /** Returns the absolute path of the file {@code fileName} in {@code directory}. */
  public static Path resolve(Path directory, String fileName) {
    return concatenate(directory, "/" + encodeForUri(fileName));
  }

  /** Returns the absolute form of {@code path}, with {@code extension} appended. */
  public static Path appendExtension(Path path, String extension) {
    return concatenate(path, encodeForUri(extension));
  }

  private static Path concatenate(Path path, String encodedSuffix) {
    return Path.of(URI.create(path.toUri().toString().replaceFirst("/$", "") + encodedSuffix));
  }

  private static String encodeForUri(String text) {
    return URLEncoder.encode(text, UTF_8).replace("+", "%20");
  }
}
