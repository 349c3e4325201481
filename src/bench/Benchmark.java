package bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Times whole processes of hw5, and prints the results as Markdown tables. Run {@code java
 * src/bench/Benchmark.java} from the project's root, after a build; speed.md describes the options.
 */
final class Benchmark {
  /** Long enough for the slowest peer, a shell loop that starts Java 60 times. */
  private static final Duration PEER_TIMEOUT = Duration.ofSeconds(60);

  /** Bounds the time that a baseline can spend on inputs that it handles badly. */
  private static final Duration BASELINE_TIMEOUT = Duration.ofSeconds(15);

  private Benchmark() {}

  static void main(String[] args) throws IOException, InterruptedException {
    Options options;
    try {
      options = Options.parseArguments(args);
    } catch (IllegalArgumentException e) {
      System.err.println(e.getMessage() + "\n" + Options.USAGE);
      System.exit(2);
      return;
    }
    Path workingDirectory = Files.createTempDirectory("hw5-bench");
    try {
      InputFiles.createFiles(workingDirectory, options);
      printTables(workingDirectory, options);
    } finally {
      deleteRecursively(workingDirectory);
    }
  }

  private static void printTables(Path workingDirectory, Options options)
      throws IOException, InterruptedException {
    boolean hasBaseline = options.baselineDirectory().isPresent();
    Shell shell = new Shell(workingDirectory, hasBaseline ? BASELINE_TIMEOUT : PEER_TIMEOUT);
    Report report = new Report(shell, options.minRowDuration());
    List<Workload> peerWorkloads = selectWorkloads(Workloads.PEER_WORKLOADS, options);
    List<Workload> costWorkloads = selectWorkloads(Workloads.COST_WORKLOADS, options);
    if (hasBaseline) {
      // Workloads that differ only in their peer would repeat a row.
      report.printBaselineTable(
          Stream.concat(peerWorkloads.stream(), costWorkloads.stream())
              .map(workload -> new Workload(workload.name(), workload.script()))
              .distinct()
              .toList());
    } else {
      report.printPeerTable(peerWorkloads);
      if (options.isRowSelected("effective sample size")) {
        report.printSamplerTable(Workloads.SAMPLERS);
      }
      report.printCostTable(costWorkloads);
    }
    if (options.isRowSelected("cache size")) {
      report.printCacheSizes(hasBaseline ? List.of(Build.values()) : List.of(Build.CURRENT));
    }
  }

  private static List<Workload> selectWorkloads(List<Workload> workloads, Options options) {
    return workloads.stream().filter(workload -> options.isRowSelected(workload.name())).toList();
  }

  /** Deletes {@code directory} without following its symbolic links. */
  private static void deleteRecursively(Path directory) throws IOException {
    try (Stream<Path> files = Files.walk(directory)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }
}
