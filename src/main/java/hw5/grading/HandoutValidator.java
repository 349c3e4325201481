package hw5.grading;

import hw5.io.BadInputException;
import hw5.mcmc.Deviates;
import hw5.worksheet.AnswerRow;
import hw5.worksheet.AnswerTable;
import hw5.worksheet.Precision;
import hw5.worksheet.Requirements;
import hw5.worksheet.SamplerConfig;
import hw5.worksheet.Worksheet;
import hw5.worksheet.WorksheetColumn;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Verifies that the filled cells of a handout or an answer key follow from a sampler config. */
public record HandoutValidator(SamplerConfig config) {
  /** A different model shows in the first rows, so {@link #findContradiction} reads no more. */
  private static final int MAX_SAMPLED_ROW_COUNT = 100;

  /**
   * Rejects a handout that was created with another config, which would fail the whole class.
   *
   * @throws BadInputException if a computed cell of {@code table} is incorrect
   */
  public void requireConsistentCells(AnswerTable table, List<Deviates> deviates) {
    List<Finding> findings = findIncorrectCells(table, deviates);
    if (!findings.isEmpty()) {
      throw new BadInputException(describeFinding(findings.getFirst()));
    }
  }

  /** Describes the first incorrect cell, if most of the worked rows of {@code table} have one. */
  public Optional<String> findContradiction(AnswerTable table, List<Deviates> deviates) {
    int rowCount = Math.min(deviates.size(), MAX_SAMPLED_ROW_COUNT);
    long workedRowCount =
        IntStream.rangeClosed(1, rowCount).filter(row -> table.getRow(row).isWorked()).count();
    if (workedRowCount == 0) {
      return Optional.empty();
    }
    List<Finding> findings = findIncorrectCells(table, deviates.subList(0, rowCount));
    long incorrectRowCount = findings.stream().map(Finding::getIteration).distinct().count();
    return 2 * incorrectRowCount > workedRowCount
        ? Optional.of(describeFinding(findings.getFirst()))
        : Optional.empty();
  }

  private List<Finding> findIncorrectCells(AnswerTable table, List<Deviates> deviates) {
    Requirements requirements = new Requirements(Optional.empty(), OptionalInt.of(deviates.size()));
    List<Finding> findings =
        new Grader(config, requirements)
            .gradeAnswers(table).findings().stream()
                .filter(finding -> WorksheetColumn.COMPUTED_COLUMNS.contains(finding.getColumn()))
                .filter(
                    finding -> table.getRow(finding.getIteration()).hasValue(finding.getColumn()))
                .toList();
    return findings.isEmpty() || isPrintedWithFewerDigits(table, deviates) ? List.of() : findings;
  }

  private static String describeFinding(Finding finding) {
    return "%s is %s, which does not follow from this model; specify the %s that the worksheet was created with"
        .formatted(finding.location(), finding.cell().text(), listRelevantOptions(finding));
  }

  /** Returns whether {@code table} is what {@code walk} prints for a small {@code --digits}. */
  private boolean isPrintedWithFewerDigits(AnswerTable table, List<Deviates> deviates) {
    return IntStream.range(0, Precision.computeEdgeLengthDecimalPlaces(config))
        .mapToObj(digits -> Worksheet.ofAnswerKey(config, deviates, OptionalInt.of(digits)))
        .anyMatch(answerKey ->
            IntStream.rangeClosed(1, deviates.size())
                .allMatch(iteration -> hasSameText(table.getRow(iteration), answerKey, iteration)));
  }

  private static boolean hasSameText(AnswerRow row, Worksheet answerKey, int iteration) {
    return WorksheetColumn.COMPUTED_COLUMNS.stream()
        .filter(row::hasValue)
        .allMatch(
            column -> row.getCell(column).text().equals(answerKey.formatCell(iteration, column)));
  }

  private static String listRelevantOptions(Finding finding) {
    String modelOptions = "--rate and data (--alignment, or --sites and --differences)";
    return switch (finding.getColumn()) {
      case V ->
          finding.getIteration() == 1
              ? "--start " + finding.cell().text()
              : "--window, " + modelOptions;
      case V_PROPOSED -> "--window";
      default -> modelOptions;
    };
  }
}
