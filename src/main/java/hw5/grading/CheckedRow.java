package hw5.grading;

import hw5.worksheet.AnswerRow;
import java.util.List;

/**
 * The result of checking one row.
 *
 * @param state the state that was carried into the row
 * @param answers the row as it was graded, with implied cells added
 * @param possibleVs the values of v that the row's other cells may follow from
 */
record CheckedRow(
    CarriedState state,
    AnswerKeyStep keyStep,
    AnswerRow answers,
    List<ValueInterval> possibleVs,
    List<Finding> findings,
    CarriedState nextState) {
  int getIteration() {
    return keyStep.iteration();
  }
}
