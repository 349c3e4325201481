package hw5.spreadsheet;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.TreeMap;

/**
 * Collects the cells of one workbook tab into the rows of a {@link GridBuilder}, applying hidden
 * columns and merged ranges.
 */
final class TabBuilder {
  /** The value of a merged range whose first cell is filled, and the row that has that cell. */
  private record MergedValue(String text, long firstRow) {}

  private final GridBuilder gridBuilder;
  private final Visibility visibility;
  private final BitSet hiddenColumns = new BitSet();
  private final Queue<CellRange> pendingRanges =
      new PriorityQueue<>(Comparator.comparingLong(CellRange::firstRow));

  // The ranges that span the current row. The work for a row does not depend on their number, but
  // only on the number of values that they add to it.
  private final Queue<CellRange> openRanges =
      new PriorityQueue<>(Comparator.comparingLong(CellRange::lastRow));
  private final BitSet coveredColumns = new BitSet();
  private final NavigableMap<Integer, MergedValue> mergedValuesByColumn = new TreeMap<>();

  // The current row. An .xlsx file may store its cells in any order.
  private final BitSet filledColumns = new BitSet();
  private final List<String> textsByColumn = new ArrayList<>();
  private long rowLength;

  TabBuilder(GridBuilder gridBuilder, Visibility visibility) {
    this.gridBuilder = gridBuilder;
    this.visibility = visibility;
  }

  /** Hides the columns from {@code startIndex}, inclusive, to {@code endIndex}, exclusive. */
  void hideColumns(int startIndex, int endIndex) {
    hiddenColumns.set(startIndex, endIndex);
  }

  /** Merges {@code range}, whose first row must not have ended. */
  void mergeRange(CellRange range) {
    // The column limit bounds the size of coveredColumns.
    int maxColumn = Limit.FIELD_COUNT.getMaximum();
    pendingRanges.add(
        new CellRange(
            range.firstRow(),
            range.lastRow(),
            Math.min(range.firstColumn(), maxColumn),
            Math.min(range.lastColumn(), maxColumn)));
  }

  /** Adds {@code cell} to the current row, unless it is blank or the column is already filled. */
  void addCell(int columnIndex, GridCell cell) {
    String text = Grid.normalizeText(cell.text());
    boolean isFilled = !text.isEmpty() || cell instanceof GridCell.UncalculatedFormula;
    if (isFilled && !filledColumns.get(columnIndex)) {
      if (hiddenColumns.get(columnIndex) && visibility.revealsHiddenColumn().test(text)) {
        hiddenColumns.clear(columnIndex);
      }
      setText(columnIndex, text);
    }
  }

  /** Adds the current row {@code repeatCount} times, numbered from {@code rowNumber}. */
  void endRow(long rowNumber, int repeatCount, boolean isHidden) {
    List<Integer> inheritedColumnIndexes = applyMergedRanges(rowNumber);
    filledColumns.andNot(hiddenColumns);
    List<String> texts = new ArrayList<>();
    for (int i = filledColumns.nextSetBit(0); i >= 0; i = filledColumns.nextSetBit(i + 1)) {
      texts.add(textsByColumn.get(i));
    }
    gridBuilder.addRows(
        rowNumber, repeatCount, filledColumns, texts, inheritedColumnIndexes, isHidden);
    filledColumns.clear();
    rowLength = 0;
  }

  /**
   * Replaces the cells of each merged range in the current row by the range's value, in its first
   * visible column. A row that would only repeat values from above stays empty.
   *
   * @return the indexes of the columns whose value is from a row above
   */
  private List<Integer> applyMergedRanges(long rowNumber) {
    while (!openRanges.isEmpty() && openRanges.element().lastRow() < rowNumber) {
      CellRange range = openRanges.remove();
      coveredColumns.clear(range.firstColumn(), range.lastColumn() + 1);
      mergedValuesByColumn.subMap(range.firstColumn(), range.lastColumn() + 1).clear();
    }
    boolean startsFilledRange = false;
    while (!pendingRanges.isEmpty() && pendingRanges.element().firstRow() <= rowNumber) {
      startsFilledRange |= openRange(pendingRanges.remove(), rowNumber);
    }
    filledColumns.andNot(coveredColumns);
    if (mergedValuesByColumn.isEmpty() || (filledColumns.isEmpty() && !startsFilledRange)) {
      return List.of();
    }
    rowLength = 0;
    List<Integer> inheritedColumnIndexes = new ArrayList<>();
    mergedValuesByColumn.forEach((columnIndex, value) -> {
      setText(columnIndex, value.text());
      if (value.firstRow() < rowNumber) {
        inheritedColumnIndexes.add(columnIndex);
      }
    });
    return Collections.unmodifiableList(inheritedColumnIndexes);
  }

  /**
   * Opens {@code range} unless it has already ended, and returns whether it has a visible value.
   */
  private boolean openRange(CellRange range, long rowNumber) {
    if (range.lastRow() < rowNumber) {
      return false;
    }
    openRanges.add(range);
    coveredColumns.set(range.firstColumn(), range.lastColumn() + 1);
    int columnIndex = hiddenColumns.nextClearBit(range.firstColumn());
    boolean hasValue =
        range.firstRow() == rowNumber
            && filledColumns.get(range.firstColumn())
            && columnIndex <= range.lastColumn();
    if (hasValue) {
      mergedValuesByColumn.put(
          columnIndex, new MergedValue(textsByColumn.get(range.firstColumn()), rowNumber));
    }
    return hasValue;
  }

  private void setText(int columnIndex, String text) {
    rowLength += text.length();
    Limit.ROW_LENGTH.requireWithin(rowLength);
    Limit.FIELD_COUNT.requireWithin(columnIndex + 1L);
    while (textsByColumn.size() <= columnIndex) {
      textsByColumn.add("");
    }
    textsByColumn.set(columnIndex, text);
    filledColumns.set(columnIndex);
  }
}
