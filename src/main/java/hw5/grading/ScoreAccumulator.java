package hw5.grading;

import static hw5.worksheet.WorksheetColumn.ACCEPT;
import static hw5.worksheet.WorksheetColumn.LOG_R;
import static hw5.worksheet.WorksheetColumn.LOG_U2;
import static hw5.worksheet.WorksheetColumn.U1;
import static hw5.worksheet.WorksheetColumn.V;
import static hw5.worksheet.WorksheetColumn.V_PROPOSED;

import hw5.worksheet.AnswerCell;
import hw5.worksheet.AnswerRow;
import hw5.worksheet.CellLocation;
import hw5.worksheet.Requirements;
import hw5.worksheet.WorksheetColumn;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/** Scores checked rows. Each step has two points: one for the proposal, one for the decision. */
final class ScoreAccumulator {
  private static final Set<WorksheetColumn> PROPOSAL_COLUMNS = EnumSet.of(V, U1, V_PROPOSED);
  private static final Set<WorksheetColumn> DECISION_COLUMNS = EnumSet.of(LOG_R, LOG_U2, ACCEPT);

  private final Requirements requirements;
  private final List<AnswerRow> rows = new ArrayList<>();
  private final List<Finding> mistakes = new ArrayList<>();
  private final List<Finding> unparseableCells = new ArrayList<>();
  private final List<Finding> findingsCostingBothPoints = new ArrayList<>();
  private final List<CellLocation> blankCells = new ArrayList<>();
  private final BitSet correctIterations = new BitSet();
  private AnswerRow previousRow = AnswerRow.BLANK;
  private int correctPoints;
  private int incorrectPoints;
  private int blankPoints;

  ScoreAccumulator(Requirements requirements) {
    this.requirements = requirements;
  }

  /** Adds the next row. A prefilled row is not scored. */
  void addRow(int iteration, AnswerRow row, List<Finding> rowMistakes) {
    if (requirements.isPrefilled(iteration)) {
      previousRow = row;
      return;
    }
    Set<WorksheetColumn> unansweredColumns = requirements.findUnansweredColumns(row);
    if (rowMistakes.isEmpty() && unansweredColumns.isEmpty()) {
      correctPoints += 2;
      correctIterations.set(iteration);
    } else {
      addImperfectRow(iteration, row, rowMistakes, unansweredColumns);
    }
    rows.add(row);
    previousRow = row;
  }

  private void addImperfectRow(
      int iteration,
      AnswerRow row,
      List<Finding> rowMistakes,
      Set<WorksheetColumn> unansweredColumns) {
    Set<WorksheetColumn> incorrectColumns = EnumSet.noneOf(WorksheetColumn.class);
    rowMistakes.forEach(mistake -> incorrectColumns.add(mistake.getColumn()));
    for (WorksheetColumn column : unansweredColumns) {
      addUnansweredCell(new CellLocation(iteration, column), row.getCell(column));
    }
    addPoint(PROPOSAL_COLUMNS, incorrectColumns, unansweredColumns);

    // log(R) earns no point if the row has no proposal at which the kernel can have been evaluated.
    WorksheetColumn inputColumn = row.hasValue(V_PROPOSED) ? V_PROPOSED : V;
    boolean lacksProposal =
        row.hasValue(V_PROPOSED)
            ? incorrectColumns.contains(V_PROPOSED) && !hasNewProposal(row)
            : !row.hasValue(V) || incorrectColumns.contains(V);
    if (lacksProposal && row.hasValue(LOG_R)) {
      if (!incorrectColumns.contains(LOG_R)) {
        rowMistakes.stream()
            .filter(mistake -> mistake.getColumn() == inputColumn)
            .forEach(findingsCostingBothPoints::add);
      }
      (inputColumn == V ? unansweredColumns : incorrectColumns).add(LOG_R);
    }
    addPoint(DECISION_COLUMNS, incorrectColumns, unansweredColumns);
    mistakes.addAll(rowMistakes);
  }

  Grade createGrade(int requiredRowCount) {
    List<Finding> findings = new ArrayList<>(unparseableCells);
    for (WorksheetColumn column : mistakes.stream().map(Finding::getColumn).distinct().toList()) {
      List<Finding> columnMistakes =
          mistakes.stream().filter(mistake -> mistake.getColumn() == column).toList();
      long filledCellCount = rows.stream().filter(row -> row.hasValue(column)).count();
      findings.addAll(
          WorksheetColumn.COMPUTED_COLUMNS.contains(column)
              ? MistakeClassifier.classifyColumn(columnMistakes, filledCellCount)
              : columnMistakes);
    }
    findings.sort(Comparator.comparing(Finding::location));
    return new Grade(
        requiredRowCount,
        correctPoints,
        incorrectPoints,
        blankPoints,
        correctIterations,
        blankCells,
        findings,
        findingsCostingBothPoints);
  }

  private void addUnansweredCell(CellLocation location, AnswerCell cell) {
    blankCells.add(location);
    if (!(cell instanceof AnswerCell.Blank)) {
      Set<MistakeType> types =
          Set.of(MistakeClassifier.classifyUnparseableCell(cell, location.column()));
      unparseableCells.add(new Finding(location, cell, types, Optional.empty()));
    }
  }

  /** Returns whether v' is non-negative, and differs from both v and the previous row's v'. */
  private boolean hasNewProposal(AnswerRow row) {
    OptionalDouble proposedV = row.getNumber(V_PROPOSED);
    return proposedV.orElseThrow() >= 0
        && !proposedV.equals(row.getNumber(V))
        && !proposedV.equals(previousRow.getNumber(V_PROPOSED));
  }

  private void addPoint(
      Set<WorksheetColumn> pointColumns,
      Set<WorksheetColumn> incorrectColumns,
      Set<WorksheetColumn> unansweredColumns) {
    if (containsAny(pointColumns, incorrectColumns)) {
      incorrectPoints++;
    } else if (containsAny(pointColumns, unansweredColumns)) {
      blankPoints++;
    } else {
      correctPoints++;
    }
  }

  private static boolean containsAny(
      Set<WorksheetColumn> printedColumns, Set<WorksheetColumn> columns) {
    for (WorksheetColumn column : columns) {
      if (printedColumns.contains(column.getPrintedColumn())) {
        return true;
      }
    }
    return false;
  }
}
