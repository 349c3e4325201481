package bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Measures workloads and prints their Markdown tables, one row at a time. A cell that depends on a
 * failed script reads {@code failed}.
 *
 * @param minRowDuration the minimum time for which the scripts of a row are repeated
 */
record Report(Shell shell, Duration minRowDuration) {
  /** Prints each workload's times, and its speed-up over its peer. */
  void printPeerTable(List<Workload> workloads) throws IOException, InterruptedException {
    printHeader(
        workloads,
        "| Work | Peer | Jar, ms | Launcher, ms | Peer / jar | Peer / launcher |",
        "| --- | --- | ---: | ---: | ---: | ---: |");
    for (Workload workload : workloads) {
      Workload peer = workload.reference().orElseThrow();
      ScriptPair scripts = ScriptPair.bindWorkload(Build.CURRENT, workload);
      ScriptPair peerScripts = ScriptPair.bindWorkload(Build.CURRENT, peer);
      Timings timings = measurePairs(List.of(scripts, peerScripts));
      printRow(
          workload.name(),
          peer.name(),
          formatMilliseconds(timings, scripts),
          formatRatios(timings, peerScripts, scripts));
    }
  }

  /** Prints each workload's times, and their ratios to those of its reference if it has one. */
  void printCostTable(List<Workload> workloads) throws IOException, InterruptedException {
    printHeader(
        workloads,
        "| Work | Jar, ms | Launcher, ms | Reference | Jar / reference | Launcher / reference |",
        "| --- | ---: | ---: | --- | ---: | ---: |");
    for (Workload workload : workloads) {
      ScriptPair scripts = ScriptPair.bindWorkload(Build.CURRENT, workload);
      if (workload.reference().isEmpty()) {
        printRow(
            workload.name(),
            formatMilliseconds(measurePairs(List.of(scripts)), scripts),
            "",
            "",
            "");
      } else {
        Workload reference = workload.reference().get();
        ScriptPair referenceScripts = ScriptPair.bindWorkload(Build.CURRENT, reference);
        Timings timings = measurePairs(List.of(scripts, referenceScripts));
        printRow(
            workload.name(),
            formatMilliseconds(timings, scripts),
            reference.name(),
            formatRatios(timings, scripts, referenceScripts));
      }
    }
  }

  /** Prints each workload's times in both builds, and their ratios. */
  void printBaselineTable(List<Workload> workloads) throws IOException, InterruptedException {
    printHeader(
        workloads,
        "| Work | Jar, ms | Launcher, ms | Baseline jar, ms | Baseline launcher, ms | Jar / baseline | Launcher / baseline |",
        "| --- | ---: | ---: | ---: | ---: | ---: | ---: |");
    for (Workload workload : workloads) {
      ScriptPair scripts = ScriptPair.bindWorkload(Build.CURRENT, workload);
      ScriptPair baselineScripts = ScriptPair.bindWorkload(Build.BASELINE, workload);
      Timings timings = measurePairs(List.of(scripts, baselineScripts));
      printRow(
          workload.name(),
          formatMilliseconds(timings, scripts),
          formatMilliseconds(timings, baselineScripts),
          formatRatios(timings, scripts, baselineScripts));
    }
  }

  /** Prints each sampler's time, effective sample size (ESS) and ESS per second. */
  void printSamplerTable(List<Sampler> samplers) throws IOException, InterruptedException {
    printHeader(
        samplers,
        "| Sampler, 1e6 steps | Seconds | ESS | ESS per second |",
        "| --- | ---: | ---: | ---: |");
    Timings timings =
        Timings.measureScripts(
            shell, samplers.stream().map(Sampler::script).toList(), minRowDuration);
    for (Sampler sampler : samplers) {
      Optional<Double> seconds = timings.computeMedianSeconds(sampler.script());
      Optional<Double> ess = seconds.isPresent() ? estimateEss(sampler) : Optional.empty();
      printRow(
          sampler.name(),
          formatCell("%.2f", seconds),
          formatCell("%.0f", ess),
          formatCell("%.0f", ess.map(value -> value / seconds.orElseThrow())));
    }
  }

  /** Prints the total size of the launcher's caches in each of {@code builds}. */
  void printCacheSizes(List<Build> builds) throws IOException {
    printHeader(builds, "| Build | Cache size, MB |", "| --- | ---: |");
    for (Build build : builds) {
      Path cacheDirectory = shell.workingDirectory().resolve(build.linkName, "caches");
      Optional<Double> megabytes = Optional.empty();
      if (Files.isDirectory(cacheDirectory)) {
        try (Stream<Path> files = Files.list(cacheDirectory)) {
          megabytes = Optional.of(files.mapToLong(file -> file.toFile().length()).sum() / 1e6);
        }
      }
      printRow(build.linkName, formatCell("%.1f", megabytes));
    }
  }

  private Optional<Double> estimateEss(Sampler sampler) throws IOException, InterruptedException {
    try {
      return Optional.of(
          Double.valueOf(shell.captureOutput("Rscript bench/ess.R " + sampler.logFileName())));
    } catch (Shell.ScriptException e) {
      System.err.println("Failed: " + e.getMessage());
      return Optional.empty();
    }
  }

  private Timings measurePairs(List<ScriptPair> pairs) throws IOException, InterruptedException {
    List<String> scripts = new ArrayList<>();
    pairs.forEach(pair -> scripts.addAll(List.of(pair.jarScript(), pair.launcherScript())));
    return Timings.measureScripts(shell, scripts, minRowDuration);
  }

  /** Returns two cells: the times through the jar and through the launcher. */
  private static String formatMilliseconds(Timings timings, ScriptPair scripts) {
    return joinCells(
        formatCell("%.0f", timings.computeMedianSeconds(scripts.jarScript()).map(s -> 1000 * s)),
        formatCell(
            "%.0f", timings.computeMedianSeconds(scripts.launcherScript()).map(s -> 1000 * s)));
  }

  /** Returns two cells: the ratios through the jar and through the launcher. */
  private static String formatRatios(
      Timings timings, ScriptPair numerator, ScriptPair denominator) {
    return joinCells(
        formatCell("%.2f", timings.computeRatio(numerator.jarScript(), denominator.jarScript())),
        formatCell(
            "%.2f",
            timings.computeRatio(numerator.launcherScript(), denominator.launcherScript())));
  }

  private static String formatCell(String format, Optional<Double> value) {
    return value.map(number -> String.format(Locale.ROOT, format, number)).orElse("failed");
  }

  private static String joinCells(String... cells) {
    return String.join(" | ", cells);
  }

  private static void printRow(String... cells) {
    System.out.println("| " + joinCells(cells) + " |");
  }

  /** Prints the header of a table, unless {@code rows} is empty. */
  private static void printHeader(List<?> rows, String headerLine, String delimiterLine) {
    if (!rows.isEmpty()) {
      System.out.println("\n" + headerLine + "\n" + delimiterLine);
    }
  }

  /**
   * A workload's script through the jar and through the launcher; equal if it does not call hw5.
   */
  private record ScriptPair(String jarScript, String launcherScript) {
    static ScriptPair bindWorkload(Build build, Workload workload) {
      return new ScriptPair(
          build.bindJar(workload.script()), build.bindLauncher(workload.script()));
    }
  }
}
