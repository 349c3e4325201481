package hw5.spreadsheet;

import static hw5.PropertyRunner.checkProperty;
import static hw5.spreadsheet.TextReaderTest.getTexts;
import static hw5.spreadsheet.WorkbookFixtures.createMergedXlsx;
import static hw5.spreadsheet.WorkbookFixtures.createOds;
import static hw5.spreadsheet.WorkbookFixtures.createXlsxParts;
import static hw5.spreadsheet.WorkbookFixtures.createZip;
import static hw5.spreadsheet.WorkbookFixtures.formatXlsxRows;
import static org.assertj.core.api.Assertions.assertThat;

import hw5.io.BadInputException;
import hw5.io.InputFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests merged cells, times, annotations, hidden content and checksums. */
class WorkbookContentTest {
  private static final Path FIXTURE_DIRECTORY = Path.of("src/test/resources/hw5/cli/handed-in");

  @Test
  void repeatsMergedValueInFirstColumnOfEachRow() throws IOException {
    byte[] xlsx = createMergedXlsx(formatXlsxRows("1,a,x,b\n2,x,x\n3,c,d"), List.of("B1:C2"));
    byte[] ods =
        createOds(
            """
            <t:table-row><t:table-cell o:value='1'/>
              <t:table-cell o:string-value='a' t:number-rows-spanned='2' t:number-columns-spanned='2'/>
              <t:covered-table-cell o:string-value='x'/><t:table-cell o:string-value='b'/></t:table-row>
            <t:table-row><t:table-cell o:value='2'/>
              <t:covered-table-cell o:string-value='x' t:number-columns-repeated='2'/></t:table-row>
            <t:table-row><t:table-cell o:value='3'/>
              <t:table-cell o:string-value='c'/><t:table-cell o:string-value='d'/></t:table-row>\
            """);

    for (byte[] workbook : List.of(xlsx, ods)) {
      assertThat(readFirstTab(workbook))
          .containsExactly(List.of("1", "a", "", "b"), List.of("2", "a"), List.of("3", "c", "d"));
    }
  }

  @Test
  void ignoresValuesCoveredByBlankMergedCell() throws IOException {
    assertThat(readFirstTab(createMergedXlsx(formatXlsxRows("a,\nb,x"), List.of("B1:B2"))))
        .containsExactly(List.of("a"), List.of("b"));
  }

  @Test
  void reportsColumnsThatAreMergedWithRowAbove() throws IOException {
    byte[] workbook =
        createMergedXlsx(formatXlsxRows("a,b,c\n,x,\nd,e,f"), List.of("A1:A2", "C1:C3"));

    assertThat(
            WorkbookReader.readAllTabs(InputFile.read(new ByteArrayInputStream(workbook), 1))
                .getFirst()
                .rows())
        .extracting(Grid.Row::inheritedColumnIndexes)
        .containsExactly(List.of(), List.of(0, 2), List.of(2));
  }

  @Test
  void addsNoRowThatOnlyRepeatsMergedValue() throws IOException {
    assertThat(readFirstTab(createMergedXlsx(formatXlsxRows("a\nx\nx,b"), List.of("A1:A1048576"))))
        .containsExactly(List.of("a"), List.of("a", "b"));
  }

  /** 0.11557 days are 9985.248 seconds, and 2027-01-06 is day 46393 in a spreadsheet. */
  @ParameterizedTest
  @CsvSource({
    "time-value, PT02H24M00S, 0.1",
    "time-value, PT02H46M25.247999999S, 0.11557",
    "time-value, -PT36H00M00S, -1.5",
    "date-value, 1899-12-30T02:24:00, 0.1",
    "date-value, 2027-01-06, 46393",
    "date-value, invalid, displayed"
  })
  void readsOdsTimeAsDays(String attribute, String value, String expected) throws IOException {
    String row =
        "<t:table-row><t:table-cell o:%s='%s'><x:p>displayed</x:p></t:table-cell><t:table-cell o:value='1'/></t:table-row>"
            .formatted(attribute, value);

    assertThat(readFirstTab(createOds(row))).containsExactly(List.of(expected, "1"));
  }

  @Test
  void skipsAnnotationInsideParagraph() throws IOException {
    String cell = "<x:p>0.<x:span><o:annotation><x:p>12</x:p></o:annotation></x:span>5</x:p>";

    assertThat(
            readFirstTab(
                createOds("<t:table-row><t:table-cell>" + cell + "</t:table-cell></t:table-row>")))
        .containsExactly(List.of("0.5"));
  }

  @Test
  void readsSharedStringsAtEveryIndex() throws IOException {
    List<String> texts = IntStream.range(0, 40).mapToObj(index -> "ν′" + index).toList();
    StringBuilder row = new StringBuilder("<row>");
    for (int index = 0; index < texts.size(); index++) {
      row.append("<c t='s'><v>").append(index).append("</v></c>");
    }

    assertThat(readFirstTab(WorkbookFixtures.createXlsxWithSharedStrings(row + "</row>", texts)))
        .containsExactly(texts);
  }

  @ParameterizedTest
  @ValueSource(strings = {"hidden-key.xlsx", "hidden-key.ods"})
  void readsHiddenTabOnlyAmongAllTabs(String fileName) {
    InputFile file = InputFile.read(FIXTURE_DIRECTORY.resolve(fileName), 1);

    assertThat(WorkbookReader.readVisibleTabs(file, _ -> false)).hasSize(1);
    assertThat(WorkbookReader.readAllTabs(file)).hasSize(2);
  }

  @Test
  void readsHiddenColumnAmongAllTabs() throws IOException {
    Map<String, String> parts = createXlsxParts(formatXlsxRows("a,b"));
    parts.computeIfPresent(
        "xl/s1.xml",
        (_, tab) ->
            tab.replace(
                "<sheetData>", "<cols><col min='2' max='2' hidden='1'/></cols><sheetData>"));

    assertThat(getTexts(WorkbookReader.readAllTabs(createFile(createZip(parts))).getFirst()))
        .containsExactly(List.of("a", "b"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"draft-and-final.xlsx", "hidden-key.xlsx", "hidden-key.ods"})
  void readsSameGridsOrRejectsAfterBitFlip(String fileName) throws IOException {
    byte[] workbook = Files.readAllBytes(FIXTURE_DIRECTORY.resolve(fileName));
    List<Grid> expectedGrids = readTabs(workbook);
    checkProperty(
        500,
        random -> {
          byte[] corruptWorkbook = workbook.clone();
          int bitIndex = random.recordInput(random.nextInt(8 * workbook.length));
          corruptWorkbook[bitIndex / 8] ^= (byte) (1 << (bitIndex % 8));
          try {
            assertThat(readTabs(corruptWorkbook)).isEqualTo(expectedGrids);
          } catch (BadInputException exception) {
            assertThat(exception).hasMessageMatching(".*(damaged|locked|not a workbook).*");
          }
        });
  }

  private static InputFile createFile(byte[] bytes) {
    return InputFile.read(new ByteArrayInputStream(bytes), 1);
  }

  private static List<Grid> readTabs(byte[] workbook) {
    return WorkbookReader.readVisibleTabs(createFile(workbook), _ -> false);
  }

  private static List<List<String>> readFirstTab(byte[] workbook) {
    return getTexts(readTabs(workbook).getFirst());
  }
}
