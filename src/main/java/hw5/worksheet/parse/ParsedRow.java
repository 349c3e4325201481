package hw5.worksheet.parse;

import static hw5.worksheet.WorksheetColumn.ACCEPT;
import static hw5.worksheet.WorksheetColumn.ITERATION;
import static hw5.worksheet.WorksheetColumn.LOG_R;
import static hw5.worksheet.WorksheetColumn.LOG_U2;
import static hw5.worksheet.WorksheetColumn.U1;
import static hw5.worksheet.WorksheetColumn.U2;
import static hw5.worksheet.WorksheetColumn.V;
import static hw5.worksheet.WorksheetColumn.V_PROPOSED;

import hw5.mcmc.Deviates;
import hw5.spreadsheet.Grid;
import hw5.worksheet.AnswerCell;
import hw5.worksheet.AnswerRow;
import hw5.worksheet.Tolerance;
import hw5.worksheet.WorksheetColumn;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A table row with typed cells. It may be a step, or something else such as a comment.
 *
 * @param label the number in the iteration column, which need not be the row's iteration
 */
record ParsedRow(Grid.Row gridRow, AnswerRow answers, OptionalInt label) {
  /** Matches "step 3", "#3" and "3b", but not "mean of 15". */
  private static final Pattern NUMBERED_LABEL =
      Pattern.compile("(?i)\\p{L}*[^\\w-]*(\\d{1,9})\\W*(\\p{L}|again|redo\\w*)?\\W*");

  private static final Pattern EXAMPLE_LABEL =
      Pattern.compile("(?i)\\W*(ex|example|e\\.? ?g)(?!\\p{L})");

  private static final List<WorksheetColumn> INPUT_COLUMNS = List.of(V, U1, LOG_U2, U2);
  private static final List<WorksheetColumn> NUMERIC_COLUMNS =
      List.of(V, U1, V_PROPOSED, LOG_R, LOG_U2, U2);

  /** The values that identify a step in a table without labels. */
  record StepInputs(Deviates deviates, OptionalDouble v) {
    /** Returns the inputs as a handout's blank row has them. */
    StepInputs withoutV() {
      return new StepInputs(deviates, OptionalDouble.empty());
    }
  }

  static ParsedRow of(Grid.Row gridRow, AnswerRow answers) {
    return new ParsedRow(gridRow, answers, parseLabel(answers.getCell(ITERATION)));
  }

  private static OptionalInt parseLabel(AnswerCell cell) {
    if (cell instanceof AnswerCell.Numeric(_, double value)
        && value >= 0
        && value == Math.rint(value)) {
      return OptionalInt.of((int) value);
    }
    Matcher matcher = NUMBERED_LABEL.matcher(cell.text());
    return matcher.matches()
        ? OptionalInt.of(Integer.parseInt(matcher.group(1)))
        : OptionalInt.empty();
  }

  Optional<StepInputs> findStepInputs() {
    return answers.findDeviates().map(deviates -> new StepInputs(deviates, answers.getNumber(V)));
  }

  /** Returns the number of the row in its tab or text file. */
  long getRowNumber() {
    return gridRow.number();
  }

  boolean isDirectlyBelow(ParsedRow other) {
    return getRowNumber() == other.getRowNumber() + 1;
  }

  /**
   * Returns whether {@code other} has the text of each of this row's filled cells but its label.
   */
  boolean isCopyOf(ParsedRow other) {
    return agreesWith(
        other, Stream.of(WorksheetColumn.values()).filter(column -> column != ITERATION));
  }

  private boolean agreesWith(ParsedRow other, Stream<WorksheetColumn> columns) {
    return columns.allMatch(column ->
        answers.isBlank(column) || answers.getCell(column).equals(other.answers.getCell(column)));
  }

  boolean isLabelledAsExample() {
    return answers.getCell(ITERATION) instanceof AnswerCell.Unparseable(String text)
        && EXAMPLE_LABEL.matcher(text).lookingAt();
  }

  /**
   * Returns whether two cells have a value, or a formula for one, as in every step. Among text, one
   * must be precise, which the arguments in a line of a script seldom are.
   */
  boolean mayBeStep() {
    int valueCount =
        answers.countCells(AnswerCell.Numeric.class)
            + answers.countCells(AnswerCell.Decision.class)
            + answers.countCells(AnswerCell.Uncalculated.class);
    List<AnswerCell> cells = NUMERIC_COLUMNS.stream().map(answers::getCell).toList();
    return valueCount >= 2
        && (cells.stream().noneMatch(AnswerCell.Unparseable.class::isInstance)
            || cells.stream()
                .anyMatch(cell ->
                    cell instanceof AnswerCell.Numeric number
                        && Tolerance.hasThreeDecimalPlaces(number.value())));
  }

  /**
   * Returns whether this is a decided row directly below {@code other}. If it has a label such as
   * "redo", its v and deviates must not differ, as those of a row of medians do.
   */
  boolean mayCorrect(ParsedRow other) {
    return isDirectlyBelow(other)
        && answers.hasValue(LOG_R)
        && answers.hasValue(ACCEPT)
        && (answers.isBlank(ITERATION) || agreesWith(other, INPUT_COLUMNS.stream()));
  }

  /** Returns a copy that has the v and the deviates of {@code other} where its own are blank. */
  ParsedRow withInputsOf(ParsedRow other) {
    return new ParsedRow(
        gridRow,
        AnswerRow.from(column ->
            (answers.isBlank(column) && INPUT_COLUMNS.contains(column) ? other.answers : answers)
                .getCell(column)),
        label);
  }

  ParsedRow withLabel(int otherLabel) {
    return new ParsedRow(gridRow, answers, OptionalInt.of(otherLabel));
  }

  /** Returns whether neither a label nor a deviate shows which step this is. */
  boolean isAnonymous() {
    return label.isEmpty() && !answers.hasAnyDeviate();
  }

  /** Returns whether the row has a valid u1, and a number for u2. */
  boolean hasBothDeviates() {
    return answers.getNumber(U1).isPresent() && answers.hasValue(answers.selectU2Column());
  }

  /**
   * Returns whether the cells have the form of a step. A start value, log kernels below a step and
   * a comment such as "8 of 15 accepted" do not.
   */
  boolean hasFormOfStep() {
    if (answers.getNumber(U1).isPresent()) {
      return true;
    }
    if (!answers.isWorked() && !answers.hasValue(V)) {
      return answers.hasAnyDeviate();
    }
    OptionalDouble proposedV = answers.getNumber(V_PROPOSED);
    return answers.hasValue(ACCEPT)
        || (proposedV.isPresent()
            && proposedV.getAsDouble() > 0
            && !proposedV.equals(answers.getNumber(V)));
  }

  /** Returns whether the row has the form of a summary, and a label such as "mean". */
  boolean isLabelledSummary() {
    return label.isEmpty() && !answers.isBlank(ITERATION) && hasFormOfSummary();
  }

  /** Returns whether the row has results but no decision, as a row of column means does. */
  boolean hasFormOfSummary() {
    return answers.isWorked() && !answers.hasValue(ACCEPT);
  }
}
