package hw5.report;

import hw5.grading.Finding;
import hw5.grading.Grade;
import hw5.grading.MistakeType;
import hw5.io.NumberFormatter;
import hw5.io.TextOutput;
import hw5.io.TextSanitizer;
import hw5.worksheet.AnswerCell;
import hw5.worksheet.WorksheetColumn;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Explains the findings of one submission to its student. */
record FindingPrinter(TextOutput out, CorrectionFormatter formatter) {
  /** A spreadsheet stores 17 significant digits, and displays about this many. */
  private static final int DISPLAYED_DIGIT_COUNT = 10;

  private static final int MAX_CELL_TEXT_LENGTH = 40;

  void printFindings(Grade grade) {
    List<Finding> otherFindings = new ArrayList<>();
    List<Finding> spreadsheetErrors = new ArrayList<>();
    for (Finding finding : grade.findings()) {
      (finding.getMistakeType() == MistakeType.SPREADSHEET_ERROR
              ? spreadsheetErrors
              : otherFindings)
          .add(finding);
    }
    printGroups(otherFindings);
    if (!spreadsheetErrors.isEmpty()) {
      printSpreadsheetErrors(spreadsheetErrors);
    }
    if (!grade.findingsCostingBothPoints().isEmpty()) {
      out.printLine(
          "  in "
              + formatIterations(grade.findingsCostingBothPoints())
              + ", one mistake cost both points: log(R) is scored only for a new, positive v'");
    }
  }

  /**
   * An error propagates to every formula that refers to its cell, so only the first is explained.
   */
  private void printSpreadsheetErrors(List<Finding> errors) {
    printFinding(errors.getFirst());
    if (errors.size() > 1) {
      out.printLine(
          "    likewise in "
              + CaptionFormatter.formatCount(errors.size() - 1L, "later cell")
              + ", which may follow from this one");
    }
  }

  /** Explains the first finding of each group, or all of a small group that has no known type. */
  private void printGroups(List<Finding> findings) {
    Map<Map.Entry<WorksheetColumn, MistakeType>, List<Finding>> groups = new LinkedHashMap<>();
    for (Finding finding : findings) {
      Map.Entry<WorksheetColumn, MistakeType> key =
          Map.entry(finding.getColumn(), finding.getMistakeType());
      groups.computeIfAbsent(key, _ -> new ArrayList<>()).add(finding);
    }
    groups.forEach((key, group) -> {
      boolean isUnclassified =
          key.getValue() == MistakeType.OTHER || key.getValue() == MistakeType.FORMULA;
      int explainedCount =
          isUnclassified && group.size() <= Finding.MAX_INDEPENDENT_MISTAKES ? group.size() : 1;
      group.subList(0, explainedCount).forEach(this::printFinding);
      if (group.size() > explainedCount) {
        if (isUnclassified && key.getKey() == WorksheetColumn.LOG_R) {
          out.printLine("    " + formatter.formatKernelAtStart());
        }
        out.printLine(
            "    likewise in " + formatIterations(group.subList(explainedCount, group.size())));
      }
    });
  }

  private void printFinding(Finding finding) {
    CorrectionFormatter.Correction correction = formatter.formatCorrection(finding);
    out.printLine(
        "  "
            + finding.location()
            + ": wrote "
            + formatSubmittedValue(finding)
            + correction.expectedValue().map(value -> ", should be " + value).orElse(""));
    correction.explanation().ifPresent(explanation -> out.printLine("    " + explanation));
    MistakeType type = finding.getMistakeType();
    out.printLine("    " + type.getLabel() + ": " + type.getHint());
  }

  private static String formatSubmittedValue(Finding finding) {
    if (finding.cell() instanceof AnswerCell.Numeric(String text, double value)
        && text.length() > "-0.".length() + DISPLAYED_DIGIT_COUNT
        && Double.isFinite(value)
        && finding.getColumn().isInRange(value)) {
      return NumberFormatter.formatCompact(value, DISPLAYED_DIGIT_COUNT);
    }
    return TextSanitizer.escapeControlCharacters(
        TextSanitizer.truncate(finding.cell().text(), MAX_CELL_TEXT_LENGTH));
  }

  private static String formatIterations(List<Finding> findings) {
    return findings.stream()
        .map(finding -> String.valueOf(finding.getIteration()))
        .collect(Collectors.joining(", ", findings.size() == 1 ? "row " : "rows ", ""));
  }
}
