package hw5.spreadsheet;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the stored cell values of one .xlsx tab into a {@link TabBuilder}. Styles are ignored. */
final class XlsxTabReader {
  private static final Pattern ESCAPED_WHITE_SPACE = Pattern.compile("(?i)_x000[9ad]_");
  private static final Pattern COLUMN_LETTERS = Pattern.compile("[A-Za-z]+");

  private final TabBuilder builder;
  private final SharedStrings sharedStrings;
  private final GridCell zeroResultCell;
  private final List<CellRange> mergedRanges = new ArrayList<>();

  private int rowNumber;
  private int columnNumber;
  private boolean hasZeroResult;
  private boolean hasNonZeroResult;

  /**
   * Creates a reader that gives {@code zeroResultCell} for each formula whose stored result is 0.
   */
  XlsxTabReader(TabBuilder builder, SharedStrings sharedStrings, GridCell zeroResultCell) {
    this.builder = builder;
    this.sharedStrings = sharedStrings;
    this.zeroResultCell = zeroResultCell;
  }

  void readTab(XmlCursor xml) {
    xml.forEachDescendant(name -> {
      if (name.equals("col") && xml.isAttributeTrue("hidden")) {
        builder.hideColumns(
            xml.getIntAttribute("min", 1) - 1,
            Math.min(xml.getIntAttribute("max", 1), Limit.FIELD_COUNT.getMaximum()));
      } else if (name.equals("sheetData")) {
        xml.forEachDescendant("row", () -> readRow(xml));
      } else if (name.equals("mergeCell") && xml.getAttribute("ref").contains(":")) {
        mergedRanges.add(parseRange(xml.getAttribute("ref")));
        Limit.MERGED_RANGE_COUNT.requireWithin(mergedRanges.size());
      }
    });
  }

  List<CellRange> getMergedRanges() {
    return mergedRanges;
  }

  boolean hasOnlyZeroResults() {
    return hasZeroResult && !hasNonZeroResult;
  }

  /** Consumes a rich-text element, and returns its text without phonetic runs ({@code rPh}). */
  static String readRichText(XmlCursor xml) {
    StringBuilder text = new StringBuilder();
    xml.forEachDescendant(name -> {
      if (name.equals("t")) {
        text.append(xml.readText());
        Limit.ROW_LENGTH.requireWithin(text.length());
      } else if (name.equals("rPh")) {
        xml.skipElement();
      }
    });
    return text.indexOf("_") < 0
        ? text.toString()
        : ESCAPED_WHITE_SPACE.matcher(text).replaceAll(" ");
  }

  private void readRow(XmlCursor xml) {
    rowNumber = xml.getIntAttribute("r", rowNumber + 1);
    columnNumber = 0;
    boolean isHidden = xml.isAttributeTrue("hidden");
    xml.forEachDescendant(
        "c",
        () -> {
          String cellReference = xml.getAttribute("r");
          columnNumber =
              cellReference.isEmpty() ? columnNumber + 1 : parseColumnNumber(cellReference);
          builder.addCell(columnNumber - 1, readCell(xml));
        });
    builder.endRow(rowNumber, 1, isHidden);
  }

  private GridCell readCell(XmlCursor xml) {
    String type = xml.getAttribute("t");
    CellContent content = new CellContent();
    xml.forEachDescendant(name -> content.readChild(name, xml));
    String storedValue = content.value;
    if (content.hasFormula) {
      // Only a string formula can have an empty result, and then its value element is present.
      boolean hasEmptyResult = content.hasValue && (type.equals("str") || type.equals("inlineStr"));
      if (storedValue.isEmpty() && !hasEmptyResult) {
        return new GridCell.UncalculatedFormula();
      }
      if (storedValue.equals("0") && !type.equals("s")) {
        hasZeroResult = true;
        return zeroResultCell;
      }
      hasNonZeroResult = true;
    }
    return new GridCell.Text(
        switch (storedValue.isEmpty() ? "" : type) {
          case "s" -> sharedStrings.getText(Integer.parseInt(storedValue));
          case "b" -> storedValue.equals("1") || storedValue.equals("true") ? "TRUE" : "FALSE";
          default -> storedValue;
        });
  }

  /** Parses a reference such as B2:C7. */
  private static CellRange parseRange(String reference) {
    String[] corners = reference.replace("$", "").split(":", 2);
    return new CellRange(
        parseRowNumber(corners[0]),
        parseRowNumber(corners[1]),
        parseColumnNumber(corners[0]) - 1,
        parseColumnNumber(corners[1]) - 1);
  }

  /** Returns the row number in {@code cellReference}: 7 for AB7. */
  private static long parseRowNumber(String cellReference) {
    return Long.parseLong(COLUMN_LETTERS.matcher(cellReference).replaceFirst(""));
  }

  /** Returns the column number in {@code cellReference}: 1 for A7, and 28 for AB7. */
  private static int parseColumnNumber(String cellReference) {
    int columnNumber = 0;
    for (int i = 0; Character.isLetter(cellReference.charAt(i)); i++) {
      columnNumber = 26 * columnNumber + Character.toUpperCase(cellReference.charAt(i)) - 'A' + 1;
    }
    return columnNumber;
  }

  /** The child elements of one cell. An inline string takes precedence over a value element. */
  private static final class CellContent {
    private boolean hasFormula;
    private boolean hasValue;
    private String value = "";

    void readChild(String name, XmlCursor xml) {
      if (name.equals("is") || (name.equals("v") && !hasValue)) {
        value = name.equals("is") ? readRichText(xml) : xml.readText().strip();
        hasValue = true;
      } else {
        hasFormula |= name.equals("f");
        xml.skipElement();
      }
    }
  }
}
