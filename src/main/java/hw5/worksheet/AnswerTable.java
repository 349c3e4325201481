package hw5.worksheet;

import hw5.io.BadInputException;
import hw5.io.TextSanitizer;
import hw5.mcmc.Deviates;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Predicate;

/**
 * The rows of a worksheet that was read from a file.
 *
 * @param rowsByIteration the rows that the file has, keyed by iteration from 1
 */
public record AnswerTable(Map<Integer, AnswerRow> rowsByIteration) {
  /** Returns the row of {@code iteration}, which is blank if the file omits it. */
  public AnswerRow getRow(int iteration) {
    return rowsByIteration.getOrDefault(iteration, AnswerRow.BLANK);
  }

  /** Returns the iteration of the only row, if there is exactly one. */
  public OptionalInt findSingleIteration() {
    return rowsByIteration.size() == 1
        ? OptionalInt.of(rowsByIteration.keySet().iterator().next())
        : OptionalInt.empty();
  }

  /** Returns the number of rows up to and including the last one that satisfies {@code test}. */
  int countRowsThroughLast(Predicate<AnswerRow> test) {
    // In the usual table, the rows are numbered consecutively and the last one satisfies the test.
    int rowCount = test.test(getRow(rowsByIteration.size())) ? rowsByIteration.size() : 0;
    for (Map.Entry<Integer, AnswerRow> entry : rowsByIteration.entrySet()) {
      if (entry.getKey() > rowCount && test.test(entry.getValue())) {
        rowCount = entry.getKey();
      }
    }
    return rowCount;
  }

  /**
   * Returns the deviates of every step, up to the last row that has one.
   *
   * @throws BadInputException if there are none, or one is missing or out of range
   */
  public List<Deviates> requireDeviates() {
    int stepCount = countRowsThroughLast(AnswerRow::hasAnyDeviate);
    if (stepCount == 0) {
      throw new BadInputException("has no deviates below its headers; add a row for each step");
    }
    List<Deviates> deviates = new ArrayList<>();
    for (int iteration = 1; iteration <= stepCount; iteration++) {
      AnswerRow row = getRow(iteration);
      requireDeviate(iteration, row, WorksheetColumn.U1);
      requireDeviate(iteration, row, row.selectU2Column());
      deviates.add(row.findDeviates().orElseThrow());
    }
    return deviates;
  }

  private static void requireDeviate(int iteration, AnswerRow row, WorksheetColumn column) {
    if (row.getNumber(column).isEmpty()) {
      String message =
          row.isBlank(column)
              ? "a deviate is missing; fill in both u1 and log(u2)"
              : TextSanitizer.quote(row.getCell(column).text())
                  + " is not a deviate; "
                  + (row.getCell(column) instanceof AnswerCell.Unparseable cell
                          && cell.isMisencoded(column)
                      ? "save the file as CSV UTF-8 or .xlsx"
                      : column.describeRange());
      throw new BadInputException(message).withLocation("row " + iteration);
    }
  }
}
