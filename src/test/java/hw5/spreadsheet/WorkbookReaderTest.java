package hw5.spreadsheet;

import static hw5.CommandResult.runHw5;
import static hw5.PropertyRunner.checkProperty;
import static hw5.spreadsheet.WorkbookFixtures.createOds;
import static hw5.spreadsheet.WorkbookFixtures.createXlsx;
import static hw5.spreadsheet.WorkbookFixtures.createZip;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hw5.CommandResult;
import hw5.io.BadInputException;
import hw5.io.InputFile;
import hw5.worksheet.AnswerTable;
import hw5.worksheet.parse.DeviateFileReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorkbookReaderTest {

  private static final String HEADER_ROW =
      "<row r='2'><c r='B2' t='inlineStr'><is><t>u1</t></is></c><c r='D2' t='inlineStr'><is><t>u2</t></is></c></row>";

  @TempDir Path directory;

  @Test
  void readsStoredValuesFromTabWithNumbers() throws IOException {
    String row = "<row r='3'><c r='B3'><f>3/4</f><v>7.5E-1</v></c><c r='D3'><v>0.5</v></c></row>";
    assertThat(
            runWalk(createXlsx("<row><c><f>1+1</f></c></row>", HEADER_ROW, HEADER_ROW + row))
                .requireSuccess())
        .contains("0.75000", "-0.69315");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "<v></v>", "<v>0</v>"})
  void rejectsUncalculatedXlsxFormula(String valueElement) throws IOException {
    String row =
        "<row r='3'><c r='B3'><f>3/4</f>" + valueElement + "</c><c r='D3'><v>0.5</v></c></row>";
    runWalk(createXlsx(HEADER_ROW + row)).assertRejected("never calculated");
  }

  @ParameterizedTest
  @CsvSource({
    "Index/Document.iwa, .numbers",
    "word/document.xml, word processor",
    "xl/workbook.bin, .xlsb",
    "sheet.csv, not a workbook; extract",
    "xl/workbook.xml, damaged"
  })
  void reportsUnsupportedZipFormat(String entry, String expectedMessage) throws IOException {
    runWalk(createZip(Map.of(entry, "x"))).assertRejected(expectedMessage);
  }

  @ParameterizedTest
  @CsvSource({
    "ffd8ffe0, JPEG image",
    "89504e47, PNG image",
    "0000001866747970, HEIC image",
    "d0cf11e0, .xls",
    "25504446, PDF",
    "7b5c727466, RTF",
    "7f00, binary"
  })
  void reportsUnsupportedBinaryFormat(String signatureHex, String expectedMessage)
      throws IOException {
    runWalk(java.util.HexFormat.of().parseHex(signatureHex))
        .assertRejected(expectedMessage, ".xlsx, .ods or CSV");
  }

  @ParameterizedTest
  @ValueSource(strings = {"xl/workbook.xml", "content.xml"})
  void rejectsEntryOverUncompressedSizeLimit(String entry) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.setLevel(1);

      zip.putNextEntry(new ZipEntry(entry));
      byte[] megabyte = new byte[1_000_000];
      for (int i = 0; i <= 500; i++) {
        zip.write(megabyte);
      }
    }
    runWalk(bytes.toByteArray()).assertRejected("over 500 MB");
  }

  @Test
  void readsOdsStoredValuesAndText() throws IOException {
    String row =
        """
        <t:table-row t:number-rows-repeated='2'>
          <t:covered-table-cell t:number-columns-repeated='2'/>
          <t:table-cell o:value='7.5E-1' t:formula='of:=3/4'><x:p>0,8</x:p></t:table-cell>
          <t:table-cell>
            <o:annotation><x:p>a comment</x:p></o:annotation><x:p>0.<x:span>5</x:span></x:p>
          </t:table-cell>
          <t:table-cell o:value='0' t:formula='of:=1/0'><x:p>#DIV/0!</x:p></t:table-cell>
          <t:table-cell o:boolean-value='true'><x:p>WAAR</x:p></t:table-cell>
          <t:table-cell t:number-columns-repeated='2'><x:p>no</x:p><x:p>I<x:s/>stay</x:p></t:table-cell>
        </t:table-row>\
        """;
    List<Integer> columnIndexes = List.of(2, 3, 4, 5, 6, 7);
    List<String> cells = List.of("7.5E-1", "0.5", "#DIV/0!", "true", "no I stay", "no I stay");

    assertThat(readTabs(createOds("<t:table-row t:number-rows-repeated='4'/>" + row)).get(0).rows())
        .containsExactly(
            createRow(5, columnIndexes, cells, false), createRow(6, columnIndexes, cells, false));
  }

  /** Expanding the empty cells would create 17 billion of them. */
  @Test
  void skipsRepeatedEmptyOdsCells() throws IOException {
    String emptyRows =
        "<t:table-row t:number-rows-repeated='1048'><t:table-cell t:number-columns-repeated='16384'/></t:table-row>";
    String lastRow = "<t:table-row><t:table-cell><x:p>end</x:p></t:table-cell></t:table-row>";
    assertThat(readTabs(createOds(emptyRows.repeat(1000) + lastRow)).get(0).rows())
        .containsExactly(createRow(1_048_001, List.of(0), List.of("end"), false));
  }

  @Test
  void rejectsUncalculatedOrTruncatedOds() throws IOException {
    String rows =
        """
        <t:table-row><t:table-cell><x:p>u1</x:p></t:table-cell><t:table-cell><x:p>u2</x:p></t:table-cell></t:table-row>
        <t:table-row><t:table-cell t:formula='of:=3/4'/><t:table-cell o:value='0.5'/></t:table-row>\
        """;
    runWalk(createOds(rows)).assertRejected("never calculated");
    runWalk(createOds("<t:table-row>")).assertRejected("damaged");
  }

  private static Grid.Row createRow(
      long number, List<Integer> columnIndexes, List<String> texts, boolean isHidden) {
    return new Grid.Row(
        number,
        columnIndexes,
        texts.stream().<GridCell>map(GridCell.Text::new).toList(),
        List.of(),
        isHidden);
  }

  private static InputFile createPipedFile(byte[] bytes) {
    return InputFile.read(new ByteArrayInputStream(bytes), 50);
  }

  private static List<Grid> readTabs(byte[] bytes) {
    return WorkbookReader.readVisibleTabs(createPipedFile(bytes), _ -> false);
  }

  /** APPNOTE 4.3.12: a part's flags are 8 bytes into its directory entry, and its method 10. */
  @ParameterizedTest
  @CsvSource({"8, 9, locked", "10, 95, damaged"})
  void rejectsEncryptedOrXzCompressedEntry(int fieldOffset, byte value, String expectedMessage)
      throws IOException {
    byte[] workbook = createXlsx(HEADER_ROW);
    workbook[new String(workbook, ISO_8859_1).indexOf("PK\1\2") + fieldOffset] = value;
    runWalk(workbook).assertRejected(expectedMessage);
  }

  private CommandResult runWalk(byte[] file) throws IOException {
    return runHw5("walk --deviates", Files.write(directory.resolve("book"), file));
  }

  @Test
  void storesOnlyFilledCells() throws IOException {
    String row = "<row><c r='A1'><v>1</v></c><c r='XFD1'><v>2</v></c></row>";

    assertThat(readTabs(createXlsx(row)).get(0).rows())
        .containsExactly(createRow(1, List.of(0, 16_383), List.of("1", "2"), false));
  }

  @ParameterizedTest
  @CsvSource({"2, 201001, 201000 filled rows", "16384, 400, 2500000 filled cells"})
  void rejectsOdsRepetitionOverLimit(int columnCount, int rows, String expectedLimit)
      throws IOException {
    String row =
        "<t:table-row t:number-rows-repeated='%d'><t:table-cell t:number-columns-repeated='%d' o:value='1'/></t:table-row>"
            .formatted(rows, columnCount);

    runWalk(createOds(row)).assertRejected("has over " + expectedLimit);
  }

  @Test
  void readsEachXlsxCellType() throws IOException {
    String row =
        """
        <row r='4'><c t='b'><v>1</v></c><c t='b'><v>0</v></c><c r='aa4' t='e'><f>1/0</f><v>#DIV/0!</v></c>
        <c t='str'><f>""</f><v/></c><c t='d'><v>2027-02-03</v></c><c><f>0</f><v>0</v></c>
        <c t='inlineStr'><is><r><t>a_x000D_</t></r> <r><t>b</t></r><rPh><t>c</t></rPh></is></c></row>\
        """;

    assertThat(readTabs(createXlsx(row)).get(0).rows())
        .containsExactly(
            createRow(
                4,
                List.of(0, 1, 26, 28, 29, 30),
                List.of("TRUE", "FALSE", "#DIV/0!", "2027-02-03", "0", "a b"),
                false));
  }

  @Test
  void flagsHiddenRowsAndOmitsHiddenColumns() throws IOException {
    String cells = "<c><v>0.1</v></c><c><v>0.2</v></c><c><v>0.3</v></c><c><v>0.4</v></c>";
    Map<String, String> xlsx =
        WorkbookFixtures.createXlsxParts(
            "<row hidden='1'>" + cells + "</row><row>" + cells + "</row>");
    xlsx.computeIfPresent(
        "xl/s1.xml",
        (name, tab) ->
            tab.replace(
                "<sheetData>",
                "<cols><col min='2' max='3' hidden='true'/><col min='4' max='4'/></cols><sheetData>"));
    String ods =
        """
        <t:table-column/><t:table-column t:number-columns-repeated='2' t:visibility='collapse'/><t:table-column/>
        <t:table-row t:visibility='filter'><t:table-cell o:value='0.1' t:number-columns-repeated='3'/><t:table-cell o:value='0.4'/></t:table-row>
        <t:table-row><t:table-cell o:value='0.1' t:number-columns-repeated='3'/><t:table-cell o:value='0.4'/>
        <t:covered-table-cell o:value='0.5'/></t:table-row>\
        """;

    for (byte[] file : List.of(createZip(xlsx), createOds(ods))) {
      assertThat(readTabs(file).get(0).rows())
          .containsExactly(
              createRow(1, List.of(0, 3), List.of("0.1", "0.4"), true),
              createRow(2, List.of(0, 3), List.of("0.1", "0.4"), false));
    }
    assertThat(readTabs(createOds("<t:table-source/>" + ods))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"<calcPr calcId='1'/>, 0.00000", "<calcPr fullCalcOnLoad='1'/>, never calculated"})
  void acceptsZeroResultOnlyInCalculatedWorkbook(String calculationProperties, String expected)
      throws IOException {
    Map<String, String> parts =
        WorkbookFixtures.createXlsxParts(
            HEADER_ROW + "<row><c r='B3'><f>1-1</f><v>0</v></c><c r='D3'><v>0.5</v></c></row>");
    parts.computeIfPresent(
        "xl/workbook.xml",
        (name, xml) -> xml.replace("</sheets>", "</sheets>" + calculationProperties));

    CommandResult result = runWalk(createZip(parts));

    assertThat(result.stdout() + result.stderr()).contains(expected);
  }

  @Test
  void readsHiddenSettingsColumn() throws IOException {
    Map<String, String> parts =
        WorkbookFixtures.createXlsxParts(
            WorkbookFixtures.formatXlsxRows("u1,u2,settings\n0.5,0.5,start=0.25"));
    parts.computeIfPresent(
        "xl/s1.xml",
        (_, tab) ->
            tab.replace(
                "<sheetData>", "<cols><col min='3' max='3' hidden='1'/></cols><sheetData>"));
    assertThat(runWalk(createZip(parts)).requireSuccess()).endsWith("final state is v = 0.25000\n");
  }

  @Test
  void ignoresUncalculatedFormulaOutsideTable() throws IOException {
    String rows =
        "<row><c r='B3'><v>0.75</v></c><c><f>A1</f></c><c><v>0.5</v></c></row><row><c r='B4'><f>AVERAGE(B3)</f></c></row>";

    assertThat(runWalk(createXlsx(HEADER_ROW + rows)).requireSuccess()).contains("0.75000");
    runWalk(
            createXlsx(
                HEADER_ROW + "<row><c r='B3'><f>RAND()</f></c><c r='D3'><f>RAND()</f></c></row>"))
        .assertRejected("never calculated");
  }

  @Test
  void rejectsExternalEntity() throws IOException {
    Path secret = Files.writeString(directory.resolve("secret"), "0.75");
    Map<String, String> parts =
        WorkbookFixtures.createXlsxParts(
            HEADER_ROW + "<row><c r='B3'><v>&x;</v></c><c r='D3'><v>0.5</v></c></row>");
    parts.computeIfPresent(
        "xl/s1.xml",
        (name, xml) -> "<!DOCTYPE worksheet [<!ENTITY x SYSTEM '" + secret.toUri() + "'>]>" + xml);

    runWalk(createZip(parts)).assertRejected("damaged");
  }

  @ParameterizedTest
  @CsvSource({
    "<!DOCTYPE html><table><tr><td>u1</td></tr></table>, web page",
    "<?xml version='1.0'?><office:document/>, flat .fods"
  })
  void reportsMarkupFormat(String text, String expectedMessage) throws IOException {
    runWalk(text.getBytes(UTF_8)).assertRejected(expectedMessage);
  }

  @Test
  void rejectsOdtDocument() throws IOException {
    runWalk(
            createZip(
                Map.of("content.xml", "<document><body><text><table/></text></body></document>")))
        .assertRejected("word processor");
  }

  @Test
  void readsOrRejectsCorruptPartWithOneLineMessage() {
    checkProperty(
        400,
        random -> {
          Map<String, String> parts =
              WorkbookFixtures.createXlsxParts(
                  HEADER_ROW
                      + "<row r='3'><c r='B3'><v>0.75</v></c><c r='D3'><v>0.5</v></c></row>");
          String name = List.copyOf(parts.keySet()).get(random.nextInt(parts.size()));
          StringBuilder xml = new StringBuilder(parts.get(name));
          int offset = random.nextInt(xml.length());
          parts.put(
              name,
              xml.replace(
                      offset,
                      offset + random.nextInt(4),
                      List.of("", "9", "-", "'", "x", "99999999999").get(random.nextInt(6)))
                  .toString());

          try {
            assertThat(
                    DeviateFileReader.parseTable(
                            DeviateFileReader.read(
                                createPipedFile(createZip(random.recordInput(parts)))))
                        .applyToAnswers(AnswerTable::requireDeviates))
                .hasSize(1);
          } catch (BadInputException exception) {
            assertThat(exception.getMessage()).hasLineCount(1).contains("; ");
          }
        });
  }

  @Test
  void scopesHiddenColumnsToOdsTabAndIgnoresShapes() throws IOException {
    String row = "<t:table-row><t:table-cell><x:p>a</x:p></t:table-cell></t:table-row>";
    String tabs =
        "<t:table-column t:visibility='collapse'/>%s</t:table><t:table><t:shapes>%<s</t:shapes>%<s"
            .formatted(row);
    assertThat(readTabs(createOds(tabs)))
        .extracting(Grid::rows)
        .containsExactly(List.of(), List.of(createRow(1, List.of(0), List.of("a"), false)));
  }

  @Test
  void appliesUncompressedSizeLimitToSumOfEntries() throws IOException {
    String part = " ".repeat(10_000_000);
    Map<String, String> parts = new TreeMap<>();
    for (int i = 0; i <= 50; i++) {
      parts.put("part" + i, part);
    }
    runWalk(createZip(parts)).assertRejected("over 500 MB");
  }

  @Test
  void sortsCellsByColumnIndex() throws IOException {
    String row = "<row r='3'><c r='D3'><v>0.5</v></c><c r='B3'><v>0.75</v></c></row>";
    assertThat(runWalk(createXlsx(HEADER_ROW + row)).requireSuccess())
        .contains("0.75000", "-0.69315");
  }
}
