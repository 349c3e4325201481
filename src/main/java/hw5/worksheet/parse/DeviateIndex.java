package hw5.worksheet.parse;

import hw5.mcmc.Deviates;
import hw5.worksheet.AnswerRow;
import hw5.worksheet.Tolerance;
import hw5.worksheet.WorksheetColumn;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the iteration of a handout that a row's deviates were copied from. */
public final class DeviateIndex {
  /** Limits the search for a coarsely rounded deviate, which keeps matching linear in time. */
  private static final int MAX_CANDIDATES_PER_DEVIATE = 20;

  private final List<Deviates> handoutDeviates;

  /** Filled on first use, because a worksheet whose rows are in order needs no search. */
  private final NavigableMap<Double, List<Integer>> iterationsByU1 = new TreeMap<>();

  private final NavigableMap<Double, List<Integer>> iterationsByLogU2 = new TreeMap<>();

  public DeviateIndex(List<Deviates> handoutDeviates) {
    this.handoutDeviates = handoutDeviates;
  }

  /**
   * Finds an iteration that has every deviate of {@code row}: {@code likelyIteration} if it has,
   * and otherwise the one whose deviates are nearest.
   */
  OptionalInt findIteration(AnswerRow row, int likelyIteration) {
    if (handoutDeviates.isEmpty()
        || (row.getNumber(WorksheetColumn.U1).isEmpty() && row.computeLogU2().isEmpty())) {
      return OptionalInt.empty();
    }
    if (hasDeviatesOf(row, likelyIteration)) {
      return OptionalInt.of(likelyIteration);
    }
    return findCandidates(row, _ -> true)
        .filter(iteration -> hasDeviatesOf(row, iteration))
        .boxed()
        .min(Comparator.comparingDouble(iteration -> computeDistance(row, iteration)))
        .map(OptionalInt::of)
        .orElseGet(OptionalInt::empty);
  }

  /**
   * Returns every iteration that has the deviates of {@code row}, possibly more than once. Both
   * must match, so only the more precise one is looked up.
   */
  public IntStream findAllIterations(AnswerRow row) {
    buildIndexOnce();
    OptionalDouble u1 = row.getNumber(WorksheetColumn.U1);
    OptionalDouble logU2 = row.getNumber(WorksheetColumn.LOG_U2);
    boolean usesLogU2 =
        u1.isEmpty()
            || (logU2.isPresent()
                && Tolerance.computeForCopiedDeviate(logU2.getAsDouble())
                    <= Tolerance.computeForCopiedDeviate(u1.getAsDouble()));
    IntStream candidates =
        usesLogU2
            ? findNearby(iterationsByLogU2, row.computeLogU2(), _ -> true)
            : findNearby(iterationsByU1, u1, _ -> true);
    return candidates.filter(iteration -> hasDeviatesOf(row, iteration));
  }

  /** Returns the iterations that share one deviate with {@code row}, beyond chance. */
  IntStream findIterationsSharingDeviate(AnswerRow row) {
    return findCandidates(row, Tolerance::isIdentifying);
  }

  private void buildIndexOnce() {
    if (iterationsByU1.isEmpty()) {
      for (int iteration = 1; iteration <= handoutDeviates.size(); iteration++) {
        Deviates deviates = handoutDeviates.get(iteration - 1);
        iterationsByU1.computeIfAbsent(deviates.u1(), _ -> new ArrayList<>()).add(iteration);
        iterationsByLogU2.computeIfAbsent(deviates.logU2(), _ -> new ArrayList<>()).add(iteration);
      }
    }
  }

  private IntStream findCandidates(AnswerRow row, DoublePredicate isUsable) {
    buildIndexOnce();
    return IntStream.concat(
        findNearby(iterationsByU1, row.getNumber(WorksheetColumn.U1), isUsable)
            .limit(MAX_CANDIDATES_PER_DEVIATE),
        findNearby(iterationsByLogU2, row.computeLogU2(), isUsable)
            .limit(MAX_CANDIDATES_PER_DEVIATE));
  }

  /** Returns the iterations whose deviate is within tolerance, exact matches first. */
  private static IntStream findNearby(
      NavigableMap<Double, List<Integer>> iterationsByDeviate,
      OptionalDouble submittedDeviate,
      DoublePredicate isUsable) {
    if (submittedDeviate.isEmpty() || !isUsable.test(submittedDeviate.getAsDouble())) {
      return IntStream.empty();
    }
    double deviate = submittedDeviate.getAsDouble();
    double tolerance = Tolerance.computeForCopiedDeviate(deviate);
    return Stream.of(
            List.of(iterationsByDeviate.getOrDefault(deviate, List.of())),
            iterationsByDeviate.subMap(deviate - tolerance, deviate + tolerance).values())
        .flatMap(Collection::stream)
        .flatMap(List::stream)
        .mapToInt(Integer::intValue);
  }

  private boolean hasDeviatesOf(AnswerRow row, int iteration) {
    if (iteration < 1 || iteration > handoutDeviates.size()) {
      return false;
    }
    Deviates issued = handoutDeviates.get(iteration - 1);
    return !row.isMiscopied(WorksheetColumn.U1, issued)
        && !row.isMiscopied(row.selectU2Column(), issued);
  }

  private double computeDistance(AnswerRow row, int iteration) {
    Deviates issued = handoutDeviates.get(iteration - 1);
    return Math.abs(row.getNumber(WorksheetColumn.U1).orElse(issued.u1()) - issued.u1())
        + Math.abs(row.computeLogU2().orElse(issued.logU2()) - issued.logU2());
  }
}
