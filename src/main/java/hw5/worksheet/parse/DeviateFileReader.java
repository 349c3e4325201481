package hw5.worksheet.parse;

import hw5.io.BadInputException;
import hw5.io.InputFile;
import hw5.mcmc.Deviates;
import hw5.worksheet.AnswerTable;
import hw5.worksheet.Requirements;
import hw5.worksheet.Tolerance;
import hw5.worksheet.WorksheetColumn;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads a {@code --deviates} file: an answer key, a handout, or a table of deviates alone. */
public final class DeviateFileReader {
  private DeviateFileReader() {}

  public static WorksheetFile read(InputFile file) {
    return WorksheetFileReader.read(file, List.of(WorksheetColumn.U1, WorksheetColumn.LOG_U2));
  }

  /**
   * Parses the first table of {@code file}.
   *
   * @throws BadInputException if another table has other deviates, or an iteration has two pairs
   */
  public static ParsedTable parseTable(WorksheetFile file) {
    List<ParsedTable> tables = TableParser.parseTables(file, Requirements.DEFAULT);
    tables.forEach(TableParser::requireNaturalLogarithm);
    tables.stream()
        .filter(table -> table.rows().size() > table.answers().rowsByIteration().size())
        .forEach(DeviateFileReader::requireNoDiscardedDeviates);
    ParsedTable firstTable = tables.getFirst();
    for (ParsedTable otherTable : tables.subList(1, tables.size())) {
      if (!isEqualWhenPrinted(
          firstTable.applyToAnswers(AnswerTable::requireDeviates),
          otherTable.applyToAnswers(AnswerTable::requireDeviates))) {
        throw new BadInputException(
            "has two sets of deviates (%s; and %s); keep one"
                .formatted(firstTable.location(), otherTable.location()));
      }
    }
    return firstTable;
  }

  /** Only one of two rows with the same label is read, which must not drop a step silently. */
  private static void requireNoDiscardedDeviates(ParsedTable table) {
    Set<Optional<Deviates>> usedDeviates =
        table.answers().rowsByIteration().values().stream()
            .map(row -> row.findDeviates())
            .collect(Collectors.toSet());
    for (ParsedRow row : table.rows()) {
      if (row.label().isPresent()
          && row.label().getAsInt() > 0
          && row.hasBothDeviates()
          && !usedDeviates.contains(row.answers().findDeviates())) {
        throw new BadInputException(
            "has two rows numbered "
                + row.label().getAsInt()
                + ", with different deviates; number each step once");
      }
    }
  }

  private static boolean isEqualWhenPrinted(List<Deviates> first, List<Deviates> second) {
    return first.size() == second.size()
        && IntStream.range(0, first.size())
            .allMatch(i ->
                Tolerance.isEqualWhenPrinted(first.get(i).u1(), second.get(i).u1())
                    && Tolerance.isEqualWhenPrinted(first.get(i).logU2(), second.get(i).logU2()));
  }
}
