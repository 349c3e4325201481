package hw5.grading;

import static hw5.grading.SubmissionFixture.DECISION;
import static hw5.grading.SubmissionFixture.LOG_R;
import static hw5.grading.SubmissionFixture.PROPOSAL;
import static hw5.grading.SubmissionFixture.ROW_COUNT;
import static hw5.grading.SubmissionFixture.U1;
import static hw5.grading.SubmissionFixture.V;
import static hw5.grading.SubmissionFixture.formatCsv;

import hw5.CommandResult;
import hw5.PropertyRunner;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Rewrites a submission in a random combination of the conventions that sheets.md documents. */
record SupportedConventions(
    SubmissionFixture submission, List<List<String>> rows, PropertyRunner.Case random) {
  /** Returns the tabs of a workbook that holds the work of {@code submission}. */
  static List<String> generateTabs(SubmissionFixture submission, PropertyRunner.Case random) {
    SupportedConventions conventions =
        new SupportedConventions(submission, submission.copyWork(), random);
    conventions.chooseProposalNotation();
    conventions.chooseDecisionNotation();
    return conventions.splitIntoTabs();
  }

  private void chooseProposalNotation() {
    switch (random.nextInt(8)) {
      case 0 -> {
        appendColumn("adjusted v'", row -> row.get(PROPOSAL));
        replaceColumn(PROPOSAL, SupportedConventions::formatUnreflectedProposal);
      }
      case 1 ->
          replaceColumn(
              PROPOSAL, row -> formatUnreflectedProposal(row) + " -> " + row.get(PROPOSAL));
      case 2 ->
          replaceColumn(
              PROPOSAL,
              row ->
                  new BigDecimal(row.get(PROPOSAL)).movePointRight(2)
                      + random.chooseOne("*10^-2", " x 10^-2", "×10⁻²"));
      case 3 -> appendColumn("new v", row -> row.get(isAccepted(row) ? PROPOSAL : V));
      default -> {}
    }
  }

  private void chooseDecisionNotation() {
    // Each notation is a header, the symbol for accept, and the symbol for reject.
    String[] notation =
        random
            .chooseOne(
                "Accept?|yes|no",
                "Accept?|X|",
                "Accept?||X",
                "Accept?|✓|",
                "Accept?|yes|",
                "Reject?||X",
                "Accept?|1.0|0.0",
                "Decision|go|hold",
                "Decision|move|keep",
                "Keep v?|no|yes",
                "Result|kyllä|ei",
                "Accept|X|")
            .split("\\|", -1);
    if (notation[0].equals("Accept")) {
      appendColumn("Reject", row -> isAccepted(row) ? "" : "X");
    }
    rows.getFirst().set(DECISION, notation[0]);
    replaceColumn(DECISION, row -> notation[isAccepted(row) ? 1 : 2]);
  }

  private List<String> splitIntoTabs() {
    int splitIndex = random.nextInt(7, 11);
    List<List<String>> firstPart = rows.subList(0, splitIndex);
    List<List<String>> secondPart = new ArrayList<>(rows.subList(splitIndex, ROW_COUNT + 1));
    secondPart.addFirst(rows.getFirst());
    String example =
        CommandResult.runHw5("walk --format csv --steps 3 --seed " + random.nextInt(1000))
            .requireSuccess();
    return switch (random.nextInt(8)) {
      case 0 -> List.of(formatCsv(firstPart), formatCsv(secondPart));
      case 1 -> List.of(formatCsv(joinSideBySide(firstPart, secondPart)));
      case 2 -> List.of(formatCsv(submission.handout()), formatCsv(rows));
      case 3 -> List.of(example, formatCsv(rows));
      case 4 -> List.of(formatCsv(firstPart), formatCsv(rows));
      default -> List.of(formatCsv(rows));
    };
  }

  static List<List<String>> joinSideBySide(List<List<String>> left, List<List<String>> right) {
    List<List<String>> combinedRows = new ArrayList<>();
    for (int i = 0; i < Math.max(left.size(), right.size()); i++) {
      List<String> row = new ArrayList<>(i < left.size() ? left.get(i) : List.of());
      while (row.size() <= left.getFirst().size()) {
        row.add("");
      }
      row.addAll(i < right.size() ? right.get(i) : List.of());
      combinedRows.add(row);
    }
    return combinedRows;
  }

  /** Gives v' the sign that v - 0.025 + 0.05 u1 has. */
  private static String formatUnreflectedProposal(List<String> row) {
    double point = Double.parseDouble(row.get(V)) - 0.025 + 0.05 * Double.parseDouble(row.get(U1));
    return (point < 0 && !row.get(PROPOSAL).startsWith("-") ? "-" : "") + row.get(PROPOSAL);
  }

  private static boolean isAccepted(List<String> row) {
    return row.get(DECISION).toLowerCase(Locale.ROOT).equals("yes");
  }

  private void appendColumn(String header, Function<List<String>, String> cellFunction) {
    int columnIndex = rows.getFirst().size();
    rows.forEach(row -> row.add(""));
    rows.getFirst().set(columnIndex, header);
    replaceColumn(columnIndex, cellFunction);
  }

  private void replaceColumn(int columnIndex, Function<List<String>, String> cellFunction) {
    rows.stream()
        .skip(1)
        .filter(row -> !row.get(LOG_R).isEmpty())
        .forEach(row -> row.set(columnIndex, cellFunction.apply(row)));
  }
}
