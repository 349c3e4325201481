package bench;

import java.util.Optional;

/**
 * One row of the benchmark.
 *
 * @param script a shell script in which {@code $HW5} stands for the jar or the launcher
 * @param reference the workload that this one is compared with
 */
record Workload(String name, String script, Optional<Workload> reference) {
  Workload(String name, String script) {
    this(name, script, Optional.empty());
  }

  Workload(String name, String script, Workload reference) {
    this(name, script, Optional.of(reference));
  }
}
