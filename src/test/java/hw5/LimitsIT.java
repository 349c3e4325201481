package hw5;

import static hw5.spreadsheet.WorkbookFixtures.createMergedXlsx;
import static hw5.spreadsheet.WorkbookFixtures.createOds;
import static hw5.spreadsheet.WorkbookFixtures.createXlsx;
import static hw5.spreadsheet.WorkbookFixtures.createXlsxWithSharedStrings;
import static hw5.spreadsheet.WorkbookFixtures.formatXlsxRows;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks a file at each size limit and a file one past it, in a 256 MB heap. */
class LimitsIT {
  /** The homework's worked example: 2 rows and 14 cells. */
  private static final String TABLE =
      "iteration,v,u1,v',log(R),log(u2),Accept?\n1,0.1,0.75,0.1125,-1.39196,-0.5,no\n";

  private static final int TABLE_BYTE_COUNT = TABLE.replaceAll("[,\n]", "").length();

  @TempDir Path directory;

  /** Creates a file that is {@code excess} units past a limit. */
  private interface FileFactory {
    byte[] createFile(int excess) throws IOException;
  }

  /** The worksheet has 100,001 rows of 24 cells, which leaves 99,976 cells for two-cell rows. */
  @Test
  void limitsCellCount() throws Exception {
    List<String> lines =
        CommandResult.runHw5("walk --seed 1 --steps 1e5 --format csv").stdout().lines().toList();
    StringBuilder text = new StringBuilder("x,x\n".repeat(99_976 / 2));
    text.append(lines.getFirst()).append(",note".repeat(17)).append('\n');
    for (String line : lines.subList(1, lines.size())) {
      text.append(line).append(",-59.6394".repeat(17)).append('\n');
    }
    assertLimit("over 2500000 filled cells", excess -> encodeText("x\n".repeat(excess) + text));
  }

  @Test
  void limitsRowCount() throws Exception {
    assertLimit(
        "over 201000 filled rows", excess -> encodeText("x\n".repeat(200_998 + excess) + TABLE));
  }

  @Test
  void limitsRepeatedRowCountOverAllTabs() throws Exception {
    assertLimit(
        "over 201000 filled rows",
        excess -> createOdsWithSecondTab(formatOdsRow(200_998 + excess, 1, "x")));
  }

  @ParameterizedTest
  @ValueSource(strings = {",", "\t", " "})
  void limitsFieldCount(String separator) throws Exception {
    assertLimit(
        "line 1: has a row of over 16384 fields",
        excess ->
            encodeText(
                ("\"x\"" + ",x".repeat(16_383 + excess) + "\n" + TABLE).replace(",", separator)));
  }

  @Test
  void limitsWorkbookColumnCount() throws Exception {
    assertLimit(
        "a row of over 16384 fields",
        excess -> createOdsWithSecondTab(formatOdsRow(1, 16_384 + excess, "x")));
  }

  @Test
  void limitsRowLength() throws Exception {
    String message = "a row of over 1000000 characters";
    assertLimit(message, excess -> encodeText("x".repeat(1_000_000 + excess) + "\n" + TABLE));
    assertLimit(
        message,
        excess ->
            createXlsx(formatXlsxRows(TABLE), formatXlsxRows("x".repeat(1_000_000 + excess))));
  }

  @Test
  void limitsTextOfRepeatedCells() throws Exception {
    assertLimit(
        "over 50 MB of text",
        excess ->
            createOdsWithSecondTab(
                formatOdsRow(49_999, 1, "x".repeat(1000))
                    + formatOdsRow(1, 1, "x".repeat(1000 - TABLE_BYTE_COUNT + excess))));
  }

  @Test
  void limitsSharedStringCount() throws Exception {
    assertLimit(
        "over 2500000 shared strings",
        excess ->
            createXlsxWithSharedStrings(
                formatXlsxRows(TABLE), Collections.nCopies(2_500_000 + excess, "x")));
  }

  @Test
  void limitsTextOfSharedStrings() throws Exception {
    assertLimit(
        "over 50 MB of text",
        excess -> {
          List<String> texts = new ArrayList<>(Collections.nCopies(50_000, "x".repeat(1000)));
          texts.add("x".repeat(excess));
          return createXlsxWithSharedStrings(formatXlsxRows(TABLE), texts);
        });
  }

  @Test
  void limitsMergedRangeCount() throws Exception {
    assertLimit(
        "over 500000 merged ranges",
        excess ->
            createMergedXlsx(
                formatXlsxRows(TABLE),
                IntStream.rangeClosed(1, 500_000 + excess)
                    .mapToObj(row -> "Y" + row + ":Z" + row)
                    .toList()));
  }

  @Test
  void limitsUncompressedSize() throws Exception {
    assertLimit(
        "an uncompressed size of over 500 MB",
        excess -> padZip(createXlsx(formatXlsxRows(TABLE)), 500_000_000 + excess));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void limitsWorksheetRowCount(boolean isNumbered) throws Exception {
    String answerKey = CommandResult.runHw5("walk --seed 1 --steps 1e5 --format csv").stdout();
    assertLimit(
        "at most 100000 rows",
        excess -> {
          String text = answerKey + "100001,0.1,0.123456,0.08,1,-0.654321,yes\n".repeat(excess);
          return encodeText(isNumbered ? text : text.replaceAll("(?m)^[^,]*,", ""));
        });
  }

  /** The table's own header has 7 distinct texts, and the first row below has 1 more. */
  @Test
  void limitsDistinctHeaderTexts() throws Exception {
    assertLimit(
        "over 20000 distinct texts",
        excess ->
            encodeText(
                TABLE
                    + IntStream.range(0, 20_000 - 8 + excess)
                        .mapToObj(index -> "note,text" + index + "\n")
                        .collect(Collectors.joining())));
  }

  @Test
  void limitsTablesSideBySide() throws Exception {
    assertLimit(
        "over 20 tables side by side",
        excess -> encodeText(TABLE.replaceAll(".+", "$0,".repeat(20 + excess))));
  }

  /** The tables have equal scores, but differ in the rounding of log(R). */
  @Test
  void limitsConflictingTables() throws Exception {
    assertLimit(
        "11 tables with work",
        excess ->
            encodeText(
                IntStream.range(0, 10 + excess)
                    .mapToObj(index -> TABLE.replace("-1.39196", "-1.39" + (181 + 2 * index)))
                    .collect(Collectors.joining())));
  }

  @Test
  void limitsFileSize() throws Exception {
    assertLimit(
        "50 MB", excess -> encodeText(TABLE + "\n".repeat(50_000_000 - TABLE.length() + excess)));
  }

  private void assertLimit(String expectedMessage, FileFactory factory) throws Exception {
    assertThat(checkFile(factory.createFile(0))).containsPattern("correct|unfinished");
    assertThat(checkFile(factory.createFile(1))).contains("unreadable", expectedMessage);
  }

  private String checkFile(byte[] content) throws Exception {
    Files.write(directory.resolve("file"), content);
    return Shell.runScript(directory, "FLAGS=-Xmx256m hw5 check --grades file").stdout();
  }

  private static byte[] encodeText(String text) {
    return text.getBytes(UTF_8);
  }

  private static String formatOdsRow(int rowCount, int columnCount, String text) {
    return "<t:table-row t:number-rows-repeated='%d'><t:table-cell t:number-columns-repeated='%d' o:string-value='%s'/></t:table-row>"
        .formatted(rowCount, columnCount, text);
  }

  /** Creates an .ods file that has {@link #TABLE} in its first tab, and {@code rows} in another. */
  private static byte[] createOdsWithSecondTab(String rows) throws IOException {
    String tableRows =
        TABLE
            .replaceAll("([^,\n]+),?", "<t:table-cell><x:p>$1</x:p></t:table-cell>")
            .replaceAll(".+", "<t:table-row>$0</t:table-row>");
    return createOds(tableRows + "</t:table><t:table>" + rows);
  }

  /** Adds an entry to {@code zip} that brings its uncompressed size to {@code byteCount}. */
  private static byte[] padZip(byte[] zip, long byteCount) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipInputStream input = new ZipInputStream(new ByteArrayInputStream(zip));
        ZipOutputStream output = new ZipOutputStream(bytes)) {
      output.setLevel(Deflater.BEST_SPEED);
      long remainingCount = byteCount;
      for (ZipEntry entry = input.getNextEntry(); entry != null; entry = input.getNextEntry()) {
        output.putNextEntry(new ZipEntry(entry.getName()));
        remainingCount -= input.transferTo(output);
      }
      output.putNextEntry(new ZipEntry("padding"));
      byte[] zeros = new byte[1_000_000];
      for (; remainingCount > 0; remainingCount -= zeros.length) {
        output.write(zeros, 0, (int) Math.min(remainingCount, zeros.length));
      }
    }
    return bytes.toByteArray();
  }
}
