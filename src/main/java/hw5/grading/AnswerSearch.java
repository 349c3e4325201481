package hw5.grading;

import static hw5.worksheet.WorksheetColumn.V;
import static hw5.worksheet.WorksheetColumn.V_PROPOSED;

import hw5.worksheet.Tolerance;
import hw5.worksheet.parse.UnreadNumber;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * Recognizes the missing v' or log(R) of one row among unread numbers, which it must be given in
 * reading order. The expected values follow from the student's own earlier cells.
 */
final class AnswerSearch {
  /** Enough to remember a whole line of a transposed worksheet. */
  private static final int MAX_RECENT_PROPOSALS = 32;

  /** A number that may be v', and the log(R) that would follow from it. */
  private record Proposal(UnreadNumber number, ValueInterval logR) {}

  private final Tolerance tolerance;
  private final IntervalArithmetic arithmetic;
  private final CheckedRow row;
  private final ValueInterval v;
  private final Deque<Proposal> recentProposals = new ArrayDeque<>();

  AnswerSearch(Tolerance tolerance, IntervalArithmetic arithmetic, CheckedRow row) {
    this.tolerance = tolerance;
    this.arithmetic = arithmetic;
    this.row = row;
    v =
        row.answers().hasValue(V)
            ? row.possibleVs().getFirst()
            : arithmetic.limitToTolerance(row.state().possibleVs().getFirst());
  }

  /**
   * Returns whether {@code number} is the row's work. If the row has v', that is its log(R).
   * Otherwise it is the expected v', or a log(R) that follows from a v' next to it; such a pair is
   * evidence even if v' is incorrect, too coarsely rounded to be evidence alone, or a copy.
   *
   * @param isCopy whether a cell that was read has the same value, as the next v has an accepted v'
   */
  boolean isAnswer(UnreadNumber number, boolean isCopy) {

    double value = number.value();
    OptionalDouble submittedProposal = row.answers().getNumber(V_PROPOSED);
    if (submittedProposal.isPresent()) {
      return !isCopy && isLogRatio(value, computeLogRatio(submittedProposal.getAsDouble()));
    }
    if (!(Math.abs(value - v.nominalValue()) <= tolerance.windowWidth())) {
      return !isCopy
          && recentProposals.stream()
              .anyMatch(proposal ->
                  number.isNextTo(proposal.number()) && isLogRatio(value, proposal.logR()));
    }
    boolean isExpected = isExpectedProposal(value);
    boolean isDistinctive = !isCopy && tolerance.isPrecise(value);
    if (isExpected || isDistinctive) {
      recentProposals.addLast(new Proposal(number, computeLogRatio(value)));
      if (recentProposals.size() > MAX_RECENT_PROPOSALS) {
        recentProposals.removeFirst();
      }
    }
    return isExpected && isDistinctive;
  }

  private boolean isExpectedProposal(double value) {

    Optional<ValueInterval> expected =
        row.keyStep()
            .step()
            .map(step -> arithmetic.computeProposal(v, ValueInterval.of(step.u1())));
    return expected.filter(arithmetic.computeToleratedEdgeLengths(value)::intersects).isPresent();
  }

  private ValueInterval computeLogRatio(double proposedV) {
    double roundingError = tolerance.computeForEdgeLength(proposedV) / 2;
    return arithmetic.computeLogRatio(
        v, ValueInterval.of(Math.abs(proposedV)).widenBy(roundingError));
  }

  /** Only rounding is tolerated, because any wider margin would admit chance matches. */
  private boolean isLogRatio(double value, ValueInterval logR) {
    return logR.hasNominalValue()
        && logR.widenBy(tolerance.computeLogRRoundingUnit(value))
            .intersects(ValueInterval.of(value));
  }
}
