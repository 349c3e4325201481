package hw5.grading;

import hw5.worksheet.AnswerCell;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What grading carries from one row to the next.
 *
 * @param hasWorkStarted whether an earlier row that was not prefilled has any answer
 * @param wasAccepted the previous row's decision; true before the first row
 * @param previousV the previous row's v cell, if it has a value
 * @param possibleVs the values that are correct for this row's v. After a mistake, the one that
 *     follows from the submitted value is first, and the one from the expected value is second.
 * @param discardedV the v that the opposite decision would have given
 * @param logKernelError the amount that a miscopied log kernel at v adds to each log(R)
 */
record CarriedState(
    boolean hasWorkStarted,
    boolean wasAccepted,
    Optional<AnswerCell> previousV,
    List<ValueInterval> possibleVs,
    OptionalDouble discardedV,
    ValueInterval logKernelError) {
  static final ValueInterval NO_ERROR = ValueInterval.of(0);

  static CarriedState ofStart(double start) {
    return new CarriedState(
        false,
        true,
        Optional.empty(),
        List.of(ValueInterval.of(start)),
        OptionalDouble.empty(),
        NO_ERROR);
  }
}
