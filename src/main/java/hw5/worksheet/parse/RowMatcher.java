package hw5.worksheet.parse;

import hw5.worksheet.Requirements;
import hw5.worksheet.Worksheet;
import hw5.worksheet.WorksheetColumn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;

/// Matches the rows of a table to iterations, in four passes:
///
/// 1. A row is assigned the iteration whose deviates it has, or else that of its label.
/// 2. A row whose assignment is ambiguous moves to an unassigned iteration that fits it.
/// 3. An unlabelled row is assigned the iteration after that of the previous row.
/// 4. Of several rows that are assigned one iteration, the best is selected.
final class RowMatcher {
  private final Requirements requirements;
  private final DeviateIndex deviateIndex;
  private final List<RowMatch> matches;

  /** The offset from labels to iterations; absent if no step has a label. */
  private final OptionalInt labelOffset;

  /** The iteration that each element of {@link #matches} is assigned. */
  private final List<OptionalInt> assignments;

  private final Map<Integer, Integer> rowCountsByIteration;

  private RowMatcher(
      Requirements requirements,
      DeviateIndex deviateIndex,
      List<RowMatch> matches,
      OptionalInt labelOffset) {
    this.requirements = requirements;
    this.deviateIndex = deviateIndex;
    this.matches = matches;
    this.labelOffset = labelOffset;
    assignments = new ArrayList<>(Collections.nCopies(matches.size(), OptionalInt.empty()));
    rowCountsByIteration = HashMap.newHashMap(matches.size());
  }

  /** Returns the row that is read for each iteration. Rows that are not steps are omitted. */
  static Map<Integer, ParsedRow> matchRows(
      List<ParsedRow> rows, Requirements requirements, DeviateIndex deviateIndex) {
    if (isInIterationOrder(rows, deviateIndex)) {
      Map<Integer, ParsedRow> rowsByIteration = HashMap.newHashMap(rows.size());
      rows.forEach(row -> rowsByIteration.put(row.label().orElseThrow(), row));
      return rowsByIteration;
    }
    List<RowMatch> matches = matchByDeviates(rows, deviateIndex);
    OptionalInt labelOffset =
        rows.stream().anyMatch(row -> row.label().isPresent() && row.hasFormOfStep())
            ? OptionalInt.of(
                LabelOffsetFinder.findOffset(matches, requirements.getHandoutRowCount()))
            : OptionalInt.empty();
    RowMatcher matcher = new RowMatcher(requirements, deviateIndex, matches, labelOffset);
    matcher.matchByDeviatesOrLabel();
    IntStream.range(0, matches.size()).forEach(matcher::resolveAmbiguousMatch);
    matcher.matchUnlabelledRows();
    return matcher.selectBestRows();
  }

  /** Detects the usual case, in which the rows are exactly the steps from iteration 1. */
  private static boolean isInIterationOrder(List<ParsedRow> rows, DeviateIndex deviateIndex) {
    for (int iteration = 1; iteration <= rows.size(); iteration++) {
      ParsedRow row = rows.get(iteration - 1);
      if (!row.label().equals(OptionalInt.of(iteration))
          || !row.hasFormOfStep()
          || deviateIndex.findIteration(row.answers(), iteration).orElse(iteration) != iteration) {
        return false;
      }
    }
    return true;
  }

  private static List<RowMatch> matchByDeviates(List<ParsedRow> rows, DeviateIndex deviateIndex) {
    List<RowMatch> matches = new ArrayList<>();
    int nextIteration = 1;
    for (ParsedRow row : rows) {
      boolean isLabelledAndFilled =
          row.label().isPresent()
              && row.label().getAsInt() <= Worksheet.MAX_ROW_COUNT
              && row.answers().countFilledCells() > 1;
      if (row.hasFormOfStep() || isLabelledAndFilled) {
        OptionalInt iteration =
            deviateIndex.findIteration(row.answers(), row.label().orElse(nextIteration));
        matches.add(new RowMatch(row, iteration));
        nextIteration = iteration.isPresent() ? iteration.getAsInt() + 1 : 1;
      }
    }
    return matches;
  }

  private void matchByDeviatesOrLabel() {
    for (int index = 0; index < matches.size(); index++) {
      OptionalInt iterationByDeviates = matches.get(index).iterationByDeviates();
      assignIteration(
          index,
          iterationByDeviates.isPresent() ? iterationByDeviates : findIterationByLabel(index));
    }
  }

  /** Handles a mistyped label, and deviates that were miscopied or are those of another row. */
  private void resolveAmbiguousMatch(int index) {
    OptionalInt assigned = assignments.get(index);
    OptionalInt gap = findGapBetweenNeighbours(index);
    boolean isUnique = assigned.isPresent() && countAssignedRows(assigned.getAsInt()) == 1;
    boolean isCertain =
        matches.get(index).iterationByDeviates().isPresent()
            ? isUnique || assigned.equals(findIterationByLabel(index))
            : isUnique && !(gap.isPresent() && isAvailable(gap.getAsInt()));
    if (!isCertain) {
      IntStream.concat(
              IntStream.concat(gap.stream(), findIterationByLabel(index).stream()),
              deviateIndex.findIterationsSharingDeviate(matches.get(index).row().answers()))
          .filter(this::isAvailable)
          .findFirst()
          .ifPresent(iteration -> assignIteration(index, OptionalInt.of(iteration)));
    }
  }

  /** Returns the only iteration between those of the previous and the next row, if there is one. */
  private OptionalInt findGapBetweenNeighbours(int index) {
    OptionalInt previous = index == 0 ? OptionalInt.empty() : assignments.get(index - 1);
    int gap = previous.isPresent() ? previous.getAsInt() + 1 : 1;
    return index + 1 < matches.size() && assignments.get(index + 1).equals(OptionalInt.of(gap + 1))
        ? OptionalInt.of(gap)
        : OptionalInt.empty();
  }

  /**
   * A worked row that repeats the deviates and the v of an earlier row is another attempt at that
   * step.
   */
  private void matchUnlabelledRows() {
    Map<ParsedRow.StepInputs, Integer> iterationsByInputs = new HashMap<>();
    Optional<ParsedRow> previousStep = Optional.empty();
    int nextIteration = 1;
    for (int index = 0; index < matches.size(); index++) {
      ParsedRow row = matches.get(index).row();
      if (assignments.get(index).isEmpty() && continuesSequence(row, previousStep)) {
        Optional<ParsedRow.StepInputs> inputs = row.findStepInputs();
        Optional<Integer> repeatedIteration =
            inputs
                .map(iterationsByInputs::get)
                .or(() -> inputs.map(ParsedRow.StepInputs::removeV).map(iterationsByInputs::get));
        if (repeatedIteration.isPresent() && row.answers().isWorked()) {
          assignIteration(index, OptionalInt.of(repeatedIteration.get()));
          continue;
        }
        if (inputs.isPresent()) {
          iterationsByInputs.putIfAbsent(inputs.get(), nextIteration);
        }
        if (countAssignedRows(nextIteration) == 0) {
          assignIteration(index, OptionalInt.of(nextIteration));
        }
      }
      if (assignments.get(index).isPresent()) {
        previousStep = Optional.of(row);
        nextIteration = assignments.get(index).getAsInt() + 1;
      }
    }
  }

  /** In a labelled table, an unlabelled row is a step only if it is directly below one. */
  private boolean continuesSequence(ParsedRow row, Optional<ParsedRow> previousStep) {
    boolean hasLabelText = !row.answers().isBlank(WorksheetColumn.ITERATION);
    if (labelOffset.isEmpty()) {
      return row.hasFormOfStep() && !(hasLabelText && row.hasFormOfSummary());
    }
    return previousStep.isPresent()
        && previousStep.get().gridRow().number() + 1 == row.gridRow().number()
        && !hasLabelText
        && !row.hasFormOfSummary();
  }

  private Map<Integer, ParsedRow> selectBestRows() {
    BinaryOperator<Integer> selectBetterIndex =
        BinaryOperator.maxBy(
            Comparator.comparing((Integer index) ->
                    getRow(index).answers().isWorked() && getRow(index).hasFormOfStep())
                .thenComparing(index -> !getRow(index).gridRow().isHidden())
                .thenComparing(index ->
                    matches.get(index).iterationByDeviates().equals(assignments.get(index)))
                .thenComparing(index -> getRow(index).hasBothDeviates())
                .thenComparing(index -> findIterationByLabel(index).equals(assignments.get(index)))
                .thenComparingLong(index -> getRow(index).gridRow().number()));
    Map<Integer, Integer> indexesByIteration = HashMap.newHashMap(matches.size());
    for (int index = 0; index < matches.size(); index++) {
      if (assignments.get(index).isPresent()) {
        indexesByIteration.merge(assignments.get(index).getAsInt(), index, selectBetterIndex);
      }
    }
    Map<Integer, ParsedRow> rowsByIteration = HashMap.newHashMap(indexesByIteration.size());
    indexesByIteration.forEach((iteration, index) -> rowsByIteration.put(iteration, getRow(index)));
    return rowsByIteration;
  }

  private ParsedRow getRow(int index) {
    return matches.get(index).row();
  }

  private OptionalInt findIterationByLabel(int index) {
    OptionalInt label = getRow(index).label();
    if (label.isEmpty() || labelOffset.isEmpty()) {
      return OptionalInt.empty();
    }
    int iteration = label.getAsInt() + labelOffset.getAsInt();
    return iteration >= 1 ? OptionalInt.of(iteration) : OptionalInt.empty();
  }

  private boolean isAvailable(int iteration) {
    return countAssignedRows(iteration) == 0 && !requirements.isPrefilled(iteration);
  }

  private int countAssignedRows(int iteration) {
    return rowCountsByIteration.getOrDefault(iteration, 0);
  }

  private void assignIteration(int index, OptionalInt iteration) {
    assignments
        .set(index, iteration)
        .ifPresent(previous -> rowCountsByIteration.merge(previous, -1, Integer::sum));
    iteration.ifPresent(current -> rowCountsByIteration.merge(current, 1, Integer::sum));
  }
}
