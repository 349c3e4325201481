package hw5.report;

import hw5.grading.Finding;
import hw5.grading.Grade;
import hw5.grading.MistakeType;
import hw5.grading.ReportEntry;
import hw5.grading.SubmissionResult;
import hw5.grading.Verdict;
import hw5.io.NumberFormatter;
import hw5.io.TextOutput;
import hw5.io.TextSanitizer;
import hw5.worksheet.AnswerCell;
import hw5.worksheet.CellLocation;
import hw5.worksheet.WorksheetColumn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Prints the results of {@code check} as sentences for a student.
 *
 * @param hasHandout whether the deviates were compared with a handout
 */
public record FeedbackPrinter(TextOutput out, boolean hasHandout) {
  /** A spreadsheet stores 17 significant digits, and displays about this many. */
  private static final int DISPLAYED_DIGIT_COUNT = 10;

  private static final int MAX_CELL_TEXT_LENGTH = 40;

  private static final String UNVERIFIED_DEVIATES_NOTE =
      "u1 and log(u2) were not verified; to verify them, add --deviates with the handout";

  /** Prints each entry and, if there are several, the number with each verdict. */
  public void printEntries(List<ReportEntry> entries) {
    boolean hasUnverifiedDeviates =
        !hasHandout && entries.stream().anyMatch(entry -> entry.getVerdict() != Verdict.UNREADABLE);
    for (ReportEntry entry : entries) {
      if (entry instanceof ReportEntry.Submitted submitted) {
        printSubmission(submitted, hasUnverifiedDeviates && entries.size() == 1);
      } else if (entry instanceof ReportEntry.Missing(String handoutName)) {
        out.printLine(
            TextSanitizer.escapeControlCharacters(handoutName) + ": " + Verdict.MISSING.getLabel());
        printNote("no submission has this handout's name or deviates");
      }
    }
    if (entries.size() > 1) {
      out.printLine(hasUnverifiedDeviates ? "\n" + UNVERIFIED_DEVIATES_NOTE : "");
      printVerdictCounts(entries.stream().map(ReportEntry::getVerdict).toList());
    }
  }

  /** Prints a student's feedback file, which names no handout and no other submission. */
  public void printStudentFeedback(SubmissionResult result) {
    printEntries(List.of(ReportEntry.Submitted.createUnpaired(result)));
  }

  /** Returns whether {@code text} begins as the feedback on a file named {@code fileName} does. */
  public static boolean isFeedbackOn(String text, String fileName) {
    String verdicts =
        Stream.of(Verdict.values()).map(Verdict::getLabel).collect(Collectors.joining("|"));
    return Pattern.compile(
            "(.*[/\\\\])?%s: (%s)( through row \\d+)?\\R"
                .formatted(
                    Pattern.quote(TextSanitizer.escapeControlCharacters(fileName)), verdicts))
        .matcher(text)
        .lookingAt();
  }

  private void printSubmission(ReportEntry.Submitted entry, boolean hasUnverifiedDeviates) {
    SubmissionResult result = entry.result();
    String title =
        TextSanitizer.escapeControlCharacters(result.fileName())
            + ": "
            + result.getVerdict().getLabel();
    if (result instanceof SubmissionResult.Unreadable unreadable) {
      out.printLine(title);
      printNote(unreadable.message());
      printPairing(entry);
    } else if (result instanceof SubmissionResult.Graded graded) {
      Grade grade = graded.grade();
      boolean isCorrect = grade.getVerdict() == Verdict.CORRECT;
      out.printLine(title + (isCorrect ? " through row " + grade.requiredRowCount() : ""));
      printPairing(entry);
      graded.notes().forEach(this::printNote);
      if (hasUnverifiedDeviates) {
        printNote(UNVERIFIED_DEVIATES_NOTE);
      }
      printFindings(grade.findings(), new CorrectionFormatter(graded.config()));
      printScore(grade, graded.isSingleRow());
    }
  }

  private void printPairing(ReportEntry.Submitted entry) {
    entry.handoutName().ifPresent(name -> printNote("handout: " + name));
    entry.graderNotes().forEach(this::printNote);
  }

  private void printNote(String note) {
    out.printLine("  " + TextSanitizer.escapeControlCharacters(note));
  }

  private void printVerdictCounts(List<Verdict> verdicts) {
    int missingCount = Collections.frequency(verdicts, Verdict.MISSING);
    String counts =
        EnumSet.copyOf(verdicts).stream()
            .filter(verdict -> verdict != Verdict.MISSING)
            .map(verdict -> Collections.frequency(verdicts, verdict) + " " + verdict.getLabel())
            .collect(Collectors.joining(", "));
    out.printLine(
        CaptionFormatter.formatCount(verdicts.size() - missingCount, "submission")
            + ": "
            + counts
            + (missingCount == 0 ? "" : "; " + missingCount + " " + Verdict.MISSING.getLabel()));
  }

  /** Explains the first finding of each group, or all of a small group that has no known type. */
  private void printFindings(List<Finding> findings, CorrectionFormatter formatter) {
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
      group.subList(0, explainedCount).forEach(finding -> printFinding(finding, formatter));
      if (group.size() > explainedCount) {
        if (isUnclassified && key.getKey() == WorksheetColumn.LOG_R) {
          out.printLine("    " + formatter.formatKernelAtStart());
        }
        out.printLine(
            "    likewise in " + formatIterations(group.subList(explainedCount, group.size())));
      }
    });
  }

  private void printFinding(Finding finding, CorrectionFormatter formatter) {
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

  private void printScore(Grade grade, boolean isSingleRow) {
    if (!grade.findingsCostingBothPoints().isEmpty()) {
      out.printLine(
          "  in "
              + formatIterations(grade.findingsCostingBothPoints())
              + ", one mistake cost both points: log(R) is scored only for a new, positive v'");
    }
    List<CellLocation> blankCells = grade.blankCells();
    if (!blankCells.isEmpty() && !isSingleRow) {
      out.printLine(
          "  blank cells: " + blankCells.size() + ", starting at " + blankCells.getFirst());
    } else if (!blankCells.isEmpty() && grade.correctPoints() == 2) {
      out.printLine("  its one row is correct");
    }
    out.printLine(
        "  "
            + grade.correctPoints()
            + " of "
            + grade.countPoints()
            + " points ("
            + grade.formatPercent()
            + "%)");
  }

  private static String formatSubmittedValue(Finding finding) {
    if (finding.cell() instanceof AnswerCell.Numeric(String text, double value)
        && text.length() > "-0.".length() + DISPLAYED_DIGIT_COUNT
        && Double.isFinite(value)
        && finding.getColumn().isInRange(value)) {
      return NumberFormatter.formatCompact(value, DISPLAYED_DIGIT_COUNT);
    }
    return TextSanitizer.escapeControlCharacters(
        TextSanitizer.truncateText(finding.cell().text(), MAX_CELL_TEXT_LENGTH));
  }

  private static String formatIterations(List<Finding> findings) {
    return findings.stream()
        .map(finding -> String.valueOf(finding.getIteration()))
        .collect(Collectors.joining(", ", findings.size() == 1 ? "row " : "rows ", ""));
  }
}
