package hw5.grading;

import static hw5.worksheet.WorksheetColumn.ACCEPT;
import static hw5.worksheet.WorksheetColumn.LOG_R;
import static hw5.worksheet.WorksheetColumn.U1;
import static hw5.worksheet.WorksheetColumn.V;
import static hw5.worksheet.WorksheetColumn.V_PROPOSED;

import hw5.mcmc.Step;
import hw5.worksheet.AnswerRow;
import hw5.worksheet.CellLocation;
import hw5.worksheet.Tolerance;
import hw5.worksheet.WorksheetColumn;
import hw5.worksheet.parse.ParsedTable;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * Detects a column that holds something other than its header says. A real mistake propagates: the
 * cells that are computed from it follow from the submitted value. An incorrect cell is therefore
 * inconsistent if they follow from the expected value instead, or if the expected value is
 * elsewhere in its row.
 */
final class InconsistentColumnGuard {
  private static final int MIN_INCONSISTENT_ROW_COUNT = 3;

  /** Fewer rows suffice if v equals v' in them, which a typing error would not produce. */
  private static final int MIN_DUPLICATED_ROW_COUNT = 2;

  /** The guard requires inconsistent cells in at least one of this many worked rows. */
  private static final int MAX_WORKED_ROWS_PER_INCONSISTENCY = 5;

  private final TableChecker checker;
  private final List<ParsedTable> tables;
  private final Tolerance tolerance;
  private final IntervalArithmetic arithmetic;
  private final Map<WorksheetColumn, List<Integer>> iterationsByColumn =
      new EnumMap<>(WorksheetColumn.class);
  private int workedRowCount;

  private InconsistentColumnGuard(TableChecker checker, List<ParsedTable> tables) {
    this.checker = checker;
    this.tables = tables;
    tolerance = checker.getTolerance();
    arithmetic = checker.getArithmetic();
  }

  /**
   * Describes the first inconsistent column of {@code tables}, which {@code checker} checks, if
   * any.
   */
  static Optional<String> findInconsistentColumn(TableChecker checker, List<ParsedTable> tables) {
    InconsistentColumnGuard guard = new InconsistentColumnGuard(checker, tables);
    checker.checkRows(guard::addRow);
    return guard.iterationsByColumn.entrySet().stream()
        .filter(entry -> guard.isSufficientEvidence(entry.getValue()))
        .findFirst()
        .map(entry ->
            ("column %s seems to hold something other than its header says: %s cells, starting at"
                    + " %s, do not fit the other cells of their rows; correct its"
                    + " header or its values")
                .formatted(
                    entry.getKey().getHeader(),
                    entry.getValue().size(),
                    new CellLocation(entry.getValue().getFirst(), entry.getKey())));
  }

  private boolean isSufficientEvidence(List<Integer> iterations) {
    long duplicatedRowCount =
        iterations.stream()
            .map(checker::getSubmittedRow)
            .filter(row -> row.hasValue(V) && row.getNumber(V).equals(row.getNumber(V_PROPOSED)))
            .count();
    return duplicatedRowCount >= MIN_DUPLICATED_ROW_COUNT
        || (iterations.size() >= MIN_INCONSISTENT_ROW_COUNT
            && iterations.size() * MAX_WORKED_ROWS_PER_INCONSISTENCY >= workedRowCount);
  }

  private void addRow(CheckedRow row) {
    if (!row.answers().isWorked()) {
      return;
    }
    workedRowCount++;
    for (Finding finding : row.findings()) {
      if (isInconsistent(row, finding.getColumn()) || hasExpectedValueElsewhere(row, finding)) {
        iterationsByColumn
            .computeIfAbsent(finding.getColumn(), _ -> new ArrayList<>())
            .add(row.getIteration());
      }
    }
  }

  private boolean isInconsistent(CheckedRow row, WorksheetColumn column) {
    return switch (column) {
      case V, V_PROPOSED -> isEdgeLengthUnused(row, column);
      case ACCEPT -> isDecisionUnused(row);
      case U1 -> row.answers().getNumber(U1).isEmpty() || isU1Unused(row);
      case LOG_U2, U2 -> row.answers().getNumber(column).isEmpty();
      case LOG_R, ITERATION -> false;
    };
  }

  private boolean hasExpectedValueElsewhere(CheckedRow row, Finding finding) {
    WorksheetColumn column = finding.getColumn();
    if (column != V_PROPOSED && column != LOG_R) {
      return false;
    }
    // The answer key's value is included, because the row's inputs may have been misread too.
    List<ValueInterval> expectedValues = new ArrayList<>();
    row.keyStep()
        .step()
        .map(step -> column == LOG_R ? step.computeLogR() : step.proposedV())
        .ifPresent(value -> expectedValues.add(ValueInterval.of(value)));
    if (finding.derivation().orElse(null)
        instanceof Derivation.LogRatio(double v, double proposedV, _)) {
      expectedValues.add(
          arithmetic.computeLogRatio(ValueInterval.of(v), ValueInterval.of(proposedV)));
    }
    double submitted = row.answers().getNumber(column).orElseThrow();
    return tables.stream()
        .filter(table -> table.answers().getRow(row.getIteration()).hasValue(column))
        .flatMapToDouble(table -> table.listRowNumbers(row.getIteration()))
        .filter(value -> value != submitted && (column == LOG_R || value > 0))
        .filter(tolerance::isPrecise)
        .mapToObj(value -> computeToleratedValues(column, value))
        .anyMatch(value -> expectedValues.stream().anyMatch(value::intersects));
  }

  /** A value that is merely rounded too far is a mistake, even if it did not propagate. */
  private boolean isEdgeLengthUnused(CheckedRow row, WorksheetColumn column) {
    if (row.keyStep().step().isEmpty()) {
      return false;
    }
    ValueInterval u1 = ValueInterval.of(row.keyStep().step().get().u1());
    double submitted = Math.abs(row.answers().getNumber(column).orElseThrow());
    List<ValueInterval> expectedVs = listExpectedVs(row);
    Optional<ValueInterval> vIfSwapped =
        findToleratedValues(row.answers(), V_PROPOSED).filter(_ -> column == V);
    return expectedVs.stream()
            .map(v -> column == V ? v : arithmetic.computeProposal(v, u1))
            .noneMatch(value -> tolerance.isRoundedEdgeLength(submitted, value.nominalValue()))
        && Stream.concat(expectedVs.stream(), vIfSwapped.stream())
            .anyMatch(v -> followsFromExpectedV(row.answers(), column, v, u1));
  }

  /** The answer key's v is included, because misread cells make the carried values wrong too. */
  private List<ValueInterval> listExpectedVs(CheckedRow row) {
    List<ValueInterval> values = new ArrayList<>(row.state().possibleVs());
    values.removeIf(v -> !v.hasNominalValue());
    values.replaceAll(arithmetic::limitToTolerance);
    values.add(ValueInterval.of(row.keyStep().v()));
    return values;
  }

  /** Returns whether a cell after {@code column} follows from {@code v} but not from the row. */
  private boolean followsFromExpectedV(
      AnswerRow answers, WorksheetColumn column, ValueInterval v, ValueInterval u1) {
    ValueInterval proposedV = arithmetic.computeProposal(v, u1);
    ValueInterval submittedV = findToleratedValues(answers, V).orElse(v);
    ValueInterval submittedProposal = findToleratedValues(answers, V_PROPOSED).orElse(proposedV);
    return followsFromExpectedOnly(
            findToleratedValues(answers, LOG_R),
            arithmetic.computeLogRatio(v, proposedV),
            arithmetic.computeLogRatio(submittedV, submittedProposal))
        || (column == V
            && followsFromExpectedOnly(
                findToleratedValues(answers, V_PROPOSED),
                proposedV,
                arithmetic.computeProposal(submittedV, u1)));
  }

  private boolean isU1Unused(CheckedRow row) {
    AnswerRow answers = row.answers();
    ValueInterval v = findToleratedValues(answers, V).orElse(row.state().possibleVs().getFirst());
    double issuedU1 = row.keyStep().step().map(Step::u1).orElseThrow();
    double submittedU1 = answers.getNumber(U1).orElseThrow();
    return followsFromExpectedOnly(
        findToleratedValues(answers, V_PROPOSED),
        arithmetic.computeProposal(v, ValueInterval.of(issuedU1)),
        arithmetic.computeProposal(v, ValueInterval.of(submittedU1)));
  }

  /** A prefilled next v is the answer key's, whatever the student decided, and is no evidence. */
  private boolean isDecisionUnused(CheckedRow row) {
    int nextIteration = row.getIteration() + 1;
    OptionalDouble expectedNextV = row.nextState().discardedV();
    return expectedNextV.isPresent()
        && checker.getPrefilledRow(nextIteration).isEmpty()
        && followsFromExpectedOnly(
            findToleratedValues(checker.getSubmittedRow(nextIteration), V),
            arithmetic.computeToleratedEdgeLengths(expectedNextV.getAsDouble()),
            row.nextState().possibleVs().getFirst());
  }

  private Optional<ValueInterval> findToleratedValues(AnswerRow row, WorksheetColumn column) {
    OptionalDouble number = row.getNumber(column);
    return number.isEmpty()
        ? Optional.empty()
        : Optional.of(computeToleratedValues(column, number.getAsDouble()));
  }

  private ValueInterval computeToleratedValues(WorksheetColumn column, double value) {
    return column == LOG_R
        ? arithmetic.computeToleratedLogRatios(value)
        : arithmetic.computeToleratedEdgeLengths(value);
  }

  private static boolean followsFromExpectedOnly(
      Optional<ValueInterval> laterCell, ValueInterval ifExpected, ValueInterval ifSubmitted) {
    return laterCell.isPresent()
        && laterCell.get().intersects(ifExpected)
        && !laterCell.get().intersects(ifSubmitted);
  }
}
