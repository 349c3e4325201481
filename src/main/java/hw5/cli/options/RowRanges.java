package hw5.cli.options;

import hw5.io.BadInputException;
import hw5.io.NumberParser;
import hw5.worksheet.Worksheet;
import java.util.BitSet;
import java.util.Collections;
import java.util.Set;
import java.util.stream.Collectors;
import picocli.CommandLine.ITypeConverter;

/** The value of {@code --reveal}: the iterations that a handout shows complete. */
public record RowRanges(Set<Integer> iterations) {
  public static final RowRanges NONE = new RowRanges(Set.of());

  /** Parses a list of rows and row ranges, such as {@code 1-2,8}. */
  public static final class Converter implements ITypeConverter<RowRanges> {
    @Override
    public RowRanges convert(String text) {
      BitSet rows = new BitSet();
      for (String range : text.split(",", -1)) {
        String[] bounds = range.split("(?<=.)\\p{Pd}", 2);
        long firstRow = NumberParser.parseCount(bounds[0], 1, Worksheet.MAX_ROW_COUNT);
        long lastRow =
            NumberParser.parseCount(bounds[bounds.length - 1], firstRow, Worksheet.MAX_ROW_COUNT);
        rows.set((int) firstRow, (int) lastRow + 1);
      }
      return new RowRanges(rows.stream().boxed().collect(Collectors.toSet()));
    }
  }

  /**
   * Returns the handout of {@code answerKey} that has these rows prefilled.
   *
   * @throws BadInputException if a row is beyond its last step
   */
  public Worksheet createHandout(Worksheet answerKey) {
    int lastRow = iterations.isEmpty() ? 0 : Collections.max(iterations);
    int stepCount = answerKey.steps().size();
    if (lastRow > stepCount) {
      throw new BadInputException(
          "--reveal includes row " + lastRow + "; rows must be in [1, " + stepCount + "]");
    }
    return answerKey.toHandout(iterations);
  }
}
