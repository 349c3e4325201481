package hw5.worksheet;

import java.util.Comparator;

/** Identifies one cell of a worksheet. Locations are ordered by iteration, then by column. */
public record CellLocation(int iteration, WorksheetColumn column)
    implements Comparable<CellLocation> {
  private static final Comparator<CellLocation> READING_ORDER =
      Comparator.comparingInt(CellLocation::iteration).thenComparing(CellLocation::column);

  @Override
  public int compareTo(CellLocation other) {
    return READING_ORDER.compare(this, other);
  }

  /** Returns the location as messages cite it, such as {@code row 4, log(R)}. */
  @Override
  public String toString() {
    return "row " + iteration + ", " + column.getHeader();
  }
}
