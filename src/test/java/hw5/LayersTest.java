package hw5;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Enforces the package dependency order that code.md describes. */
class LayersTest {
  private static final Path SOURCE_DIRECTORY = Path.of("src/main/java");
  private static final Pattern PACKAGE_REFERENCE_PATTERN =
      Pattern.compile("\\b(hw5(?:\\.[a-z]\\w*)*)\\.[A-Z]");

  /** The layers from highest to lowest. A package may reference only lower layers. */
  private static final List<List<String>> LAYERS =
      List.of(
          List.of("hw5"),
          List.of("hw5.cli"),
          List.of("hw5.cli.options"),
          List.of("hw5.report", "hw5.plot"),
          List.of("hw5.gradebook"),
          List.of("hw5.grading"),
          List.of("hw5.worksheet.parse"),
          List.of("hw5.worksheet"),
          List.of("hw5.spreadsheet"),
          List.of("hw5.alignment", "hw5.posterior"),
          List.of("hw5.model", "hw5.mcmc", "hw5.io"));

  static List<Path> listSourceFiles() throws IOException {
    try (Stream<Path> files = Files.walk(SOURCE_DIRECTORY)) {
      return files.filter(Files::isRegularFile).toList();
    }
  }

  @ParameterizedTest
  @MethodSource("listSourceFiles")
  void referencesOnlyLowerLayers(Path sourceFile) throws IOException {
    String packageName =
        SOURCE_DIRECTORY
            .relativize(sourceFile.getParent())
            .toString()
            .replace(File.separatorChar, '.');
    String sourceCode = Files.readString(sourceFile);

    int layerIndex = findLayerIndex(packageName);

    assertThat(PACKAGE_REFERENCE_PATTERN.matcher(sourceCode).results().map(match -> match.group(1)))
        .allMatch(referencedPackage ->
            referencedPackage.equals(packageName)
                || findLayerIndex(referencedPackage) > layerIndex);
    if (!packageName.equals("hw5") && !packageName.startsWith("hw5.cli")) {
      assertThat(sourceCode)
          .doesNotContain("System.in", "System.out", "System.err", "System.exit", "import picocli");
    }
  }

  private static int findLayerIndex(String packageName) {
    return IntStream.range(0, LAYERS.size())
        .filter(layerIndex -> LAYERS.get(layerIndex).contains(packageName))
        .findFirst()
        .orElseThrow(() ->
            new AssertionError(packageName + " has no layer; add it to LAYERS and to code.md"));
  }
}
