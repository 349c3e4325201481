package hw5.gradebook;

import hw5.mcmc.Deviates;
import hw5.worksheet.AnswerRow;
import hw5.worksheet.parse.DeviateIndex;
import hw5.worksheet.parse.TypedTable;
import hw5.worksheet.parse.WorksheetFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Finds the students whose deviates a file has, without comparing it with every handout. */
final class HandoutIndex {
  /** This many rows identify a handout, so no more are looked up. */
  private static final int MAX_SAMPLED_ROW_COUNT = 100;

  /** A single row may be an example, or match by chance. */
  private static final int MIN_MATCHING_ROW_COUNT = 2;

  /** The students whose handouts have {@code deviates}; not empty. */
  record Group(List<Deviates> deviates, List<Student> students) {}

  /** An index of the deviates of all groups, concatenated. */
  private final DeviateIndex deviateIndex;

  /** Each group, keyed by the position of its first step in {@link #deviateIndex}. */
  private final NavigableMap<Integer, Group> groupsByFirstPosition = new TreeMap<>();

  HandoutIndex(List<Student> students) {
    List<Deviates> allDeviates = new ArrayList<>();
    students.stream()
        .collect(
            Collectors.groupingBy(Student::getDeviates, LinkedHashMap::new, Collectors.toList()))
        .forEach((deviates, members) -> {
          groupsByFirstPosition.put(allDeviates.size() + 1, new Group(deviates, members));
          allDeviates.addAll(deviates);
        });
    deviateIndex = new DeviateIndex(allDeviates);
  }

  /**
   * Returns the groups whose deviates a table of {@code file} has, in the order of the students.
   */
  List<Group> findGroups(WorksheetFile file) {
    Set<Integer> firstPositions = new TreeSet<>();
    file.tables().forEach(table -> firstPositions.addAll(findFirstPositions(table)));
    return firstPositions.stream().map(this::getGroup).toList();
  }

  /**
   * Finds the handouts that most rows of {@code table} were copied from. If the table is longer
   * than a handout, it must have most of that handout's steps.
   */
  private Set<Integer> findFirstPositions(TypedTable table) {
    List<AnswerRow> rows =
        table
            .streamAnswerRows()
            .filter(AnswerRow::hasAnyDeviate)
            .limit(MAX_SAMPLED_ROW_COUNT)
            .toList();
    Map<Integer, Integer> rowCountsByFirstPosition = new HashMap<>();
    for (AnswerRow row : rows) {
      Set<Integer> firstPositions = new HashSet<>();
      deviateIndex
          .findAllIterations(row)
          .forEach(position -> firstPositions.add(groupsByFirstPosition.floorKey(position)));
      firstPositions.forEach(position -> rowCountsByFirstPosition.merge(position, 1, Integer::sum));
    }
    rowCountsByFirstPosition
        .entrySet()
        .removeIf(entry ->
            entry.getValue() < MIN_MATCHING_ROW_COUNT
                || 2 * entry.getValue()
                    <= Math.min(rows.size(), getGroup(entry.getKey()).deviates().size()));
    return rowCountsByFirstPosition.keySet();
  }

  private Group getGroup(int firstPosition) {
    return Objects.requireNonNull(groupsByFirstPosition.get(firstPosition));
  }
}
