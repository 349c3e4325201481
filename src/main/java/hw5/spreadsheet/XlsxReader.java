package hw5.spreadsheet;

import hw5.io.BadInputException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Reads the tabs of an .xlsx file (ECMA-376, strict or transitional). */
final class XlsxReader {
  /**
   * A reference to the part {@code partName}. The suffix of the {@code type} URI gives the part's
   * role.
   */
  private record Relationship(String type, String partName) {}

  /** A tab as the workbook lists it. A macro tab has an empty {@code relationshipId}. */
  private record TabEntry(String name, String relationshipId, boolean isVisible) {}

  private final ZipPackage zipPackage;
  private final Visibility visibility;
  private final GridBuilder builder = new GridBuilder();
  private final SharedStrings sharedStrings = new SharedStrings();
  private final List<TabEntry> tabEntries = new ArrayList<>();
  private boolean wasCalculated;

  XlsxReader(ZipPackage zipPackage, Visibility visibility) {
    this.visibility = visibility;
    this.zipPackage = zipPackage;
  }

  List<Grid> readTabs() {
    String workbookPart =
        findPartByType("/officeDocument", readRelationships("")).orElse("xl/workbook.xml");
    if (!zipPackage.hasPart(workbookPart)) {
      throw new BadInputException(
          "is a ZIP archive, not a workbook; extract it, and specify the extracted files");
    }
    zipPackage.readPart(
        workbookPart, xml -> xml.forEachDescendant(name -> readWorkbookElement(name, xml)));
    Map<String, Relationship> relationships = readRelationships(workbookPart);
    findPartByType("/sharedStrings", relationships).ifPresent(this::readSharedStrings);

    List<Grid> tabs = new ArrayList<>();
    for (TabEntry tab : tabEntries) {
      if (tab.relationshipId().isEmpty()) {
        continue;
      }
      // No checksum covers the names of ZIP entries, so a missing part is the only sign of damage.
      String partName = Objects.requireNonNull(relationships.get(tab.relationshipId())).partName();
      if (!zipPackage.hasPart(partName)) {
        throw new IllegalStateException("missing part " + partName);
      }
      if (tab.isVisible() || visibility.includesHiddenTabs()) {
        tabs.add(readTab(tab.name(), partName));
      }
    }
    return tabs;
  }

  private void readSharedStrings(String partName) {
    zipPackage.forEachElement(
        partName, "si", xml -> sharedStrings.addText(XlsxTabReader.readRichText(xml)));
  }

  private void readWorkbookElement(String element, XmlCursor xml) {
    if (element.equals("calcPr")) {
      wasCalculated = !xml.isAttributeTrue("fullCalcOnLoad");
    } else if (element.equals("sheet")) {
      boolean isVisible = xml.getAttribute("state").matches("|visible");
      tabEntries.add(new TabEntry(xml.getAttribute("name"), xml.getAttribute("id"), isVisible));
    }
  }

  /**
   * Reads one tab, and reads it again if its end changes the meaning of its cells. Merged ranges
   * are listed after the cells. Some libraries store 0 for every formula without calculating it, so
   * if all results are 0 and the workbook was never calculated, those formulas are uncalculated.
   */
  private Grid readTab(String name, String partName) {
    GridCell zero = new GridCell.Text("0");
    XlsxTabReader firstPass = readCells(partName, List.of(), zero);
    boolean isUncalculated = !wasCalculated && firstPass.hasOnlyZeroResults();
    if (isUncalculated || !firstPass.getMergedRanges().isEmpty()) {
      builder.discardGrid();
      readCells(
          partName,
          firstPass.getMergedRanges(),
          isUncalculated ? new GridCell.UncalculatedFormula() : zero);
    }
    return builder.endGrid(name);
  }

  private XlsxTabReader readCells(
      String partName, List<CellRange> mergedRanges, GridCell zeroResultCell) {
    TabBuilder tabBuilder = new TabBuilder(builder, visibility);
    mergedRanges.forEach(tabBuilder::mergeRange);
    XlsxTabReader tabReader = new XlsxTabReader(tabBuilder, sharedStrings, zeroResultCell);
    zipPackage.readPart(partName, tabReader::readTab);
    return tabReader;
  }

  /** Returns the relationships of {@code partName} by ID. The empty name is the package root. */
  private Map<String, Relationship> readRelationships(String partName) {
    String directory = partName.substring(0, partName.lastIndexOf('/') + 1);
    String relationshipsPart =
        directory + "_rels/" + partName.substring(directory.length()) + ".rels";
    Map<String, Relationship> relationships = new HashMap<>();
    zipPackage.forEachElement(
        relationshipsPart,
        "Relationship",
        xml -> {
          String target = xml.getAttribute("Target").replace('\\', '/');
          String path = target.startsWith("/") ? target : "/" + directory + target;
          relationships.put(
              xml.getAttribute("Id"),
              new Relationship(xml.getAttribute("Type"), resolvePartName(path)));
        });
    return relationships;
  }

  /** Normalises an absolute {@code path} to a part name: /xl/a/../b.xml gives xl/b.xml. */
  private static String resolvePartName(String path) {
    try {
      return new URI(null, "", path, null, null).normalize().getPath().replaceFirst("/", "");
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Optional<String> findPartByType(
      String typeSuffix, Map<String, Relationship> relationships) {
    return relationships.values().stream()
        .filter(relationship -> relationship.type().endsWith(typeSuffix))
        .map(Relationship::partName)
        .findFirst();
  }
}
