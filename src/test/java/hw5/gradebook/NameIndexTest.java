package hw5.gradebook;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The paths have the forms of the downloads of Canvas, Moodle and Blackboard. */
class NameIndexTest {
  private static final List<String> NAMES =
      List.of(
          "Ann",
          "Ann Lee",
          "Mary Ann Lee",
          "Zoë Ørsted",
          "O'Brien, Seán",
          "Jörg Weiß",
          "Joann",
          "s1",
          "s12",
          "4100",
          "王 小明",
          "Νίκος Παπάς");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ann.xlsx | Ann
          ANN (1).xlsx | Ann
          Ann Lee_700_assignsubmission_file/hw5.xlsx | Ann Lee
          leeann_LATE_4100_88000_hw5.xlsx | Ann Lee
          leemaryann_4101_88000_hw5.xlsx | Mary Ann Lee
          Mary Ann Lee_701_assignsubmission_file/Ann.xlsx | Mary Ann Lee
          orstedzoe_4102_88000_hw5.xlsx | Zoë Ørsted
          Zoe\u0308 Ørsted/hw5.xlsx | Zoë Ørsted
          obrienseán_4103_88000_hw5.xlsx | O'Brien, Seán
          Sean O’Brien.ods | O'Brien, Seán
          WEISS_JORG.csv | Jörg Weiß
          HW5_s12_attempt_2027-01-05-10-22-00_s1.xlsx | s12
          smithjo_4100_88000_hw5.xlsx | 4100
          王小明.xlsx | 王 小明
          παπάςνίκος_4104_1_hw5.xlsx | Νίκος Παπάς
          Jo Ann.xlsx | Ann
          Lee/Ann O'Brien.xlsx | Ann
          Weiß/Jörg.xlsx | Jörg Weiß
          anna.xlsx |
          s123.xlsx |
          x_41_00.xlsx |
          """)
  void findsEarliestAndLongestWholeWordMatch(String path, String expectedName) {
    NameIndex index = new NameIndex();
    NAMES.forEach(name -> index.add(StudentName.of(name)));

    assertThat(index.findInPath(path).map(StudentName::text))
        .isEqualTo(Optional.ofNullable(expectedName));
  }
}
