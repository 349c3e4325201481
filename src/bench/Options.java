package bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The command-line options of the benchmark.
 *
 * @param scriptDirectory the directory with the course's hw5.py and hw5.R
 * @param baselineDirectory the target directory of another build to compare with
 * @param rowPattern selects the rows whose name contains a match
 * @param minRowDuration the minimum time for which the commands of a row are repeated
 */
record Options(
    Path scriptDirectory,
    Optional<Path> baselineDirectory,
    Pattern rowPattern,
    Duration minRowDuration) {
  static final String USAGE =
      "Usage: java src/bench/Benchmark.java [--scripts DIRECTORY] [--baseline DIRECTORY] [--rows REGEX] [--seconds N]";

  /**
   * Parses {@code args}.
   *
   * @throws IllegalArgumentException if an option is unknown, or its value is missing or invalid
   */
  static Options parseArguments(String[] args) {
    requireBuild(Path.of("target"));
    Path scriptDirectory = Path.of(".");
    Optional<Path> baselineDirectory = Optional.empty();
    Pattern rowPattern = Pattern.compile("");
    Duration minRowDuration = Duration.ofSeconds(4);
    for (int i = 0; i < args.length; i += 2) {
      String option = args[i];
      if (i + 1 == args.length) {
        throw new IllegalArgumentException(option + " is unknown or lacks its value");
      }
      String value = args[i + 1];
      switch (option) {
        case "--scripts" -> scriptDirectory = Path.of(value);
        case "--baseline" -> baselineDirectory = Optional.of(requireBuild(Path.of(value)));
        case "--rows" -> rowPattern = Pattern.compile(value);
        case "--seconds" -> minRowDuration = parseSeconds(value);
        default -> throw new IllegalArgumentException("unknown option " + option);
      }
    }
    return new Options(scriptDirectory, baselineDirectory, rowPattern, minRowDuration);
  }

  boolean isRowSelected(String rowName) {
    return rowPattern.matcher(rowName).find();
  }

  private static Duration parseSeconds(String value) {
    if (!value.matches("\\d{1,4}")) {
      throw new IllegalArgumentException("--seconds must be an integer in [0, 9999], got " + value);
    }
    return Duration.ofSeconds(Integer.parseInt(value));
  }

  private static Path requireBuild(Path targetDirectory) {
    if (!Files.exists(targetDirectory.resolve("hw5.jar"))) {
      throw new IllegalArgumentException(
          targetDirectory.toAbsolutePath() + " has no hw5.jar; build it with mvn package");
    }
    return targetDirectory;
  }
}
