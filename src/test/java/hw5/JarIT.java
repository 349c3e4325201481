package hw5;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests behaviour that requires a separate process: pipes, devices, heap limits and class loading.
 */
@EnabledOnOs(OS.LINUX)
class JarIT {
  @TempDir Path directory;

  @Test
  void printsDecimalPointsInGermanLocale() throws Exception {
    CommandResult result =
        Shell.runScript(directory, "FLAGS='-Duser.language=de -Duser.country=DE' hw5 0,05");
    assertThat(result.requireSuccess()).endsWith("log(posterior kernel) =    -54.49860\n");
  }

  @Test
  void exitsSilentlyOnBrokenPipe() throws Exception {
    CommandResult result =
        Shell.runScript(
            directory, "yes 0.05 2>/dev/null | hw5 - | head -n 1; echo ${PIPESTATUS[1]}");
    assertThat(result.requireSuccess()).isEqualTo("v                     =      0.05000\n141\n");
  }

  @Test
  void reportsFullDisk() throws Exception {
    Shell.runScript(directory, "hw5 0.05 > /dev/full")
        .assertRejected("cannot write", "No space left");
  }

  @Test
  void streamsInConstantMemory() throws Exception {
    CommandResult result =
        Shell.runScript(directory, "seq 2000000 | FLAGS=-Xmx16m hw5 --format tsv - | wc -l");
    assertThat(result.requireSuccess()).isEqualTo("2000001\n");
  }

  @Test
  void runsLongChainInSmallHeap() throws Exception {
    CommandResult result =
        Shell.runScript(directory, "FLAGS=-Xmx48m hw5 sample --steps 2e7 --seed 1 --log chain.log");
    assertThat(result.requireSuccess()).contains("every 200");
  }

  @Test
  void preservesExistingFileAfterFailedWrite() throws Exception {
    Files.writeString(directory.resolve("chain.log"), "old");
    Shell.runScript(directory, "ulimit -f 100; hw5 sample --seed 1 --log chain.log --force")
        .assertRejected("chain.log: cannot be written");
    assertThat(directory.toFile().list()).containsExactly("chain.log");
    assertThat(directory.resolve("chain.log")).hasContent("old");
  }

  @Test
  void preservesExistingFileAfterInterruptedWrite() throws Exception {
    Files.writeString(directory.resolve("chain.log"), "old");
    String script =
        """
        "$JAVA" -jar "$JAR" sample --seed 1 --steps 3e6 --every 1 --log chain.log --force &
        until find . -name '.hw5-*' -size +0 2>/dev/null | grep -q .; do sleep 0.01; done
        kill $!; wait $!\
        """;
    assertThat(Shell.runScript(directory, script).exitStatus()).isEqualTo(143);
    assertThat(directory.toFile().list()).containsExactly("chain.log");
    assertThat(directory.resolve("chain.log")).hasContent("old");
  }

  @Test
  void readsStandardInputForDashArgument() throws Exception {
    assertThat(Shell.runScript(directory, "hw5 walk --seed 1 | hw5 check -").requireSuccess())
        .contains(": correct");
    assertThat(Shell.runScript(directory, "hw5 walk --seed 1 | hw5 check --deviates - -").stderr())
        .contains("read only once");
  }

  @Test
  void readsAndWritesPipes() throws Exception {
    String script =
        "hw5 sample --seed 1 --alignment <(echo a AC; echo b AA) --log >(grep -c . > count) > /dev/null 2>&1; wait $!; cat count";
    assertThat(Shell.runScript(directory, script).requireSuccess()).isEqualTo("100006\n");
  }

  @Test
  void loadsNoAwtClassesWithoutImageOutput() throws Exception {
    String script =
        "FLAGS=-verbose:class; hw5 walk --seed 1; hw5 posterior; hw5 sample --seed 1; hw5 --help";
    assertThat(Shell.runScript(directory, script).requireSuccess())
        .contains("hw5.cli.SampleCommand")
        .doesNotContain("java.awt");
  }

  @Test
  void rejectsPlotWithoutFontsAndCreatesNoFile() throws Exception {
    Files.writeString(directory.resolve("none.conf"), "<fontconfig/>");
    Shell.runScript(
            directory, "FONTCONFIG_FILE=$PWD/none.conf FLAGS=-Duser.home=$PWD hw5 plot a.png")
        .assertRejected("no fonts");
    assertThat(directory.resolve("a.png")).doesNotExist();
  }

  @Test
  void completesCommandsAndOptionValues() throws Exception {
    String script =
        """
        eval "$(hw5 generate-completion)"
        COMP_WORDS=(hw5 walk --format t) COMP_CWORD=3 COMP_LINE='hw5 walk --format t'
        _complete_hw5 2>/dev/null; echo "${COMPREPLY[*]}\"\
        """;
    assertThat(Shell.runScript(directory, script).requireSuccess()).isEqualTo("text tsv\n");
    assertThat(Shell.runScript(directory, "hw5 generate-completion").requireSuccess())
        .doesNotContain("alias compopt");
  }

  @Test
  void limitsJarSizeAndIncludesLicences() throws Exception {
    Path jar = Path.of("target", "hw5.jar");
    assertThat(Files.size(jar)).isLessThan(3_300_000);
    try (FileSystem jarFileSystem = FileSystems.newFileSystem(jar)) {
      assertThat(Files.readString(jarFileSystem.getPath("LICENSE"))).contains("hw5");
      assertThat(Files.readString(jarFileSystem.getPath("META-INF/LICENSE")))
          .contains("Oliver Siegmar", "Werner Randelshofer");
      assertThat(Files.readString(jarFileSystem.getPath("META-INF/NOTICE.txt")))
          .contains("Hipparchus");
      assertThat(Files.readString(jarFileSystem.getPath("META-INF/THIRD-PARTY.txt")))
          .contains("picocli", "Aalto", "Stax2", "JMustache", "fastexcel", "opczip");
    }
  }

  /** hw5 uses no service loader, so an entry could only name a class that shading removed. */
  @Test
  void declaresNoServiceProviders() throws Exception {
    try (FileSystem jarFileSystem = FileSystems.newFileSystem(Path.of("target", "hw5.jar"))) {
      assertThat(jarFileSystem.getPath("META-INF/services")).doesNotExist();
    }
  }

  @Test
  void loadsOnlyParserLibrariesAndNoLambdasInPlainCall() throws Exception {
    String classLoadLog =
        Shell.runScript(directory, "FLAGS=-verbose:class hw5 --rate 100 0.05").requireSuccess();
    assertThat(classLoadLog.lines().filter(line -> line.contains("hw5.jar")))
        .isNotEmpty()
        .allMatch(line -> line.matches(".*] (hw5|picocli|ch.randelshofer)\\..*"));
    assertThat(classLoadLog).doesNotContainPattern("] hw5\\S*Lambda");
  }

  @Test
  void printsVersionFromPom() throws Exception {
    assertThat(Shell.runScript(directory, "hw5 --version").requireSuccess())
        .matches("hw5 \\d+\\.\\d+\\.\\d+\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/dev/stdout >> existing",
        "existing >> existing",
        "existing 2>> existing",
        "existing < existing"
      })
  void refusesToReplaceRedirectedFile(String logArgument) throws Exception {
    Files.writeString(directory.resolve("existing"), "old\n");
    CommandResult result =
        Shell.runScript(directory, "hw5 sample --steps 1e4 --force --log " + logArgument);
    assertThat(result.exitStatus()).isEqualTo(2);
    assertThat(Files.readString(directory.resolve("existing")) + result.stderr())
        .startsWith("old\nhw5: ")
        .contains("--log -");
  }

  @Test
  void reportsOutOfMemoryInOneLine() throws Exception {
    Shell.runScript(directory, "FLAGS=-Xmx16m hw5 sample --seed 1 --steps 1e7 --every 1")
        .assertRejected("out of memory", "-Xmx");
  }

  @Test
  void preservesAccentedFileNamesInCLocale() throws Exception {
    String script =
        "mkdir in; hw5 walk --seed 1 | tee in/$'Ren\\303\\251' in/$'Ren\\303\\250' in/$'Ren\\351' in/$'Icon\\r' > /dev/null; hw5 check --format csv in | cut -d, -f1";
    assertThat(Shell.runScript(directory, script).requireSuccess())
        .isEqualTo("file\nin/Renè\nin/René\nin/Ren%E9\n");
  }

  @Test
  void readsWorkbooksWithShadedLibraries() throws Exception {
    String submissionDirectory =
        Path.of("src/test/resources/hw5/cli/returns").toAbsolutePath().toString();
    assertThat(
            Shell.runScript(directory, "hw5 check '" + submissionDirectory + "'/formulas.*")
                .requireSuccess())
        .endsWith("2 submissions: 2 correct\n");
  }

  @Test
  void deletesTemporaryCopiesOfWorkbooks() throws Exception {
    Files.copy(
        Path.of("src/test/resources/hw5/cli/returns/formulas.xlsx"), directory.resolve("workbook"));
    String script =
        "mkdir in tmp; cp workbook in/$'Ren\\303\\251'; FLAGS=-Djava.io.tmpdir=tmp hw5 check in <(cat workbook) - < workbook";
    assertThat(Shell.runScript(directory, script).requireSuccess())
        .endsWith("3 submissions: 3 correct\n");
    assertThat(directory.resolve("tmp")).isEmptyDirectory();
  }

  @Test
  void gradesRemainingFilesAfterOutOfMemory() throws Exception {
    String script =
        "mkdir in; hw5 walk --seed 1 --steps 1e5 --format csv > in/a; hw5 walk --seed 1 > in/b; FLAGS=-Xmx24m hw5 check in";

    CommandResult result = Shell.runScript(directory, script);

    assertThat(result.stdout())
        .startsWith("in/a: unreadable\n  out of memory")
        .contains("\nin/b: correct");
    assertThat(result.stderr()).contains("in/a: out of memory").hasLineCount(1);
  }
}
