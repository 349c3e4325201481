package bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** Runs scripts with {@code sh -e}, and with the benchmark's own JDK as {@code JAVA_HOME}. */
record Shell(Path workingDirectory, Duration timeout) {
  /** A script failed or exceeded the timeout. */
  static final class ScriptException extends IOException {
    ScriptException(String script, String reason) {
      super(script.strip() + ": " + reason.strip());
    }
  }

  /**
   * Runs {@code script}, discards its standard output, and returns the elapsed time.
   *
   * @throws ScriptException if the script exceeds the timeout, exits with a status other than 0, or
   *     reports that it ran out of memory, for which hw5 uses the exit status of bad input
   */
  Duration runScript(String script) throws IOException, InterruptedException {
    Path stderrFile = workingDirectory.resolve("stderr.txt");
    ProcessBuilder processBuilder =
        new ProcessBuilder("sh", "-ec", script)
            .directory(workingDirectory.toFile())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(stderrFile.toFile());
    processBuilder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    processBuilder.environment().put("LC_NUMERIC", "C");
    long startNanos = System.nanoTime();
    Process process = processBuilder.start();
    if (!process.waitFor(timeout)) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly().waitFor();
      throw new ScriptException(script, "exceeded the timeout of " + timeout.toSeconds() + " s");
    }
    Duration elapsedTime = Duration.ofNanos(System.nanoTime() - startNanos);
    String stderr = Files.readString(stderrFile);
    if (process.exitValue() != 0) {
      throw new ScriptException(script, "unexpected exit status\n" + stderr);
    }
    if (stderr.contains("out of memory")) {
      throw new ScriptException(script, "ran out of memory");
    }
    return elapsedTime;
  }

  /** Runs {@code script} as {@link #runScript} does, and returns its standard output. */
  String captureOutput(String script) throws IOException, InterruptedException {
    runScript("exec > stdout.txt; " + script);
    return Files.readString(workingDirectory.resolve("stdout.txt"));
  }
}
