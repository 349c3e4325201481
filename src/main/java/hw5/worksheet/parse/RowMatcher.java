package hw5.worksheet.parse;

import hw5.mcmc.Deviates;
import hw5.worksheet.Requirements;
import hw5.worksheet.Worksheet;
import hw5.worksheet.WorksheetColumn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/// Matches the rows of a table to iterations, in four passes:
///
/// 1. A row is assigned the iteration whose deviates it has, or else that of its label.
/// 2. A row whose assignment is ambiguous moves to an unassigned iteration that fits it.
/// 3. An unlabelled row is assigned the iteration after that of the previous row.
/// 4. A remaining row that may correct the step directly above it is another attempt at that step.
///
/// Several rows may be assigned one iteration; [AttemptSelector] decides between them.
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

  /** Returns the iteration of each row, in file order. Rows that are not steps are omitted. */
  static List<RowAssignment> matchRows(
      List<ParsedRow> rows, Requirements requirements, DeviateIndex deviateIndex) {
    if (isInIterationOrder(rows, deviateIndex)) {
      return rows.stream().map(row -> new RowAssignment(row.label().orElseThrow(), row)).toList();
    }
    List<RowMatch> matches = matchByDeviates(rows, deviateIndex);
    OptionalInt labelOffset =
        rows.stream().anyMatch(row -> row.label().isPresent() && row.hasFormOfStep())
            ? OptionalInt.of(LabelOffsetFinder.find(matches, requirements.getHandoutRowCount()))
            : OptionalInt.empty();
    RowMatcher matcher = new RowMatcher(requirements, deviateIndex, matches, labelOffset);
    matcher.matchByDeviatesOrLabel();
    IntStream.range(0, matches.size()).forEach(matcher::resolveAmbiguousMatch);
    matcher.matchUnlabelledRows();
    matcher.matchCorrections();
    return matcher.listAssignments();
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
   * A worked row is another attempt at an earlier step if it repeats that step's deviates and v, or
   * repeats its deviates and follows an attempt at the step before it.
   */
  private void matchUnlabelledRows() {
    Map<ParsedRow.StepInputs, Integer> iterationsByInputs = new HashMap<>();
    Map<Integer, Optional<Deviates>> deviatesByIteration = new HashMap<>();
    Optional<ParsedRow> previousStep = Optional.empty();
    int previousIteration = 0;
    int nextIteration = 1;
    for (int index = 0; index < matches.size(); index++) {
      ParsedRow row = matches.get(index).row();
      Optional<ParsedRow.StepInputs> inputs = row.findStepInputs();
      Optional<Deviates> deviates = inputs.map(ParsedRow.StepInputs::deviates);
      if (assignments.get(index).isEmpty() && continuesSequence(row, previousStep)) {
        Optional<Integer> repeatedIteration =
            deviates.isPresent() && deviates.equals(deviatesByIteration.get(previousIteration + 1))
                ? Optional.of(previousIteration + 1)
                : inputs
                    .map(iterationsByInputs::get)
                    .or(() ->
                        inputs.map(ParsedRow.StepInputs::withoutV).map(iterationsByInputs::get));
        if (repeatedIteration.isPresent() && row.answers().isWorked()) {
          previousIteration = repeatedIteration.get();
          assignIteration(index, OptionalInt.of(previousIteration));
          continue;
        }
        if (countAssignedRows(nextIteration) == 0) {
          assignIteration(index, OptionalInt.of(nextIteration));
        }
      }
      if (assignments.get(index).isPresent()) {
        previousStep = Optional.of(row);
        previousIteration = assignments.get(index).getAsInt();
        nextIteration = previousIteration + 1;
        if (inputs.isPresent()) {
          iterationsByInputs.putIfAbsent(inputs.get(), previousIteration);
          deviatesByIteration.putIfAbsent(previousIteration, deviates);
        }
      }
    }
  }

  /** In a labelled table, an unlabelled row is a step only if it is directly below one. */
  private boolean continuesSequence(ParsedRow row, Optional<ParsedRow> previousStep) {
    if (labelOffset.isEmpty()) {
      return row.hasFormOfStep() && !row.isLabelledSummary();
    }
    return previousStep.filter(row::isDirectlyBelow).isPresent()
        && row.answers().isBlank(WorksheetColumn.ITERATION)
        && !row.hasFormOfSummary();
  }

  private void matchCorrections() {
    for (int index = 1; index < matches.size(); index++) {
      if (assignments.get(index).isEmpty() && getRow(index).mayCorrect(getRow(index - 1))) {
        assignIteration(index, assignments.get(index - 1));
      }
    }
  }

  private List<RowAssignment> listAssignments() {
    return IntStream.range(0, matches.size())
        .filter(index -> assignments.get(index).isPresent())
        .mapToObj(index -> new RowAssignment(assignments.get(index).getAsInt(), getRow(index)))
        .toList();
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
