package hw5.worksheet.parse;

import hw5.worksheet.AnswerCell;
import hw5.worksheet.Worksheet;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The meanings that a student has given to the symbols of a decision column.
 *
 * @param decisionsBySymbol whether each symbol means accept; one or two entries
 */
record DecisionNotation(Map<DecisionSymbol, Boolean> decisionsBySymbol) {
  /** Returns whether every symbol has its default meaning. */
  boolean isDefault() {
    return decisionsBySymbol.entrySet().stream().allMatch(DecisionNotation::hasDefaultMeaning);
  }

  private static boolean hasDefaultMeaning(Map.Entry<DecisionSymbol, Boolean> entry) {
    return entry.getKey().defaultDecision().equals(Optional.of(entry.getValue()));
  }

  /** Returns the cell that {@code symbol} stands for, if it is part of this notation. */
  Optional<AnswerCell> decodeSymbol(DecisionSymbol symbol) {
    return Optional.ofNullable(decisionsBySymbol.get(symbol))
        .map(isAccepted ->
            new AnswerCell.Decision(
                Worksheet.formatDecision(isAccepted) + " (" + symbol.formatSymbol() + ")",
                isAccepted));
  }

  /**
   * Describes the meanings that are not defaults, such as {@code 'x' as accept and blank as
   * reject}.
   */
  String describeNotation() {
    return decisionsBySymbol.entrySet().stream()
        .filter(entry -> !hasDefaultMeaning(entry))
        .sorted(Map.Entry.<DecisionSymbol, Boolean>comparingByValue().reversed())
        .map(entry ->
            entry.getKey().formatSymbol() + " as " + DecisionSymbol.formatMeaning(entry.getValue()))
        .collect(Collectors.joining(" and "));
  }
}
