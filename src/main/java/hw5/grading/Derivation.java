package hw5.grading;

import java.util.OptionalDouble;

/** The student's own earlier values from which an incorrect cell should have been computed. */
public sealed interface Derivation {
  /**
   * The derivation of v.
   *
   * @param wasAccepted the previous step's decision; true in the first step
   * @param discardedV the v that the opposite decision would have given
   */
  record CurrentValue(boolean wasAccepted, double v, OptionalDouble discardedV)
      implements Derivation {}

  /** The derivation of v'. */
  record Proposal(double v, double u1) implements Derivation {}

  /**
   * The derivation of log(R).
   *
   * @param rejectedProposal the previous step's v', if it was rejected
   */
  record LogRatio(double v, double proposedV, OptionalDouble rejectedProposal)
      implements Derivation {}

  /** The derivation of the decision. */
  record Decision(double logU2, double logR) implements Derivation {}

  /** A deviate, which should have been copied from the handout or computed from u2. */
  record CopiedDeviate(double expected) implements Derivation {}
}
