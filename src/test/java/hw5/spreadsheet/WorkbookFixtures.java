package hw5.spreadsheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Builds minimal workbooks, following ECMA-376 part 1 and OpenDocument 1.2. */
public final class WorkbookFixtures {
  private static final String MAIN_NAMESPACE =
      "xmlns='http://schemas.openxmlformats.org/spreadsheetml/2006/main'";
  private static final String RELATIONSHIPS_NAMESPACE =
      "xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'";

  private WorkbookFixtures() {}

  public static byte[] createOds(String rows) throws IOException {
    String content =
        """
        <o:document-content xmlns:o='urn:oasis:names:tc:opendocument:xmlns:office:1.0'
            xmlns:t='urn:oasis:names:tc:opendocument:xmlns:table:1.0'
            xmlns:x='urn:oasis:names:tc:opendocument:xmlns:text:1.0'>
          <o:body><o:spreadsheet><t:table>%s</t:table></o:spreadsheet></o:body>
        </o:document-content>\
        """
            .formatted(rows);
    return createZip(Map.of("content.xml", content));
  }

  /** Creates an .xlsx file whose tabs are named s1, s2 and so on. */
  public static byte[] createXlsx(String... rowsByTab) throws IOException {
    return createZip(createXlsxParts(rowsByTab));
  }

  /**
   * Creates an .xlsx file of one tab that has the merged ranges {@code references}, such as A1:B2.
   */
  public static byte[] createMergedXlsx(String rows, List<String> references) throws IOException {
    String mergeCells =
        references.stream()
            .map(reference -> "<mergeCell ref='" + reference + "'/>")
            .collect(Collectors.joining("", "</sheetData><mergeCells>", "</mergeCells>"));
    Map<String, String> parts = createXlsxParts(rows);
    parts.computeIfPresent("xl/s1.xml", (_, tab) -> tab.replace("</sheetData>", mergeCells));
    return createZip(parts);
  }

  /** Creates an .xlsx file of one tab, with the shared-string table {@code texts}. */
  public static byte[] createXlsxWithSharedStrings(String rows, List<String> texts)
      throws IOException {
    Map<String, String> parts = createXlsxParts(rows);
    parts.put(
        "xl/strings.xml",
        texts.stream()
            .map(text -> "<si><t>" + text + "</t></si>")
            .collect(Collectors.joining("", "<sst>", "</sst>")));
    parts.computeIfPresent(
        "xl/_rels/workbook.xml.rels",
        (_, xml) ->
            xml.replace(
                "</", "<Relationship Id='s' Type='/sharedStrings' Target='strings.xml'/></"));
    return createZip(parts);
  }

  public static byte[] createXlsxWithHiddenFirstTab(String... rowsByTab) throws IOException {
    Map<String, String> parts = createXlsxParts(rowsByTab);
    parts.compute(
        "xl/workbook.xml", (_, xml) -> xml.replace("name='s1'", "name='s1' state='hidden'"));
    return createZip(parts);
  }

  static Map<String, String> createXlsxParts(String... rowsByTab) {
    Map<String, String> parts = new TreeMap<>();
    StringBuilder sheets = new StringBuilder();
    StringBuilder relationships = new StringBuilder();
    for (int i = 1; i <= rowsByTab.length; i++) {
      sheets.append("<sheet name='s%d' sheetId='%<d' r:id='r%<d'/>".formatted(i));
      relationships.append("<Relationship Id='r%d' Target='../XL/s%<d.xml'/>".formatted(i));
      parts.put(
          "xl/s" + i + ".xml",
          "<worksheet %s><sheetData>%s</sheetData></worksheet>"
              .formatted(MAIN_NAMESPACE, rowsByTab[i - 1]));
    }
    parts.put(
        "xl/workbook.xml",
        "<workbook %s %s><sheets>%s</sheets></workbook>"
            .formatted(MAIN_NAMESPACE, RELATIONSHIPS_NAMESPACE, sheets));
    parts.put("xl/_rels/workbook.xml.rels", "<Relationships>" + relationships + "</Relationships>");
    return parts;
  }

  /**
   * Converts {@code csv} to the row elements of an .xlsx tab. The field = becomes an uncalculated
   * formula, and a line that starts with ~ becomes a hidden row.
   */
  public static String formatXlsxRows(String csv) {
    StringBuilder rows = new StringBuilder();
    for (String line : csv.lines().toList()) {
      rows.append(line.startsWith("~") ? "<row hidden='1'>" : "<row>");
      for (String cell : line.replaceFirst("^~", "").replace("<", "&lt;").split(",", -1)) {
        rows.append(cell.equals("=") ? "<c><f>A1</f></c>" : "<c t='str'><v>" + cell + "</v></c>");
      }
      rows.append("</row>");
    }
    return rows.toString();
  }

  static byte[] createZip(Map<String, String> entries) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, String> entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue().getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }
}
