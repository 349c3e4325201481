package hw5.grading;

import hw5.mcmc.SlidingWindow;
import hw5.model.PosteriorKernel;
import hw5.worksheet.AnswerCell;
import hw5.worksheet.AnswerRow;
import hw5.worksheet.CellLocation;
import hw5.worksheet.SamplerConfig;
import hw5.worksheet.Tolerance;
import hw5.worksheet.WorksheetColumn;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;

/**
 * Infers the type of a mistake from the submitted value. An uncertain type is reported as {@link
 * MistakeType#OTHER}. The type affects a score only through {@link
 * MistakeType#LOG_RATIO_FORMULA_TYPES}.
 */
final class MistakeClassifier {
  private static final double LN_TO_LOG10 = 1 / Math.log(10);

  /** The value that a cell would have after a mistake of one type. */
  private record Prediction(MistakeType type, double value) {}

  private MistakeClassifier() {}

  /**
   * Creates the finding on an incorrect v, v' or log(R) cell of {@code row}.
   *
   * @param submitted the submitted value, widened by its tolerance
   * @param derivation is ignored if {@code expected} has no nominal value
   */
  static Finding createFinding(
      SamplerConfig config,
      CellLocation location,
      AnswerRow row,
      ValueInterval submitted,
      ValueInterval expected,
      Derivation derivation) {
    AnswerCell cell = row.getCell(location.column());
    if (!expected.hasNominalValue()) {
      return new Finding(location, cell, Set.of(), Optional.empty());
    }
    Set<MistakeType> types =
        findMatchingTypes(config, location.column(), submitted, expected, derivation);
    return new Finding(location, cell, types, Optional.of(derivation));
  }

  private static Set<MistakeType> findMatchingTypes(
      SamplerConfig config,
      WorksheetColumn column,
      ValueInterval submitted,
      ValueInterval expected,
      Derivation derivation) {
    ValueInterval matchingValues = submitted.widenBy(expected.computeWidth());
    Set<MistakeType> types = EnumSet.noneOf(MistakeType.class);
    for (Prediction prediction : predictMistakes(config, derivation)) {
      if (matchingValues.intersects(ValueInterval.of(prediction.value()))) {
        types.add(prediction.type());
      }
    }
    // A value near the expected one is as likely to be a typing error as any predicted mistake.
    double error = Math.abs(submitted.nominalValue() - expected.nominalValue());
    if (column != WorksheetColumn.V
        && Tolerance.isOverRounded(submitted.nominalValue(), error, submitted.computeWidth())) {
      types.addAll(List.of(MistakeType.OVER_ROUNDED, MistakeType.OTHER));
    } else if (column == WorksheetColumn.LOG_R
        && Tolerance.isTypingError(error, matchingValues.computeWidth())) {
      types.add(MistakeType.OTHER);
    }
    return types;
  }

  /** Returns the type of a finding on {@code cell}, which holds neither a number nor a decision. */
  static MistakeType classifyUnparseableCell(AnswerCell cell, WorksheetColumn column) {
    if (cell instanceof AnswerCell.SpreadsheetError) {
      return MistakeType.SPREADSHEET_ERROR;
    }
    return cell instanceof AnswerCell.Unparseable unparseable && unparseable.isMisencoded(column)
        ? MistakeType.WRONG_ENCODING
        : MistakeType.UNPARSEABLE;
  }

  /**
   * Reduces each finding of one column to a single type. Among many findings, one may match a type
   * by chance, so a type is then reported only if it matches most of them.
   *
   * @param filledCellCount the number of cells in the column that have a value
   */
  static List<Finding> classifyColumn(List<Finding> findings, long filledCellCount) {
    Optional<MistakeType> majorityType = findMajorityType(findings);
    MistakeType defaultType =
        majorityType.isEmpty() && 2L * findings.size() > filledCellCount
            ? MistakeType.FORMULA
            : MistakeType.OTHER;
    boolean areIndependent = findings.size() <= Finding.MAX_INDEPENDENT_MISTAKES;
    List<Finding> classifiedFindings = new ArrayList<>();
    for (Finding finding : findings) {
      MistakeType type =
          majorityType
              .filter(finding.matchingTypes()::contains)
              .orElse(areIndependent ? finding.getMistakeType() : defaultType);
      classifiedFindings.add(
          new Finding(finding.location(), finding.cell(), Set.of(type), finding.derivation()));
    }
    return classifiedFindings;
  }

  private static Optional<MistakeType> findMajorityType(List<Finding> findings) {
    Map<MistakeType, Integer> countsByType = new EnumMap<>(MistakeType.class);
    for (Finding finding : findings) {
      finding.matchingTypes().forEach(type -> countsByType.merge(type, 1, Integer::sum));
    }
    countsByType.remove(MistakeType.OTHER);
    countsByType
        .values()
        .removeIf(
            count -> count < Finding.MAX_INDEPENDENT_MISTAKES || 2 * count <= findings.size());
    return countsByType.keySet().stream().max(Comparator.comparing(countsByType::get));
  }

  private static List<Prediction> predictMistakes(SamplerConfig config, Derivation derivation) {
    return switch (derivation) {
      case Derivation.CurrentValue currentValue -> predictCurrentValueMistakes(currentValue);
      case Derivation.Proposal(double v, double u1) ->
          predictProposalMistakes(config.window(), v, u1);
      case Derivation.LogRatio logRatio -> predictLogRatioMistakes(config.kernel(), logRatio);
      case Derivation.Decision _, Derivation.CopiedDeviate _ -> List.of();
    };
  }

  private static List<Prediction> predictCurrentValueMistakes(Derivation.CurrentValue derivation) {
    MistakeType ignoredDecision =
        derivation.wasAccepted()
            ? MistakeType.STAYED_AFTER_ACCEPTANCE
            : MistakeType.MOVED_AFTER_REJECTION;
    List<Prediction> predictions = new ArrayList<>();
    derivation.discardedV().ifPresent(v -> predictions.add(new Prediction(ignoredDecision, v)));
    predictions.add(new Prediction(MistakeType.NO_REFLECTION, -derivation.v()));
    return predictions;
  }

  private static List<Prediction> predictProposalMistakes(
      SlidingWindow window, double v, double u1) {
    List<Prediction> predictions = new ArrayList<>();
    // A window that is twice as wide, is half as wide, starts at v, or ends at v.
    DoubleStream.of(2 * u1 - 0.5, u1 / 2 + 0.25, u1 + 0.5, u1 - 0.5)
        .map(fraction -> window.proposeValue(v, fraction))
        .forEach(proposedV -> predictions.add(new Prediction(MistakeType.WINDOW, proposedV)));
    if (window.isReflected(v, u1)) {
      predictions.add(new Prediction(MistakeType.NO_REFLECTION, window.computePoint(v, u1)));
    }
    return predictions;
  }

  private static List<Prediction> predictLogRatioMistakes(
      PosteriorKernel kernel, Derivation.LogRatio derivation) {
    double logKernel = kernel.computeLogKernel(derivation.v());
    double proposedLogKernel = kernel.computeLogKernel(derivation.proposedV());
    double logR = proposedLogKernel - logKernel;
    double displacement = derivation.proposedV() - derivation.v();
    double rate = kernel.prior().getRate();
    double logPriorRatio = -rate * displacement;
    double logLikelihoodRatio = logR - logPriorRatio;
    List<Prediction> predictions =
        new ArrayList<>(
            List.of(
                new Prediction(MistakeType.REVERSED_RATIO, -logR),
                new Prediction(MistakeType.NO_PRIOR, logLikelihoodRatio),
                new Prediction(MistakeType.NO_PRIOR, logLikelihoodRatio - displacement / rate),
                new Prediction(MistakeType.LOG10, logR * LN_TO_LOG10),
                // A log prior that is typed as log(100) - 100v has the same slope in any base.
                new Prediction(MistakeType.LOG10, logLikelihoodRatio * LN_TO_LOG10 + logPriorRatio),
                new Prediction(MistakeType.DIVIDED_LOGS, proposedLogKernel / logKernel),
                new Prediction(MistakeType.DIVIDED_LOGS, logKernel / proposedLogKernel),
                new Prediction(MistakeType.NOT_LOG_RATIO, Math.exp(logR)),
                new Prediction(MistakeType.NOT_LOG_RATIO, Math.min(1, Math.exp(logR))),
                new Prediction(MistakeType.NOT_LOG_RATIO, proposedLogKernel),
                new Prediction(MistakeType.NOT_LOG_RATIO, logKernel)));
    derivation.rejectedProposal().stream()
        .map(staleV -> proposedLogKernel - kernel.computeLogKernel(staleV))
        .forEach(value -> predictions.add(new Prediction(MistakeType.STALE_KERNEL, value)));
    return predictions;
  }
}
