package hw5.report;

import hw5.gradebook.ReportEntry;
import hw5.gradebook.Student;
import hw5.grading.Grade;
import hw5.grading.SubmissionResult;
import hw5.grading.Verdict;
import hw5.io.TextOutput;
import hw5.io.TextSanitizer;
import hw5.worksheet.CellLocation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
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

  /**
   * Returns the file name in the title of the feedback in {@code text}, above which a grader may
   * have written.
   */
  public static Optional<String> findFileName(String text) {
    String verdicts =
        Stream.of(Verdict.values()).map(Verdict::getLabel).collect(Collectors.joining("|"));
    Matcher title =
        Pattern.compile("(?m)^(.+): (" + verdicts + ")( through row \\d+)?\\R").matcher(text);
    return title.find() ? Optional.of(title.group(1)) : Optional.empty();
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
    Grade grade = graded.grade();
    new FindingPrinter(out, new CorrectionFormatter(graded.config())).printFindings(grade);
    if (graded.singleIteration().isPresent()) {
      printSingleRow(grade, graded.singleIteration().getAsInt());
    } else {
      printScore(grade);
    }
  }

  private static String describeVerdict(SubmissionResult result) {
    return result.getVerdict().getLabel()
        + (result.getVerdict() == Verdict.CORRECT
            ? " through row " + result.findGrade().orElseThrow().requiredRowCount()
            : "");
  }

  void printTitle(String name, String verdict) {
    out.printLine(TextSanitizer.escapeControlCharacters(name) + ": " + verdict);
  }

  void printNote(String note) {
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

  /** A row that was typed from paper is not the whole submission, so its score means nothing. */
  private void printSingleRow(Grade grade, int iteration) {
    List<CellLocation> blankCells =
        grade.blankCells().stream().filter(cell -> cell.iteration() == iteration).toList();
    if (grade.correctIterations().get(iteration)) {
      printNote("its one row is correct");
    } else if (blankCells.isEmpty() && grade.findings().isEmpty()) {
      printNote(
          "its one row is not checked, because row " + iteration + " is prefilled or not required");
    }
    printBlankCells(blankCells);
  }

  private void printScore(Grade grade) {
    if (!grade.blankCells().isEmpty() && !grade.correctIterations().isEmpty()) {
      printNote(describeCorrectRows(grade.correctIterations()));
    }
    printBlankCells(grade.blankCells());
    printNote(
        grade.correctPoints()
            + " of "
            + grade.countPoints()
            + " points ("
            + grade.formatPercent()
            + "%)");
  }

  private void printBlankCells(List<CellLocation> blankCells) {
    if (!blankCells.isEmpty()) {
      printNote("blank cells: " + blankCells.size() + ", starting at " + blankCells.getFirst());
    }
  }

  /** Formats a sentence such as {@code rows 3 to 7 and 9 are correct}. */
  private static String describeCorrectRows(BitSet iterations) {
    List<String> ranges = new ArrayList<>();
    int first = iterations.nextSetBit(0);
    while (first >= 0) {
      int last = iterations.nextClearBit(first) - 1;
      ranges.add(first == last ? String.valueOf(first) : first + " to " + last);
      first = iterations.nextSetBit(last + 1);
    }
    return (iterations.cardinality() == 1 ? "row %s is correct" : "rows %s are correct")
        .formatted(TextSanitizer.formatList(ranges, range -> range));
  }
}
