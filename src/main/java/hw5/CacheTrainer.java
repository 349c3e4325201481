package hw5;

/**
 * The entry point of the training runs in {@code src/main/sh/make-caches}. An ahead-of-time cache
 * records one JVM, so subcommands that share a cache must run in the same process.
 */
final class CacheTrainer {
  private CacheTrainer() {}

  /** Runs each of {@code commandLines}, split at spaces, and ignores its exit status. */
  static void main(String[] commandLines) {
    for (String commandLine : commandLines) {
      Hw5.executeWithStandardStreams(commandLine.split(" ", -1));
    }
    // System.exit loads logging classes, which every real call needs.
    System.exit(0);
  }
}
