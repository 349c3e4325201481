package hw5.grading;

import hw5.io.BadInputException;
import hw5.io.TextSanitizer;
import hw5.worksheet.AnswerCell;
import hw5.worksheet.AnswerTable;
import hw5.worksheet.CellLocation;
import hw5.worksheet.parse.ParsedTable;
import hw5.worksheet.parse.TableParser;
import hw5.worksheet.parse.WorksheetFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Grades a file: selects and merges its tables, and withholds the score if a guard finds evidence
 * that the file was misread. A guard never changes a score.
 */
public record SubmissionGrader(Grader grader) {
  private static final int MAX_UNPARSEABLE_CELLS = 2;
  private static final int MAX_CONFLICTING_TABLES = 10;

  /**
   * The answers that were read from a file, and their grade.
   *
   * @param notes what was read, merged and ignored, wherever there was a choice
   */
  public record Result(AnswerTable answers, Grade grade, List<String> notes) {}

  private record CheckedTable(TableChecker checker, Grade grade) {}

  /**
   * Grades the student's work in {@code file}.
   *
   * @throws BadInputException if the submission is unreadable
   */
  public Result gradeSubmission(WorksheetFile file) {
    TableSelector.Selection selection = selectTables(file);
    List<ParsedTable> candidates = selection.candidates();
    List<ParsedTable> mergedTables = selectTablesToMerge(candidates);
    AnswerTable answers = mergeTables(mergedTables, selection.tablesWithoutWork());
    // applyToAnswers enforces the row limit, which bounds the size of the checker.
    CheckedTable checkedTable =
        mergedTables.size() == 1
            ? mergedTables.getFirst().applyToAnswers(_ -> checkTable(answers))
            : checkTable(answers);
    Grade grade = checkedTable.grade();

    List<ParsedTable> readTables = new ArrayList<>(mergedTables);
    readTables.addAll(selection.tablesWithoutWork());
    requireConfirmedNotation(readTables, grade);
    Optional<String> evidence = applyGuards(file, readTables, checkedTable.checker(), grade);
    if (evidence.isPresent()) {
      throw new BadInputException(
          evidence.get(),
          candidates.size() == 1
              ? "add --table 1 to grade the table as it is"
              : "grade one table as it is with --table N");
    }

    List<String> notes = new ArrayList<>();
    addNote(notes, mergedTables.size() == 1 ? "read %s" : "merged %s", mergedTables);
    addNote(
        notes,
        "ignored %s (same score)",
        candidates.subList(mergedTables.size(), candidates.size()));
    addNote(notes, "ignored %s (other deviates)", selection.tablesWithOtherDeviates());
    addNote(notes, "no work in %s", selection.tablesWithoutWork());
    return new Result(answers, grade, notes);
  }

  /**
   * Grades one candidate table of {@code file} alone, without the guards.
   *
   * @param tableNumber the candidate's number in file order, from 1
   * @throws BadInputException if there is no such candidate, or its cells are unreadable
   */
  public Result gradeCandidate(WorksheetFile file, int tableNumber) {
    List<ParsedTable> candidates = selectTables(file).candidates();
    if (tableNumber > candidates.size()) {
      throw new BadInputException(
          "--table %s exceeds the number of tables with work; it must be in [1, %s]"
              .formatted(tableNumber, candidates.size()));
    }
    ParsedTable table = candidates.get(tableNumber - 1);
    List<String> notes = new ArrayList<>(List.of("graded table " + tableNumber + " alone"));
    addNote(notes, "read %s", List.of(table));
    return new Result(table.answers(), table.applyToAnswers(this::gradeAnswers), notes);
  }

  private TableSelector.Selection selectTables(WorksheetFile file) {
    TableSelector.Selection selection =
        new TableSelector(grader.requirements())
            .selectTables(TableParser.parseTables(file, grader.requirements()));
    if (!grader.hasHandout()) {
      selection.candidates().forEach(TableParser::requireNaturalLogarithm);
    }
    return selection;
  }

  /** Returns all candidates if they agree, or the first if they disagree but have equal scores. */
  private List<ParsedTable> selectTablesToMerge(List<ParsedTable> candidates) {
    if (candidates.size() == 1) {
      return candidates;
    }
    TableMerger merger = new TableMerger(grader.requirements());
    for (ParsedTable candidate : candidates) {
      Optional<CellLocation> conflict = candidate.applyToAnswers(merger::addTable);
      if (conflict.isPresent()) {
        requireEqualScores(candidates, conflict.get());
        return candidates.subList(0, 1);
      }
    }
    return candidates;
  }

  private void requireEqualScores(List<ParsedTable> candidates, CellLocation conflict) {
    String hint = "; delete those that are not meant";
    String commandHint = "select one with --table N";
    if (candidates.size() > MAX_CONFLICTING_TABLES) {
      throw new BadInputException(
          "has " + candidates.size() + " tables with work, which differ at " + conflict + hint,
          commandHint);
    }
    List<Grade> grades =
        candidates.stream().map(table -> table.applyToAnswers(this::gradeAnswers)).toList();
    if (!grades.stream().allMatch(grades.getFirst()::hasEqualScore)) {
      String scores =
          IntStream.range(0, candidates.size())
              .mapToObj(i ->
                  "table %s, %s: %s%%"
                      .formatted(
                          i + 1, candidates.get(i).location(), grades.get(i).formatPercent()))
              .collect(Collectors.joining("; "));
      throw new BadInputException(
          "has tables that differ at " + conflict + " and in score (" + scores + ")" + hint,
          commandHint);
    }
  }

  /**
   * Merges {@code tables}. Without a handout, a table without work that agrees with them is a copy
   * of the handout, and supplies the deviates of the rows that they omit.
   */
  private AnswerTable mergeTables(List<ParsedTable> tables, List<ParsedTable> tablesWithoutWork) {
    List<ParsedTable> allTables = new ArrayList<>(tables);
    if (!grader.hasHandout()) {
      allTables.addAll(tablesWithoutWork);
    }
    if (allTables.size() == 1) {
      return allTables.getFirst().answers();
    }
    TableMerger merger = new TableMerger(grader.requirements());
    allTables.forEach(table -> table.applyToAnswers(merger::addTable));
    return merger.createTable();
  }

  /** The message suggests no --table, which would read the symbols with their default meanings. */
  private static void requireConfirmedNotation(List<ParsedTable> readTables, Grade grade) {
    for (ParsedTable table : readTables) {
      if (table.unconfirmedNotation().isPresent() && grade.getVerdict() != Verdict.CORRECT) {
        throw new BadInputException(
            "seems to use %s, but the next v does not show both decisions; write yes or no in each row"
                .formatted(table.unconfirmedNotation().get()));
      }
    }
  }

  private Optional<String> applyGuards(
      WorksheetFile file, List<ParsedTable> readTables, TableChecker checker, Grade grade) {
    if (grade.getVerdict() == Verdict.CORRECT) {
      return Optional.empty();
    }
    Optional<String> unreadWork =
        grade.blankCells().isEmpty()
            ? Optional.empty()
            : new UnreadWorkGuard(checker, file, readTables).findUnreadWork(grade);
    return unreadWork.isPresent() || grade.findings().isEmpty()
        ? unreadWork
        : describePossibleRepetition(readTables)
            .or(() -> InconsistentColumnGuard.findInconsistentColumn(checker, readTables));
  }

  private Optional<String> describePossibleRepetition(List<ParsedTable> readTables) {
    int lastIteration = grader.requirements().getHandoutRowCount();
    return readTables.stream()
        .flatMapToLong(table -> table.findPossibleRepetition(lastIteration).stream())
        .mapToObj(rowNumber ->
            "row "
                + rowNumber
                + " has no number or deviates, and a step seems to be repeated; number the rows")
        .findFirst();
  }

  private Grade gradeAnswers(AnswerTable answers) {
    return checkTable(answers).grade();
  }

  /** Computes the grade, unless its labels or unparseable cells make the table unreadable. */
  private CheckedTable checkTable(AnswerTable answers) {
    requirePlausibleRowCount(answers);
    TableChecker checker = grader.createChecker(answers);
    Grade grade = checker.computeGrade();
    List<Finding> findings =
        grade.findings().stream()
            .filter(finding -> finding.cell() instanceof AnswerCell.Unparseable)
            .toList();
    Optional<Finding> misencodedCell =
        findings.stream()
            .filter(finding -> finding.getMistakeType() == MistakeType.WRONG_ENCODING)
            .findFirst();
    if (misencodedCell.isPresent() || findings.size() > MAX_UNPARSEABLE_CELLS) {
      Finding example = misencodedCell.orElse(findings.getFirst());
      throw new BadInputException(
          (findings.size() == 1
                  ? "has an unparseable cell, "
                  : "has " + findings.size() + " unparseable cells, such as ")
              + "%s in %s; %s"
                  .formatted(
                      TextSanitizer.quote(example.cell().text()),
                      example.location(),
                      example.getMistakeType().getHint()));
    }
    return new CheckedTable(checker, grade);
  }

  /** Without a handout, the highest label is the number of required rows, and may be mistyped. */
  private void requirePlausibleRowCount(AnswerTable answers) {
    int requiredRowCount = grader.requirements().countRequiredRows(answers);
    int rowCount = answers.rowsByIteration().size();
    if (requiredRowCount > Math.max(grader.requirements().getMinRowCount(), 2 * rowCount)) {
      throw new BadInputException(
          "has a row numbered %s, but only %s rows; correct that number"
              .formatted(requiredRowCount, rowCount),
          "specify --steps or --deviates");
    }
  }

  /** Adds a note that names {@code tables} in place of %s, unless there is nothing to name. */
  private static void addNote(List<String> notes, String template, List<ParsedTable> tables) {
    String sources = TextSanitizer.formatList(tables, ParsedTable::describeSource);
    if (!sources.isEmpty()) {
      notes.add(template.formatted(sources));
    }
  }
}
