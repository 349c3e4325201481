package hw5.spreadsheet;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.RandomAccess;

/**
 * Builds the grids of one file row by row, in compact form. A method that adds a row throws a
 * {@link LimitExceededException} if the row or the file's total exceeds a {@link Limit}.
 */
final class GridBuilder {
  /** The amounts that count toward the limits of a file. */
  private record Size(long rowCount, long cellCount, long byteCount) {}

  private final List<Grid.Row> rows = new ArrayList<>();
  private Size size = new Size(0, 0, 0);
  private Size sizeBeforeGrid = size;

  // Most rows have the filled columns of the previous row, and share its list of indexes.
  private BitSet previousColumns = new BitSet();
  private List<Integer> previousColumnIndexes = List.of();
  private List<Integer> previousInheritedIndexes = List.of();

  /** Adds a visible row that has {@code fields.get(i)}, normalised, at column index i. */
  void addTextRow(long rowNumber, List<String> fields) {
    BitSet columns = new BitSet();
    List<String> texts = new ArrayList<>(fields.size());
    for (int columnIndex = 0; columnIndex < fields.size(); columnIndex++) {
      String text = Grid.normalizeText(fields.get(columnIndex));
      if (!text.isEmpty()) {
        columns.set(columnIndex);
        texts.add(text);
      }
    }
    addRows(rowNumber, 1, columns, texts, List.of(), false);
  }

  /**
   * Adds a row {@code repeatCount} times, numbered from {@code rowNumber}. A row that is empty or
   * holds only an integer (a row or page number) is dropped, because a tab may have a million of
   * them.
   *
   * @param columns the column indexes of the filled cells
   * @param texts the text of each filled cell, which is empty for an uncalculated formula
   * @param inheritedColumnIndexes the columns whose cell is merged with the one above it
   */
  void addRows(
      long rowNumber,
      int repeatCount,
      BitSet columns,
      List<String> texts,
      List<Integer> inheritedColumnIndexes,
      boolean isHidden) {
    if (texts.isEmpty() || (texts.size() == 1 && Fields.isInteger(texts.getFirst()))) {
      return;
    }
    PackedTexts packedTexts = PackedTexts.of(texts);
    size =
        new Size(
            size.rowCount() + repeatCount,
            size.cellCount() + (long) repeatCount * texts.size(),
            size.byteCount() + (long) repeatCount * packedTexts.getByteCount());
    Limit.CELL_COUNT.requireWithin(size.cellCount());
    Limit.ROW_COUNT.requireWithin(size.rowCount());
    Limit.TEXT_BYTES.requireWithin(size.byteCount());

    if (!columns.equals(previousColumns)) {
      previousColumns = (BitSet) columns.clone();
      previousColumnIndexes = new IndexList(columns.stream().toArray());
    }
    if (!inheritedColumnIndexes.equals(previousInheritedIndexes)) {
      previousInheritedIndexes =
          new IndexList(inheritedColumnIndexes.stream().mapToInt(Integer::intValue).toArray());
    }
    List<GridCell> cells = new CellList(packedTexts);
    for (int copy = 0; copy < repeatCount; copy++) {
      rows.add(
          new Grid.Row(
              rowNumber + copy, previousColumnIndexes, cells, previousInheritedIndexes, isHidden));
    }
  }

  /** Returns the rows that were added since the previous grid, and starts the next grid. */
  Grid endGrid(String name) {
    Grid grid = new Grid(name, List.copyOf(rows));
    rows.clear();
    sizeBeforeGrid = size;
    return grid;
  }

  /** Removes the rows that were added since the previous grid; they no longer count as read. */
  void discardGrid() {
    rows.clear();
    size = sizeBeforeGrid;
  }

  /** An immutable list that does not box its elements until they are read. */
  private static final class IndexList extends AbstractList<Integer> implements RandomAccess {
    private final int[] indexes;

    IndexList(int[] indexes) {
      this.indexes = indexes;
    }

    @Override
    public Integer get(int index) {
      return indexes[index];
    }

    @Override
    public int size() {
      return indexes.length;
    }
  }

  /** An immutable list that does not create its cells until they are read. */
  private static final class CellList extends AbstractList<GridCell> implements RandomAccess {
    private final PackedTexts texts;

    CellList(PackedTexts texts) {
      this.texts = texts;
    }

    @Override
    public GridCell get(int index) {
      String text = texts.getText(index);
      return text.isEmpty() ? new GridCell.UncalculatedFormula() : new GridCell.Text(text);
    }

    @Override
    public int size() {
      return texts.getTextCount();
    }
  }
}
