package hw5.io;

import java.io.IOException;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.Semaphore;

/**
 * A hidden file that is deleted when it is closed, or when the JVM is interrupted.
 *
 * <p>SIGINT runs shutdown hooks while other threads continue, and runs no finally blocks. The hook
 * therefore acquires a lock and never releases it: a thread that would create, rename or delete a
 * temporary file afterwards blocks until the JVM halts.
 */
final class TemporaryFile implements AutoCloseable {
  private static final Semaphore LOCK = new Semaphore(1);
  private static final Set<Path> OPEN_PATHS = new HashSet<>();

  static {
    try {
      Runtime.getRuntime().addShutdownHook(new Thread(TemporaryFile::deleteOpenFiles));
    } catch (IllegalStateException _) {
      // The shutdown has already begun.
      LOCK.acquireUninterruptibly();
    }
  }

  private interface FileOperation {
    void run() throws IOException;
  }

  private final Path path;

  /** Creates an empty file in the directory of {@code destination}. */
  TemporaryFile(Path destination) throws IOException {
    path =
        destination.resolveSibling(
            ".hw5-" + Long.toHexString(new SplittableRandom().nextLong()) + ".tmp");
    runWithLock(() -> OPEN_PATHS.add(Files.createFile(path)));
  }

  Path getPath() {
    return path;
  }

  void moveTo(Path destination, CopyOption... options) throws IOException {
    runWithLock(() -> Files.move(path, destination, options));
  }

  @Override
  public void close() throws IOException {
    runWithLock(() -> {
      OPEN_PATHS.remove(path);
      Files.deleteIfExists(path);
    });
  }

  private static void runWithLock(FileOperation operation) throws IOException {
    LOCK.acquireUninterruptibly();
    try {
      operation.run();
    } finally {
      LOCK.release();
    }
  }

  private static void deleteOpenFiles() {
    LOCK.acquireUninterruptibly();
    for (Path openPath : OPEN_PATHS) {
      try {
        Files.deleteIfExists(openPath);
      } catch (IOException _) {
        // The file remains, and is hidden. An interrupted run prints no message.
      }
    }
  }
}
