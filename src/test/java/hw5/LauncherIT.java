package hw5;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests the launcher script, {@code target/hw5}: path resolution, cache validation and JVM options.
 */
@EnabledOnOs(OS.LINUX)
class LauncherIT {
  /** The expected values are from the course's hw5.py. */
  private static final String EXPECTED_OUTPUT = "0.05000,-54.10377,-0.39483,-54.49860\n";

  private static final String PLAIN_ARGUMENTS = " --format csv --no-header 0.05";

  private static final Path CACHE_DIRECTORY = Path.of("target", "caches");

  /**
   * Copies the launcher and the jar to the working directory, and adds a corrupt cache with valid
   * modification times.
   */
  private static final String SETUP_SCRIPT =
      """
      cp -p "$JAR" "${JAR%.jar}" .; mkdir caches; echo corrupt > caches/plain.aot
      touch -r hw5.jar caches/plain.aot; touch -r "$JAVA" caches/java.stamp
      """;

  @TempDir Path directory;

  @ParameterizedTest
  @CsvSource({
    "0.05, EdgeLengthArguments",
    "walk, WalkCommand",
    "check x, CheckCommand",
    "posterior, PosteriorCommand",
    "sample --steps 1e4, SampleCommand",
    "plot --help, PlotCommand"
  })
  void runsEveryCommandFromItsCache(String arguments, String className) throws Exception {
    assumeCachesExist();
    String script = "_JAVA_OPTIONS=-Xlog:class+load:file=loaded \"${JAR%.jar}\" " + arguments;
    assertThat(Shell.runScript(directory, script + "; cat loaded").stdout())
        .contains("hw5.cli." + className + " source: shared objects file");
  }

  @Test
  void usesCacheAfterCopyThatPreservesModificationTimes() throws Exception {
    assumeCachesExist();
    String script =
        """
        mkdir caches; cp -p "$JAR" "${JAR%.jar}" .
        cp -p "${JAR%/*}"/caches/{plain.aot,java.stamp} caches
        _JAVA_OPTIONS=-Xlog:class+load:file=loaded ./hw5 0.05; cat loaded\
        """;
    assertThat(Shell.runScript(directory, script).stdout())
        .contains("hw5.Hw5 source: shared objects file");
  }

  @Test
  void limitsTotalCacheSize() throws Exception {
    assumeCachesExist();
    try (Stream<Path> files = Files.list(CACHE_DIRECTORY)) {
      assertThat(files.mapToLong(file -> file.toFile().length()).sum())
          .isLessThanOrEqualTo(78_000_000);
    }
  }

  @Test
  void resolvesSymbolicLinksWithoutCache() throws Exception {
    String script =
        """
        mkdir 'a b' bin; cp "$JAR" "${JAR%%.jar}" 'a b'
        ln -s '../a b/hw5' bin/relative; ln -s "$PWD/bin/relative" absolute
        ./absolute %s; cd bin; sh relative %<s\
        """
            .formatted(PLAIN_ARGUMENTS);
    assertThat(Shell.runScript(directory, script).requireSuccess())
        .isEqualTo(EXPECTED_OUTPUT + EXPECTED_OUTPUT);
  }

  @Test
  void ignoresCorruptCache() throws Exception {
    assertThat(
            Shell.runScript(directory, SETUP_SCRIPT + "./hw5" + PLAIN_ARGUMENTS).requireSuccess())
        .isEqualTo(EXPECTED_OUTPUT);
  }

  @Test
  void forwardsArgumentsAndExitStatus() throws Exception {
    Shell.runScript(directory, "\"${JAR%.jar}\" --alignment 'no such *' 0.05")
        .assertRejected("no such *: ");
  }

  @ParameterizedTest
  @CsvSource({
    "true, true",
    "touch -t 209901010000 hw5.jar, false",
    "touch -t 200001010000 hw5.jar, false",
    "touch -t 197001020000 caches/plain.aot, false",
    "mkdir copy; cp -r hw5* caches copy; cd copy; touch -t 209901010000 hw5.jar, false",
    "rm caches/plain.aot, false",
    "rm caches/java.stamp, false",
    "touch -r /bin/sh caches/java.stamp, false"
  })
  void skipsStaleOrForeignCache(String modificationScript, boolean expectsCache) throws Exception {
    CommandResult result =
        Shell.runScript(
            directory, SETUP_SCRIPT + modificationScript + "; sh -x hw5" + PLAIN_ARGUMENTS);
    assertThat(result.stdout()).isEqualTo(EXPECTED_OUTPUT);
    assertThat(result.stderr().contains("-XX:AOTCache=")).isEqualTo(expectsCache);
    assertThat(result.stderr()).contains("-Xlog:disable", "-XX:-AOTAdapterCaching");
  }

  /** Package managers preserve modification times, so a new JDK can be older than the caches. */
  @ParameterizedTest
  @CsvSource({"202001010000, true", "201001010000, false", "202101010000, false"})
  void skipsCacheAfterJdkIsReplacedInPlace(String javaTimestamp, boolean expectsCache)
      throws Exception {
    String script =
        """
        mkdir -p jdk/bin; printf '#!/bin/sh\\necho "$@"\\n' > jdk/bin/java; chmod +x jdk/bin/java
        touch -t 202001010000 caches/java.stamp; touch -t %s jdk/bin/java
        JAVA_HOME=$PWD/jdk ./hw5 0.05\
        """
            .formatted(javaTimestamp);
    String javaArguments = Shell.runScript(directory, SETUP_SCRIPT + script).requireSuccess();
    assertThat(javaArguments.contains("-XX:AOTCache=")).isEqualTo(expectsCache);
  }

  /** A JVM that rejects the cache would load even java.lang.Object from the runtime image. */
  @ParameterizedTest
  @CsvSource({
    "-Xmx256m, true",
    "-Xms64m -Xmx29g -Xss2m -Dfile.encoding=UTF-8, true",
    "-XX:+UseSerialGC, true",
    "-XX:+UseParallelGC, true",
    "-XX:+UseG1GC, true",
    "-Xmx32g, false",
    "-Xmx40g, false",
    "-Xmx40960m, false",
    "-Xmx2g -XX:+UseZGC, false",
    "-XX:MaxRAM=200g, false",
    "-XX:-UseCompressedOops, false"
  })
  void usesDefaultArchiveIfJvmOptionsAreIncompatibleWithCache(
      String jvmOptions, boolean expectsCache) throws Exception {
    assumeCachesExist();
    String script =
        "JAVA_TOOL_OPTIONS='%s' _JAVA_OPTIONS=-Xlog:class+load:file=loaded \"${JAR%%.jar}\" 0.05; cat loaded"
            .formatted(jvmOptions);
    String classLoadLog = Shell.runScript(directory, script).stdout();
    assertThat(classLoadLog).contains("java.lang.Object source: shared objects file");
    assertThat(classLoadLog.contains("hw5.Hw5 source: shared objects file"))
        .isEqualTo(expectsCache);
  }

  @ParameterizedTest
  @CsvSource({
    "rm hw5.jar; ./hw5, cannot read ./hw5.jar",
    "JAVA_HOME=/no/jdk ./hw5, cannot run /no/jdk/bin/java; set JAVA_HOME",
    "JAVA_HOME= PATH=/no/bin ./hw5, java is not on PATH"
  })
  void reportsMissingJarOrJava(String command, String expectedMessage) throws Exception {
    Shell.runScript(directory, SETUP_SCRIPT + command + " 0.05").assertRejected(expectedMessage);
  }

  @ParameterizedTest
  @ValueSource(strings = {"JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"})
  void checksWithCollectorFromEnvironment(String variableName) throws Exception {
    String script = "hw5 walk --seed 1 | " + variableName + "=-XX:+UseG1GC \"${JAR%.jar}\" check -";

    assertThat(Shell.runScript(directory, script).stdout()).startsWith("-: correct");
  }

  @Test
  void writesJvmStartupErrorToStandardError() throws Exception {
    CommandResult result =
        Shell.runScript(
            directory, "ulimit -v 2000000; JAVA_TOOL_OPTIONS=-Xmx4g \"${JAR%.jar}\" 0.05");
    assertThat(result.stdout()).isEmpty();
    assertThat(result.stderr()).contains("Error occurred during initialization of VM");
    assertThat(result.exitStatus()).isNotZero();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "JAVA_TOOL_OPTIONS=-XX:+UseParallelGC",
        "JAVA_TOOL_OPTIONS=-XX:+UseZGC",
        "JAVA_TOOL_OPTIONS=-Xmx16m",
        "JAVA_TOOL_OPTIONS=-Xshare:off",
        "JAVA_TOOL_OPTIONS=-XX:AOTMode=off",
        "JAVA_TOOL_OPTIONS=-XX:SharedArchiveFile=none.jsa",
        "JDK_JAVA_OPTIONS=-Xshare:auto",
        "_JAVA_OPTIONS=-Xshare:off"
      })
  void runsWithUserJvmOptions(String environmentAssignment) throws Exception {
    assertThat(
            Shell.runScript(directory, environmentAssignment + " \"${JAR%.jar}\"" + PLAIN_ARGUMENTS)
                .stdout())
        .isEqualTo(EXPECTED_OUTPUT);
  }

  @ParameterizedTest
  @CsvSource({
    "0.05, true, true",
    "-, false, true",
    "--alignment x 0.05, false, true",
    "walk --steps=1, true, true",
    "walk --explain, true, true",
    "walk --format html, true, true",
    "walk --steps 1 --explain, false, true",
    "walk --format=html --steps=1, false, true",
    "sample --help, false, true",
    "check plot, true, false",
    "--rate 10 check x, true, false"
  })
  void selectsJvmOptionsByCommand(
      String arguments, boolean expectsC1Only, boolean expectsFixedAddress) throws Exception {
    String script = "_JAVA_OPTIONS=-XX:+PrintCommandLineFlags \"${JAR%.jar}\" " + arguments;
    String flags = Shell.runScript(directory, script).stderr();
    assertThat(flags.contains("TieredStopAtLevel=1")).isEqualTo(expectsC1Only);
    assertThat(flags.contains("ArchiveRelocationMode=0")).isEqualTo(expectsFixedAddress);
  }

  /** The build tolerates a failure to create the caches, except in CI. */
  private static void assumeCachesExist() {
    Assumptions.assumeTrue(
        Files.exists(CACHE_DIRECTORY.resolve("plain.aot")) || System.getenv("CI") != null);
  }
}
