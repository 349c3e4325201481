package hw5.spreadsheet;

import hw5.io.BadInputException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads the tabs of an .ods file (OpenDocument 1.2). Repeated empty cells are never expanded. */
final class OdsReader {
  static final String CONTENT_PART = "content.xml";

  private final XmlCursor xml;
  private final Visibility visibility;
  private final GridBuilder gridBuilder = new GridBuilder();
  private final Set<String> hiddenStyleNames = new HashSet<>();

  private OdsCellReader cellReader = new OdsCellReader(OdsCellReader.DEFAULT_NULL_DATE);
  private long rowNumber;
  private int columnIndex;
  private boolean isLinked;

  private OdsReader(XmlCursor xml, Visibility visibility) {
    this.visibility = visibility;
    this.xml = xml;
  }

  static List<Grid> readTabs(ZipPackage zipPackage, Visibility visibility) {
    List<Grid> tabs = new ArrayList<>();
    zipPackage.readPart(CONTENT_PART, xml -> new OdsReader(xml, visibility).collectTabs(tabs));
    return tabs;
  }

  private void collectTabs(List<Grid> tabs) {
    xml.forEachDescendant(name -> {
      switch (name) {
        case "style" -> readStyle(xml.getAttribute("name"));
        case "table" -> readTab().ifPresent(tabs::add);
        case "null-date" -> cellReader = new OdsCellReader(xml.getAttribute("date-value"));
        case "dde-links" -> xml.skipElement();
        case "body" ->
            xml.forEachDescendant(documentType -> {
              if (!documentType.equals("spreadsheet")) {
                throw new BadInputException(WorkbookReader.WORD_PROCESSOR_MESSAGE);
              }
              collectTabs(tabs);
            });
        default -> {}
      }
    });
  }

  private void readStyle(String name) {
    xml.forEachDescendant(
        "table-properties",
        () -> {
          if (xml.getAttribute("display").equals("false")) {
            hiddenStyleNames.add(name);
          }
        });
  }

  /** Returns the current table, or empty if it is hidden or is a cached copy of a linked file. */
  private Optional<Grid> readTab() {
    String tabName = xml.getAttribute("name");
    if (!visibility.includesHiddenTabs()
        && hiddenStyleNames.contains(xml.getAttribute("style-name"))) {
      xml.skipElement();
      return Optional.empty();
    }

    TabBuilder builder = new TabBuilder(gridBuilder, visibility);
    rowNumber = 1;
    columnIndex = 0;
    isLinked = false;
    xml.forEachDescendant(name -> {
      switch (name) {
        case "table-source" -> isLinked = true;
        case "table-column" -> readColumns(builder);
        case "table-row" -> readRow(builder);
        case "shapes" -> xml.skipElement();
        default -> {}
      }
    });
    if (isLinked) {
      gridBuilder.discardGrid();
      return Optional.empty();
    }
    return Optional.of(gridBuilder.endGrid(tabName));
  }

  private void readColumns(TabBuilder builder) {
    int startIndex = columnIndex;
    int endIndex = advanceColumnIndex();
    if (isHidden()) {
      builder.hideColumns(startIndex, endIndex);
    }
  }

  private void readRow(TabBuilder builder) {
    int repeatCount = xml.getIntAttribute("number-rows-repeated", 1);
    boolean isHidden = isHidden();
    columnIndex = 0;
    xml.forEachDescendant(name -> {
      int startIndex = columnIndex;
      int endIndex = advanceColumnIndex();
      if (!name.equals("table-cell")) {
        // A covered cell may keep the value that it had before it was merged.
        xml.skipElement();
        return;
      }
      int rowSpan = xml.getIntAttribute("number-rows-spanned", 1);
      int columnSpan = xml.getIntAttribute("number-columns-spanned", 1);
      if (rowSpan > 1 || columnSpan > 1) {
        builder.mergeRange(
            new CellRange(
                rowNumber, rowNumber + rowSpan - 1, startIndex, startIndex + columnSpan - 1));
      }
      GridCell cell = cellReader.readCell(xml);
      boolean isFilled = !(cell instanceof GridCell.Blank);
      if (isFilled) {
        Limit.FIELD_COUNT.requireWithin(endIndex);
      }
      for (int index = startIndex; isFilled && index < endIndex; index++) {
        builder.addCell(index, cell);
      }
    });
    builder.endRow(rowNumber, repeatCount, isHidden);
    rowNumber += repeatCount;
  }

  /**
   * Advances {@code columnIndex} by the current element's repeat count, to at most one past the
   * limit, and returns the new value.
   */
  private int advanceColumnIndex() {
    columnIndex +=
        Math.min(
            xml.getIntAttribute("number-columns-repeated", 1),
            Limit.FIELD_COUNT.getMaximum() + 1 - columnIndex);
    return columnIndex;
  }

  private boolean isHidden() {
    return Set.of("collapse", "filter").contains(xml.getAttribute("visibility"));
  }
}
