package hw5.report;

import hw5.gradebook.ReportEntry;
import hw5.gradebook.Student;
import hw5.grading.Finding;
import hw5.grading.Grade;
import hw5.grading.MistakeType;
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
import java.util.Optional;
import java.util.regex.Matcher;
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

  static final String MISSING_NOTE = "no file has this student's name or deviates";
  private static final String UNVERIFIED_DEVIATES_NOTE = "u1 and log(u2) were not verified";
  private static final String UNVERIFIED_DEVIATES_HINT =
      "; to verify them, add --deviates with the handout";

  /** Prints each entry and, if there are several, the number with each verdict. */
  public void printEntries(List<ReportEntry> entries) {
    List<String> generalNotes =
        !hasHandout && entries.stream().anyMatch(entry -> entry.findGrade().isPresent())
            ? List.of(UNVERIFIED_DEVIATES_NOTE + UNVERIFIED_DEVIATES_HINT)
            : List.of();
    for (ReportEntry entry : entries) {
      if (entry instanceof ReportEntry.Submitted submitted) {
        printSubmission(submitted, entries.size() == 1 ? generalNotes : List.of());
      } else if (entry instanceof ReportEntry.Missing(Student student)) {
        printTitle(student.name().text(), Verdict.MISSING.getLabel());
        printNote(MISSING_NOTE);
      }
    }
    if (entries.size() > 1) {
      out.printLine("");
      generalNotes.forEach(out::printLine);
      printVerdictCounts(entries.stream().map(ReportEntry::getVerdict).toList());
    }
  }

  /**
   * Prints a student's feedback file, which names no other student and has no hint for the grader.
   *
   * @param fileName the name of the submission in the first line
   */
  public void printStudentFeedback(String fileName, SubmissionResult result) {
    printTitle(fileName, describeVerdict(result));
    if (result instanceof SubmissionResult.Unreadable unreadable) {
      printNote(unreadable.error().getDescription());
    } else if (result instanceof SubmissionResult.Graded graded) {
      printGrade(graded, hasHandout ? List.of() : List.of(UNVERIFIED_DEVIATES_NOTE));
    }
  }

  /** Returns the file name in the first line of {@code text}, if it begins as feedback does. */
  public static Optional<String> findFileName(String text) {
    String verdicts =
        Stream.of(Verdict.values()).map(Verdict::getLabel).collect(Collectors.joining("|"));
    Matcher title =
        Pattern.compile("(.+): (" + verdicts + ")( through row \\d+)?\\R").matcher(text);
    return title.lookingAt() ? Optional.of(title.group(1)) : Optional.empty();
  }

  /**
   * Formats counts such as {@code 3 students: 2 correct, 1 wrong}; {@code verdicts} is not empty.
   */
  static String formatVerdictCounts(String noun, List<Verdict> verdicts) {
    return EnumSet.copyOf(verdicts).stream()
        .map(verdict -> Collections.frequency(verdicts, verdict) + " " + verdict.getLabel())
        .collect(
            Collectors.joining(
                ", ", CaptionFormatter.formatCount(verdicts.size(), noun) + ": ", ""));
  }

  private void printSubmission(ReportEntry.Submitted entry, List<String> generalNotes) {
    SubmissionResult result = entry.result();
    printTitle(result.fileName(), describeVerdict(result));
    if (result instanceof SubmissionResult.Unreadable unreadable) {
      printNote(unreadable.error().getMessage());
    }
    entry.student().ifPresent(student -> printNote("handout: " + student.handoutPath()));
    entry.graderNotes().forEach(this::printNote);
    if (result instanceof SubmissionResult.Graded graded) {
      printGrade(graded, generalNotes);
    }
  }

  private void printGrade(SubmissionResult.Graded graded, List<String> generalNotes) {
    graded.notes().forEach(this::printNote);
    generalNotes.forEach(this::printNote);
    printFindings(graded.grade().findings(), new CorrectionFormatter(graded.config()));
    printScore(graded.grade(), graded.isSingleRow());
  }

  private static String describeVerdict(SubmissionResult result) {
    return result.getVerdict().getLabel()
        + (result.getVerdict() == Verdict.CORRECT
            ? " through row " + result.findGrade().orElseThrow().requiredRowCount()
            : "");
  }

  private void printTitle(String name, String verdict) {
    out.printLine(TextSanitizer.escapeControlCharacters(name) + ": " + verdict);
  }

  private void printNote(String note) {
    out.printLine("  " + TextSanitizer.escapeControlCharacters(note));
  }

  private void printVerdictCounts(List<Verdict> verdicts) {
    int missingCount = Collections.frequency(verdicts, Verdict.MISSING);
    out.printLine(
        formatVerdictCounts(
                "submission",
                verdicts.stream().filter(verdict -> verdict != Verdict.MISSING).toList())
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
