package hw5;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** Runs bash scripts against the built jar. */
final class Shell {
  private Shell() {}

  /**
   * Runs {@code script} in {@code directory}, in the C locale, with a timeout of two minutes. The
   * script can use {@code $JAVA}, {@code $JAR} and the function {@code hw5}, which runs the jar
   * with the JVM options in {@code $FLAGS}.
   */
  static CommandResult runScript(Path directory, String script)
      throws IOException, InterruptedException {
    Path stdoutFile = Files.createTempFile("hw5", ".out");
    Path stderrFile = Files.createTempFile("hw5", ".err");
    ProcessBuilder processBuilder =
        new ProcessBuilder(
                "bash", "-c", "hw5() { \"$JAVA\" $FLAGS -jar \"$JAR\" \"$@\"; }\n" + script)
            .directory(directory.toFile())
            .redirectOutput(stdoutFile.toFile())
            .redirectError(stderrFile.toFile());
    processBuilder
        .environment()
        .put("JAVA", Path.of(System.getProperty("java.home"), "bin", "java").toString());
    processBuilder
        .environment()
        .put("JAR", Path.of("target", "hw5.jar").toAbsolutePath().toString());
    processBuilder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    processBuilder.environment().put("FLAGS", "");
    processBuilder.environment().put("LC_ALL", "C");
    // The JVM prints a notice on standard error if any of these variables is set.
    processBuilder.environment().remove("JAVA_TOOL_OPTIONS");
    processBuilder.environment().remove("JDK_JAVA_OPTIONS");
    processBuilder.environment().remove("_JAVA_OPTIONS");
    Process process = processBuilder.start();
    try {
      process.getOutputStream().close();
      assertThat(process.waitFor(2, TimeUnit.MINUTES))
          .as("%s exits before the timeout", script)
          .isTrue();
      return new CommandResult(
          process.exitValue(), Files.readString(stdoutFile), Files.readString(stderrFile));
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
      Files.delete(stdoutFile);
      Files.delete(stderrFile);
    }
  }
}
