package hw5.spreadsheet;

/** The untyped content of one cell of a {@link Grid}. */
public sealed interface GridCell {
  /** Returns the cell's text, which is empty unless the cell is a {@link Text}. */
  String text();

  /** A stored value, as text. In a grid, it is not empty and has no surrounding white space. */
  record Text(String text) implements GridCell {}

  /** A cell with no content. */
  record Blank() implements GridCell {
    @Override
    public String text() {
      return "";
    }
  }

  /** A formula that was saved without its result. */
  record UncalculatedFormula() implements GridCell {
    @Override
    public String text() {
      return "";
    }
  }
}
