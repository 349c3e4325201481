package hw5.spreadsheet;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * Collects the cells of one workbook tab into the rows of a {@link GridBuilder}, applying hidden
 * columns and merged ranges.
 */
final class TabBuilder {
  /** A merged range, and the text of its first cell unless that is blank. */
  private record MergedCell(CellRange range, boolean isFilled, String text) {}

  private final GridBuilder gridBuilder;
  private final Visibility visibility;
  private final BitSet hiddenColumns = new BitSet();
  private final Queue<CellRange> pendingRanges =
      new PriorityQueue<>(Comparator.comparingLong(CellRange::firstRow));
  private final List<MergedCell> openMergedCells = new ArrayList<>();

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
    pendingRanges.add(range);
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
    applyMergedRanges(rowNumber);
    filledColumns.andNot(hiddenColumns);
    List<String> texts = new ArrayList<>();
    for (int i = filledColumns.nextSetBit(0); i >= 0; i = filledColumns.nextSetBit(i + 1)) {
      texts.add(textsByColumn.get(i));
    }
    gridBuilder.addRows(rowNumber, repeatCount, filledColumns, texts, isHidden);
    filledColumns.clear();
    rowLength = 0;
  }

  /**
   * Replaces the cells of each merged range in the current row by the range's value, in its first
   * visible column. A row that would only repeat values from above stays empty.
   */
  private void applyMergedRanges(long rowNumber) {
    boolean startsFilledRange = false;
    while (!pendingRanges.isEmpty() && pendingRanges.element().firstRow() <= rowNumber) {
      CellRange range = pendingRanges.remove();
      boolean isFilled = range.firstRow() == rowNumber && filledColumns.get(range.firstColumn());
      String text = isFilled ? textsByColumn.get(range.firstColumn()) : "";
      openMergedCells.add(new MergedCell(range, isFilled, text));
      startsFilledRange |= isFilled;
    }
    openMergedCells.removeIf(cell -> cell.range().lastRow() < rowNumber);
    for (MergedCell cell : openMergedCells) {
      filledColumns.clear(cell.range().firstColumn(), cell.range().lastColumn() + 1);
    }
    if (filledColumns.isEmpty() && !startsFilledRange) {
      return;
    }
    rowLength = 0;
    for (MergedCell cell : openMergedCells) {
      int columnIndex = hiddenColumns.nextClearBit(cell.range().firstColumn());
      if (cell.isFilled() && columnIndex <= cell.range().lastColumn()) {
        setText(columnIndex, cell.text());
      }
    }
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
