package hw5.worksheet.parse;

import hw5.io.BadInputException;
import hw5.worksheet.AnswerCell;
import hw5.worksheet.AnswerRow;
import hw5.worksheet.AnswerTable;
import hw5.worksheet.Worksheet;
import hw5.worksheet.WorksheetColumn;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * A table with typed cells, whose rows are matched to iterations.
 *
 * @param location distinguishes the table from the file's others; empty if there are none
 * @param choices describes the columns and the notation that were read, where there was a choice
 * @param rows all rows, including those that are not steps
 * @param steps the row that is read for each iteration
 * @param answers the cells of {@code steps}, with the decisions decoded
 * @param unconfirmedNotation describes a decision notation that the next v suggests, but does not
 *     show in full. It was not applied.
 */
public record ParsedTable(
    String location,
    List<String> choices,
    ColumnMapping mapping,
    List<ParsedRow> rows,
    Map<Integer, ParsedRow> steps,
    AnswerTable answers,
    Optional<String> unconfirmedNotation) {
  /** Creates a table whose decisions have their default meanings. */
  static ParsedTable of(
      String location,
      List<String> choices,
      ColumnMapping mapping,
      List<ParsedRow> rows,
      Map<Integer, ParsedRow> steps) {
    Map<Integer, AnswerRow> rowsByIteration = HashMap.newHashMap(steps.size());
    steps.forEach((iteration, row) -> rowsByIteration.put(iteration, row.answers()));
    return new ParsedTable(
        location,
        choices,
        mapping,
        rows,
        steps,
        new AnswerTable(rowsByIteration),
        Optional.empty());
  }

  /** Returns a copy that has {@code decodedAnswers}, and {@code notation} among its choices. */
  ParsedTable withDecodedAnswers(AnswerTable decodedAnswers, String notation) {
    List<String> allChoices = new ArrayList<>(choices);
    allChoices.add(notation);
    return new ParsedTable(
        location, allChoices, mapping, rows, steps, decodedAnswers, Optional.empty());
  }

  ParsedTable withUnconfirmedNotation(String notation) {
    return new ParsedTable(location, choices, mapping, rows, steps, answers, Optional.of(notation));
  }

  /** Returns the location and the choices, or an empty string if there are neither. */
  public String describeSource() {
    return Stream.concat(Stream.of(location), choices.stream())
        .filter(text -> !text.isEmpty())
        .collect(Collectors.joining(", "));
  }

  /**
   * Returns the number in the file of a row that is a step only by its position, although it may be
   * a repetition: it has the v' of an earlier step, or lies after {@code lastIteration}.
   */
  public OptionalLong findPossibleRepetition(int lastIteration) {
    if (steps.values().stream().noneMatch(ParsedRow::isAnonymous)) {
      return OptionalLong.empty();
    }
    Set<OptionalDouble> earlierProposals = new HashSet<>();
    for (Map.Entry<Integer, ParsedRow> step : new TreeMap<>(steps).entrySet()) {
      ParsedRow row = step.getValue();
      OptionalDouble proposedV = row.answers().getNumber(WorksheetColumn.V_PROPOSED);
      boolean isRepeated = !earlierProposals.add(proposedV);
      if ((isRepeated || step.getKey() > lastIteration)
          && proposedV.isPresent()
          && row.isAnonymous()
          && !row.hasFormOfSummary()) {
        return OptionalLong.of(row.getRowNumber());
      }
    }
    return OptionalLong.empty();
  }

  /** Counts the rows that are not steps, and the steps that have a cell in an unmapped column. */
  public long countRowsWithUnreadCells() {
    long otherRowCount =
        rows.stream().filter(row -> row.answers().countFilledCells() > 0).count() - steps.size();
    return otherRowCount
        + steps.values().stream()
            .filter(row -> !row.gridRow().columnIndexes().stream().allMatch(mapping::isColumnRead))
            .count();
  }

  /**
   * Returns the numbers anywhere in the row of {@code iteration}, except in columns that an exact
   * header has outranked.
   */
  public DoubleStream listRowNumbers(int iteration) {
    ParsedRow step = steps.get(iteration);
    if (step == null) {
      return DoubleStream.empty();
    }
    return step.gridRow().columnIndexes().stream()
        .filter(columnIndex -> !mapping.outrankedColumnIndexes().contains(columnIndex))
        .map(columnIndex -> NumberExtractor.extractNumbers(step.gridRow().getText(columnIndex)))
        .flatMapToDouble(DoubleStream::of);
  }

  /**
   * Applies {@code function} to the answers.
   *
   * @throws BadInputException if the table is too long or has uncalculated formulas, or if {@code
   *     function} throws it. The message starts with {@link #describeSource}.
   */
  public <T> T applyToAnswers(Function<AnswerTable, T> function) {
    try {
      // In a table that consists of uncalculated formulas, no row is matched to an iteration.
      rows.stream().limit(1).forEach(row -> requireCalculated(row.answers()));
      answers
          .rowsByIteration()
          .forEach((iteration, row) -> {
            requireWithinRowLimit(iteration);
            requireCalculated(row);
          });
      return function.apply(answers);
    } catch (BadInputException e) {
      String source = describeSource();
      throw source.isEmpty() ? e : e.withLocation(source);
    }
  }

  private static void requireWithinRowLimit(int iteration) {
    if (iteration > Worksheet.MAX_ROW_COUNT) {
      throw new BadInputException(
          "has a row "
              + iteration
              + ", but a worksheet has at most "
              + Worksheet.MAX_ROW_COUNT
              + " rows; split it");
    }
  }

  private static void requireCalculated(AnswerRow row) {
    if (row.countCells(AnswerCell.Uncalculated.class) > 0) {
      throw new BadInputException(
          "has formulas that were never calculated; open it in a spreadsheet program, recalculate, and save it");
    }
  }
}
