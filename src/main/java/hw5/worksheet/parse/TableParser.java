package hw5.worksheet.parse;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import hw5.io.BadInputException;
import hw5.io.TextSanitizer;
import hw5.worksheet.Handout;
import hw5.worksheet.Requirements;
import hw5.worksheet.WorksheetColumn;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedSet;
import java.util.regex.Pattern;

/** Converts the raw tables of a file to parsed tables. */
public final class TableParser {
  /** Matches log10(u2), log_2 u2, log base 10 of u2 and -log(u2), but not log(u2) or log_u2. */
  private static final Pattern OTHER_LOGARITHM =
      Pattern.compile(
          "(?i)log[\\h_]*(10|2|\u2081\u2080|\u2082)|base[\\h-]*(10|2)|(^|[=(])\\h*([\\p{Pd}\u2212]|minus|neg\\p{L}*)[\\h_.]*(log|ln)");

  /** Limits the notations that are tried for each table, which keeps parsing linear in time. */
  private static final int MAX_SHARED_NOTATIONS = 10;

  private TableParser() {}

  /** Parses every table of {@code file}, in file order. */
  public static List<ParsedTable> parseTables(WorksheetFile file, Requirements requirements) {
    DeviateIndex deviateIndex =
        new DeviateIndex(requirements.handout().map(Handout::deviates).orElse(List.of()));
    Map<String, Map<Long, Long>> tableCountsByTabAndRow =
        file.tables().size() == 1
            ? Map.of()
            : file.listRawTables().stream()
                .collect(
                    groupingBy(
                        RawTable::tabName, groupingBy(RawTable::headerRowNumber, counting())));
    List<ParsedTable> tables = new ArrayList<>();
    for (TypedTable table : file.tables()) {
      List<String> location = describeLocation(table.source(), tableCountsByTabAndRow);
      tables.addAll(parseTable(table, location, requirements, deviateIndex));
    }
    return decodeDecisions(tables, requirements);
  }

  /**
   * Verifies that {@code table} can supply deviates.
   *
   * @throws BadInputException if its log(u2) header names a logarithm other than the natural one
   */
  public static void requireNaturalLogarithm(ParsedTable table) {
    Optional<ColumnHeader> header =
        table
            .mapping()
            .getHeader(WorksheetColumn.LOG_U2)
            .filter(logU2Header -> OTHER_LOGARITHM.matcher(logU2Header.text()).find());
    if (header.isPresent()) {
      throw new BadInputException(
          header.get().describeColumn()
              + " is not the natural log of u2; replace it with a log(u2) or u2 column");
    }
  }

  private static List<ParsedTable> parseTable(
      TypedTable table,
      List<String> location,
      Requirements requirements,
      DeviateIndex deviateIndex) {
    ColumnMapping mapping = table.mapping();
    List<ParsedRow> rows = table.listRowsWithoutExamples();
    List<RowAssignment> assignments = RowMatcher.matchRows(rows, requirements, deviateIndex);
    AttemptSelector selector = new AttemptSelector(mapping, requirements);
    List<AttemptSelector.Version> versions = selector.listVersions(assignments);
    List<String> sharedChoices =
        new ArrayList<>(mapping.describeChoices(table.source().headerRow(), rows));
    sharedChoices.addAll(
        RowChoiceFormatter.describeUnreadRows(
            table.rows(), selector.listReplacedRows(), assignments, versions));

    List<ParsedTable> tables = new ArrayList<>();
    for (AttemptSelector.Version version : versions) {
      List<String> versionLocation = new ArrayList<>(location);
      if (versions.size() > 1) {
        versionLocation.add(
            tables.isEmpty()
                ? "the first attempt at each step"
                : "the repetition in " + RowChoiceFormatter.formatRows(version.repeatedRows()));
      }
      List<String> choices = new ArrayList<>(sharedChoices);
      choices.addAll(RowChoiceFormatter.describeSteps(version));
      tables.add(
          ParsedTable.of(
              String.join(", ", versionLocation),
              choices,
              mapping,
              rows,
              version.rowsByIteration()));
    }
    return tables;
  }

  /** A table that is too short to show its notation takes that of another table in the file. */
  private static List<ParsedTable> decodeDecisions(
      List<ParsedTable> tables, Requirements requirements) {
    List<DecisionDecoder> decoders = new ArrayList<>();
    SequencedSet<DecisionNotation> sharedNotations = new LinkedHashSet<>();
    for (ParsedTable table : tables) {
      decoders.add(new DecisionDecoder(table, requirements));
      Optional<DecisionNotation> notation = decoders.getLast().findConfirmedNotation();
      if (notation.isPresent() && sharedNotations.size() < MAX_SHARED_NOTATIONS) {
        sharedNotations.add(notation.get());
      }
    }
    return decoders.stream().map(decoder -> decoder.decodeTable(sharedNotations)).toList();
  }

  /**
   * Returns those of the tab, header row and columns that distinguish {@code table} in its file.
   */
  private static List<String> describeLocation(
      RawTable table, Map<String, Map<Long, Long>> tableCountsByTabAndRow) {
    Map<Long, Long> tableCountsByRow =
        tableCountsByTabAndRow.getOrDefault(table.tabName(), Map.of());
    List<String> location = new ArrayList<>();
    if (tableCountsByTabAndRow.size() > 1) {
      location.add("tab " + TextSanitizer.quote(table.tabName()));
    }
    if (tableCountsByRow.size() > 1) {
      location.add("header in row " + table.headerRowNumber());
    }
    if (tableCountsByRow.getOrDefault(table.headerRowNumber(), 0L) > 1) {
      List<ColumnHeader> headers = table.headerRow().listRecognizedHeaders();
      location.add(
          "columns "
              + headers.getFirst().formatColumnLetters()
              + " to "
              + headers.getLast().formatColumnLetters());
    }
    return location;
  }
}
