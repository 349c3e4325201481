package hw5.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MistakeTypeTest {
  @ParameterizedTest
  @EnumSource
  void hasLabelThatManualDocuments(MistakeType type) {
    assertThat(Path.of("src/site/markdown/sheets.md"))
        .content()
        .contains("`" + type.getLabel() + "`");
  }
}
