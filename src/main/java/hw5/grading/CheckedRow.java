package hw5.grading;

import hw5.worksheet.AnswerRow;
import java.util.List;

/**
 * The result of checking one row.
 *
 * @param state the state that was carried into the row
 * @param answers the row as it was graded, with implied cells added
 */
record CheckedRow(
    CarriedState state,
    AnswerKeyStep keyStep,
    AnswerRow answers,
    List<Finding> findings,
    CarriedState nextState) {
  int getIteration() {
    return keyStep.iteration();
  }
}
