package hw5.io;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Arrays;
import java.util.Optional;

/**
 * An output file that is written atomically: the content goes to a hidden temporary file in the
 * same directory, which is then renamed.
 */
public final class OutputFile {
  /** A callback that writes the content of the file. */
  public interface Content {
    void writeTo(TextOutput out) throws IOException;
  }

  private final Path path;

  /** Whether the path is a pipe or device, which is written directly and never replaced. */
  private final boolean isSpecialFile;

  private final boolean existedInitially;

  public OutputFile(Path path) {
    this.path = path;
    this.isSpecialFile = Files.exists(path) && !Files.isRegularFile(path);
    this.existedInitially = Files.exists(path, LinkOption.NOFOLLOW_LINKS);
  }

  /** Returns whether writing would replace an existing regular file or symbolic link. */
  public boolean isExistingFile() {
    return existedInitially && !isSpecialFile;
  }

  /** Returns whether this is a regular file that consists of {@code content}. */
  public boolean hasContent(byte[] content) {
    try {
      return Files.isRegularFile(path)
          && Files.size(path) == content.length
          && Arrays.equals(Files.readAllBytes(path), content);
    } catch (IOException e) {
      throw BadInputException.fromReadFailure(e).withLocation(path.toString());
    }
  }

  /**
   * Returns a value that is equal for all paths to one file, existing or not. Links are followed. A
   * pipe or device has none, because writing to it replaces nothing.
   */
  public static Optional<Object> findIdentity(Path path) {
    try {
      if (!Files.exists(path)) {
        return Optional.of(resolveDestination(path));
      }
      BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
      if (!attributes.isRegularFile()) {
        return Optional.empty();
      }
      // The file key identifies hard links too, but not every file system has one.
      return Optional.of(attributes.fileKey() == null ? path.toRealPath() : attributes.fileKey());
    } catch (IOException _) {
      return Optional.empty();
    }
  }

  /** Returns whether {@code path}, which need not exist, is {@code directory} or below it. */
  public static boolean isInside(Path path, Path directory) {
    Path existingAncestor = path.toAbsolutePath().normalize();
    while (!Files.exists(existingAncestor) && existingAncestor.getParent() != null) {
      existingAncestor = existingAncestor.getParent();
    }
    try {
      return existingAncestor.toRealPath().startsWith(directory.toRealPath());
    } catch (IOException e) {
      throw BadInputException.fromReadFailure(e).withLocation(path.toString());
    }
  }

  /**
   * Creates {@code directory} and its missing ancestors.
   *
   * @throws BadInputException if that fails
   */
  public static void createDirectories(Path directory) {
    try {
      Files.createDirectories(directory);
    } catch (IOException e) {
      throw new BadInputException(
          "%s: cannot be created as a directory (%s); specify another directory"
              .formatted(directory, BadInputException.describeFailure(e)));
    }
  }

  /**
   * Verifies that the path, if it exists, is a writable file.
   *
   * @throws BadInputException if it is a directory or read-only
   */
  public void requireWritable() {
    if (Files.isDirectory(path)) {
      throw createError("is a directory; specify a file");
    }
    if (Files.exists(path) && !Files.isWritable(path)) {
      throw createError("is read-only; specify another file");
    }
  }

  /**
   * Verifies that a file can be created beside this one, without modifying it.
   *
   * @throws BadInputException if its directory does not exist or is not writable
   */
  public void requireWritableDirectory() {
    try {
      if (!isSpecialFile) {
        new TemporaryFile(resolveDestination(path)).close();
      }
    } catch (IOException e) {
      throw createWriteError(e);
    }
  }

  /**
   * Writes {@code content} to the file.
   *
   * @throws BadInputException if the write fails; an existing regular file is then unchanged
   */
  public void writeContent(Content content) {
    try {
      if (isSpecialFile) {
        try (OutputStream stream = Files.newOutputStream(path, WRITE)) {
          writeAndFlush(content, stream);
        }
      } else {
        writeAtomically(resolveDestination(path), content);
      }
    } catch (IOException | UncheckedIOException e) {
      throw createWriteError(e);
    }
  }

  /** Creates an exception with {@code message}, prefixed with the path. */
  public BadInputException createError(String message) {
    return new BadInputException(message).withLocation(path.toString());
  }

  private void writeAtomically(Path destination, Content content) throws IOException {
    try (TemporaryFile temporaryFile = new TemporaryFile(destination)) {
      Path temporaryPath = temporaryFile.getPath();
      try (FileChannel channel = FileChannel.open(temporaryPath, WRITE)) {
        if (Files.exists(destination)
            && Files.getFileAttributeView(temporaryPath, PosixFileAttributeView.class) != null) {
          Files.setPosixFilePermissions(temporaryPath, Files.getPosixFilePermissions(destination));
        }
        writeAndFlush(content, Channels.newOutputStream(channel));
        channel.force(false);
      }
      if (existedInitially) {
        temporaryFile.moveTo(destination, ATOMIC_MOVE);
      } else {
        // Without ATOMIC_MOVE, this fails if another process has created the file in the meantime.
        temporaryFile.moveTo(destination);
      }
    }
  }

  private static void writeAndFlush(Content content, OutputStream stream) throws IOException {
    TextOutput out = new TextOutput(stream);
    content.writeTo(out);
    out.flush();
  }

  /** Returns the real path of {@code path}, which need not exist, with symbolic links resolved. */
  private static Path resolveDestination(Path path) throws IOException {
    Path directory = path.toAbsolutePath().getParent();
    return directory == null || Files.exists(path)
        ? path.toRealPath()
        : directory.toRealPath().resolve(path.getFileName());
  }

  private BadInputException createWriteError(Exception exception) {
    return createError(
        "cannot be written ("
            + BadInputException.describeFailure(exception)
            + "); check its directory, or specify another file");
  }
}
