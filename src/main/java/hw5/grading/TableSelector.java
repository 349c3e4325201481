package hw5.grading;

import hw5.mcmc.Deviates;
import hw5.worksheet.AnswerRow;
import hw5.worksheet.AnswerTable;
import hw5.worksheet.Requirements;
import hw5.worksheet.WorksheetColumn;
import hw5.worksheet.parse.ParsedTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;

/** Selects the tables of a submission that may be the student's work. Scores play no part. */
record TableSelector(Requirements requirements) {
  /** Limits the comparisons of short with complete tables, which keeps selection linear in time. */
  private static final int MAX_COMPLETE_TABLES_COMPARED = 10;

  /**
   * The tables of one file by role, each list in file order.
   *
   * @param candidates the tables with work on required steps, or one without if there are none
   * @param tablesWithoutWork the other tables without work, such as a copy of the handout
   * @param tablesWithOtherDeviates examples, and work on another handout
   */
  record Selection(
      List<ParsedTable> candidates,
      List<ParsedTable> tablesWithoutWork,
      List<ParsedTable> tablesWithOtherDeviates) {}

  Selection selectTables(List<ParsedTable> tables) {
    if (tables.size() == 1) {
      return new Selection(tables, List.of(), List.of());
    }
    Predicate<AnswerTable> hasOtherDeviates =
        requirements.handout().isPresent() ? createHandoutTest(tables) : createExampleTest(tables);
    List<ParsedTable> candidates = new ArrayList<>();
    List<ParsedTable> tablesWithoutWork = new ArrayList<>();
    List<ParsedTable> tablesWithOtherDeviates = new ArrayList<>();
    for (ParsedTable table : tables) {
      if (!hasWork(table.answers())) {
        tablesWithoutWork.add(table);
      } else if (hasOtherDeviates.test(table.answers())) {
        tablesWithOtherDeviates.add(table);
      } else {
        candidates.add(table);
      }
    }
    if (candidates.isEmpty()) {
      candidates.add(tablesWithoutWork.removeFirst());
    }
    return new Selection(candidates, tablesWithoutWork, tablesWithOtherDeviates);
  }

  /** Returns whether a required row of {@code answers} that is not prefilled is worked. */
  boolean hasWork(AnswerTable answers) {
    int rowCount = requirements.countRequiredRows(answers);
    return answers.rowsByIteration().entrySet().stream()
        .anyMatch(entry ->
            entry.getKey() <= rowCount
                && !requirements.isPrefilled(entry.getKey())
                && entry.getValue().isWorked());
  }

  /** Other deviates exclude a table only if some table with work is on the handout. */
  private Predicate<AnswerTable> createHandoutTest(List<ParsedTable> tables) {
    Predicate<AnswerTable> differsFromHandout =
        answers -> hasOnlyDifferentU1s(answers, requirements::getHandoutDeviates);
    boolean hasWorkOnHandout =
        tables.stream()
            .map(ParsedTable::answers)
            .anyMatch(answers -> hasWork(answers) && !differsFromHandout.test(answers));
    return hasWorkOnHandout ? differsFromHandout : _ -> false;
  }

  /** An example is a short table whose deviates differ from those of every complete table. */
  private Predicate<AnswerTable> createExampleTest(List<ParsedTable> tables) {
    List<AnswerTable> completeTables =
        tables.stream()
            .map(ParsedTable::answers)
            .filter(this::isComplete)
            .limit(MAX_COMPLETE_TABLES_COMPARED)
            .toList();
    return answers ->
        !completeTables.isEmpty()
            && !isComplete(answers)
            && completeTables.stream()
                .allMatch(complete ->
                    hasOnlyDifferentU1s(
                        answers, iteration -> complete.getRow(iteration).findDeviates()));
  }

  private boolean isComplete(AnswerTable answers) {
    return answers.rowsByIteration().values().stream().filter(AnswerRow::hasAnyDeviate).count()
        >= requirements.getMinRowCount();
  }

  /** Returns whether some u1 can be compared with {@code reference}, and none of them matches. */
  private static boolean hasOnlyDifferentU1s(
      AnswerTable answers, IntFunction<Optional<Deviates>> reference) {
    boolean hasDifference = false;
    for (Map.Entry<Integer, AnswerRow> entry : answers.rowsByIteration().entrySet()) {
      Optional<Deviates> deviates = reference.apply(entry.getKey());
      if (deviates.isPresent() && entry.getValue().hasValue(WorksheetColumn.U1)) {
        if (!entry.getValue().isMiscopied(WorksheetColumn.U1, deviates.get())) {
          return false;
        }
        hasDifference = true;
      }
    }
    return hasDifference;
  }
}
