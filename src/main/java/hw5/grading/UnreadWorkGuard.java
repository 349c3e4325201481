package hw5.grading;

import static hw5.worksheet.WorksheetColumn.LOG_R;
import static hw5.worksheet.WorksheetColumn.V_PROPOSED;

import hw5.worksheet.AnswerRow;
import hw5.worksheet.CellLocation;
import hw5.worksheet.WorksheetColumn;
import hw5.worksheet.parse.ParsedTable;
import hw5.worksheet.parse.UnreadNumber;
import hw5.worksheet.parse.WorksheetFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Detects work that is in the file but was not read, so that its cells would be scored as blank.
 *
 * @param readTables the tables whose cells were read
 */
record UnreadWorkGuard(TableChecker checker, WorksheetFile file, List<ParsedTable> readTables) {
  /** This many rows or numbers are evidence, where fewer may be a stray note. */
  private static final int MIN_EVIDENCE_COUNT = 3;

  /** The first steps of a walk lie within this many window widths of its start value. */
  private static final int MAX_WINDOW_WIDTHS_FROM_START = 2;

  private static final String HINT = "move the work into the table, under the handout's headers";

  /** Describes the first evidence of unread work, if any, given the table's {@code grade}. */
  Optional<String> findUnreadWork(Grade grade) {
    return searchUnreadNumbers(grade.blankCells())
        .or(this::findBlankColumn)
        .or(() -> findUndecodedDecisions(grade));
  }

  private Optional<String> searchUnreadNumbers(List<CellLocation> blankCells) {
    if (UnreadNumber.findNumbers(file, readTables).findAny().isEmpty()) {
      return Optional.empty();
    }
    double[] readValues = collectReadValues();
    return findMissingAnswer(blankCells, readValues).or(() -> findEdgeLengths(readValues));
  }

  /** Detects blanks that may be decisions, where the next v is too unreliable to decode them. */
  private Optional<String> findUndecodedDecisions(Grade grade) {
    int[] iterations =
        listWorkedIterations()
            .filter(iteration -> checker.getSubmittedRow(iteration).hasValue(WorksheetColumn.LOG_R))
            .filter(iteration -> checker.getSubmittedRow(iteration).isBlank(WorksheetColumn.ACCEPT))
            .toArray();
    long incorrectVCount =
        grade.findings().stream()
            .filter(finding -> finding.getColumn() == WorksheetColumn.V)
            .count();
    return iterations.length < MIN_EVIDENCE_COUNT || incorrectVCount < MIN_EVIDENCE_COUNT
        ? Optional.empty()
        : Optional.of(
            "%s decisions are blank, starting at row %s, and v is too often wrong to show what a blank means; write yes or no in each"
                .formatted(iterations.length, iterations[0]));
  }

  /** Detects the missing v' or log(R) of a row among the unread numbers. */
  private Optional<String> findMissingAnswer(List<CellLocation> blankCells, double[] readValues) {
    for (CheckedRow row : selectRowsToSearch(blankCells)) {
      AnswerSearch search = new AnswerSearch(checker.getTolerance(), checker.getArithmetic(), row);
      Optional<UnreadNumber> answer =
          UnreadNumber.findNumbers(file, readTables)
              .filter(number -> search.isAnswer(number, isCopy(number, readValues)))
              .findFirst();
      if (answer.isPresent()) {
        return Optional.of(
            "row %s has blank cells, but its work seems to be elsewhere (%s); %s"
                .formatted(row.getIteration(), answer.get().describeNumber(), HINT));
      }
    }
    return Optional.empty();
  }

  /** Detects a column that is blank in every worked row, in a table that has unread cells. */
  private Optional<String> findBlankColumn() {
    // The first v is given, so the first row is no evidence.
    List<AnswerRow> rows =
        listWorkedIterations()
            .filter(iteration -> iteration > 1)
            .mapToObj(checker::getSubmittedRow)
            .toList();
    return WorksheetColumn.COMPUTED_COLUMNS.stream()
        .filter(column ->
            rows.size() >= MIN_EVIDENCE_COUNT && rows.stream().allMatch(row -> row.isBlank(column)))
        .findFirst()
        .filter(_ ->
            readTables.stream().mapToLong(ParsedTable::countRowsWithUnreadCells).sum()
                >= MIN_EVIDENCE_COUNT)
        .map(column ->
            "column %s is blank, but the table has cells that were not read; %s"
                .formatted(column.getHeader(), HINT));
  }

  /** If no work was read at all, any precise edge lengths near the start value are evidence. */
  private Optional<String> findEdgeLengths(double[] readValues) {
    if (listWorkedIterations().findAny().isPresent()) {
      return Optional.empty();
    }
    double maxDistance = MAX_WINDOW_WIDTHS_FROM_START * checker.getTolerance().windowWidth();
    Set<Double> distinctValues = new HashSet<>();
    List<UnreadNumber> edgeLengths =
        UnreadNumber.findNumbers(file, readTables)
            .filter(number -> !isCopy(number, readValues))
            .filter(number -> Math.abs(number.value() - checker.getStartValue()) <= maxDistance)
            .filter(number -> checker.getTolerance().isPrecise(number.value()))
            .filter(number -> distinctValues.add(number.value()))
            .limit(MIN_EVIDENCE_COUNT)
            .toList();
    return edgeLengths.size() < MIN_EVIDENCE_COUNT
        ? Optional.empty()
        : Optional.of(
            "the table has no work, but there seems to be work elsewhere (%s); %s"
                .formatted(edgeLengths.getFirst().describeNumber(), HINT));
  }

  private static boolean isCopy(UnreadNumber number, double[] readValues) {
    return Arrays.binarySearch(readValues, Math.abs(number.value())) >= 0;
  }

  /** Selects the first row that lacks v' or log(R), and the first row that lacks both. */
  private List<CheckedRow> selectRowsToSearch(List<CellLocation> blankCells) {
    List<Integer> iterations =
        blankCells.stream()
            .filter(cell -> cell.column() == V_PROPOSED || cell.column() == LOG_R)
            .map(CellLocation::iteration)
            .toList();
    List<Integer> selectedIterations = new ArrayList<>(iterations.stream().limit(1).toList());
    iterations.stream()
        .filter(iteration -> !checker.getSubmittedRow(iteration).isWorked())
        .findFirst()
        .ifPresent(selectedIterations::add);
    List<CheckedRow> rows = new ArrayList<>();
    checker.checkRows(row -> {
      if (selectedIterations.contains(row.getIteration())) {
        rows.add(row);
      }
    });
    return rows;
  }

  /** Returns the sorted magnitudes of the numbers that were read or issued. Copies are not work. */
  private double[] collectReadValues() {
    DoubleStream.Builder values = DoubleStream.builder();
    for (AnswerKeyStep keyStep : checker.getAnswerKey()) {
      int iteration = keyStep.iteration();
      addNumbers(checker.getSubmittedRow(iteration), values);
      checker.getPrefilledRow(iteration).ifPresent(row -> addNumbers(row, values));
      keyStep.step().ifPresent(step -> values.add(step.u1()).add(step.logU2()));
    }
    return values.build().map(Math::abs).sorted().toArray();
  }

  private static void addNumbers(AnswerRow row, DoubleStream.Builder values) {
    for (WorksheetColumn column : WorksheetColumn.values()) {
      row.getNumber(column).ifPresent(values);
    }
  }

  private IntStream listWorkedIterations() {
    return IntStream.rangeClosed(1, checker.getAnswerKey().size())
        .filter(iteration -> checker.getPrefilledRow(iteration).isEmpty())
        .filter(iteration -> checker.getSubmittedRow(iteration).isWorked());
  }
}
