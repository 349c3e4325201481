package hw5.cli;

import static hw5.CommandResult.runHw5;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests {@code plot}, and the {@code --plot} option that shares its image output. */
@EnabledIf("hw5.Fonts#shouldRunImageTests")
class PlotCommandTest {
  @TempDir Path directory;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "plot",
        "plot --from 0.5",
        "plot --sites 1e7 --differences 1e5 --to 0.005",
        "plot --sites 1e12 --differences 0 --rate 1e12",
        "plot --sites 32 --differences 32 --rate 1e-12 --to 1e15",
        "walk --seed 1 --plot",
        "walk --start 0.025 --u1 0 --u2 1 --plot",
        "sample --seed 1 --steps 1e4 --plot",
        "sample --seed 1 --steps 1 --window 1e15 --plot"
      })
  void writesPngWithWhiteBackground(String commandLine) throws IOException {
    Path file = directory.resolve("image.PNG");
    assertThat(runHw5(commandLine, file).exitStatus()).isZero();
    BufferedImage image = ImageIO.read(file.toFile());
    int[] pixels =
        image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    assertThat(image.getWidth()).isEqualTo(1600);
    assertThat(
            Arrays.stream(pixels).filter(pixel -> pixel == 0xFFFFFFFF).count()
                / (double) pixels.length)
        .isBetween(0.5, 0.98);
  }

  @Test
  void modifiesNoFileAfterInvalidInput() throws IOException {
    Path existingFile = Files.writeString(directory.resolve("old.png"), "old");
    Path newFile = directory.resolve("new.png");
    runHw5("plot", existingFile).assertRejected("--force");
    runHw5("walk --plot", existingFile).assertRejected("--force");
    runHw5("plot", directory.resolve("new.svg")).assertRejected(".png");
    runHw5("plot", directory.resolve("missing/new.png"))
        .assertRejected("no such file or directory");
    runHw5("plot --from 0.2 --to 0.1", newFile)
        .assertRejected("--to must exceed --from", "--from 0.2 and --to 0.1");
    runHw5("sample --log", newFile, "--plot", newFile)
        .assertRejected("also used as an input or another output");
    runHw5("plot").assertRejected("FILE.png");
    assertThat(directory.toFile().list()).containsExactly("old.png");
    assertThat(existingFile).hasContent("old");
  }

  /** The default range for the homework's model is [0, 0.1]. */
  @Test
  void overridesAxisBoundsWithFromAndTo() throws IOException {
    byte[] defaultImage = renderImage("plot");
    assertThat(renderImage("plot --from 0 --to 0.1")).isEqualTo(defaultImage);
    assertThat(renderImage("plot --from 0.02"))
        .isNotEqualTo(defaultImage)
        .isEqualTo(renderImage("plot --from 0.02 --to 0.1"));
    assertThat(renderImage("plot --to 0.2"))
        .isNotEqualTo(defaultImage)
        .isEqualTo(renderImage("plot --from 0 --to 0.2"));
    assertThat(renderImage("plot --from 0.5")).isEqualTo(renderImage("plot --from 0.5 --to 1"));
  }

  private byte[] renderImage(String commandLine) throws IOException {
    Path file = directory.resolve("image.png");
    runHw5(commandLine + " --force", file).requireSuccess();
    return Files.readAllBytes(file);
  }
}
