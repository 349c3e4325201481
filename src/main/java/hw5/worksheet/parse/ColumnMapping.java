package hw5.worksheet.parse;

import static hw5.worksheet.WorksheetColumn.LOG_R;
import static hw5.worksheet.WorksheetColumn.V;
import static hw5.worksheet.WorksheetColumn.V_PROPOSED;

import hw5.spreadsheet.Grid;
import hw5.spreadsheet.GridCell;
import hw5.worksheet.AnswerCell;
import hw5.worksheet.AnswerRow;
import hw5.worksheet.Tolerance;
import hw5.worksheet.WorksheetColumn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Maps each worksheet column to the column of a raw table that is read for it.
 *
 * @param otherHeaders the unmapped headers that name v' or nothing. Such a column may hold v' after
 *     its reflection.
 * @param outrankedColumnIndexes the columns that were not mapped because another has an exact
 *     header
 */
record ColumnMapping(
    CellParser cellParser,
    Map<WorksheetColumn, ColumnHeader> headersByColumn,
    List<ColumnHeader> otherHeaders,
    Set<Integer> outrankedColumnIndexes) {
  /** Matches 0.05, but not a label such as "10." or a comment. */
  private static final Pattern NUMBER_WITH_DECIMAL_POINT = Pattern.compile("\\W?\\d*0\\.\\d");

  static ColumnMapping from(RawTable table) {
    CellParser parser = new CellParser(!hasDecimalPoint(table));
    Map<WorksheetColumn, ColumnHeader> headersByColumn = new EnumMap<>(WorksheetColumn.class);
    Set<Integer> outrankedColumnIndexes = new HashSet<>();
    for (WorksheetColumn column : WorksheetColumn.values()) {
      List<ColumnHeader> rankedHeaders = table.headerRow().listRankedHeaders(column);
      if (!rankedHeaders.isEmpty()) {
        headersByColumn.put(column, selectHeader(table, rankedHeaders, parser));
      }
      for (ColumnHeader header : rankedHeaders) {
        if (rankedHeaders.getFirst().isExact() && !header.isExact()) {
          outrankedColumnIndexes.add(header.columnIndex());
        }
      }
    }
    ColumnHeader proposalHeader = headersByColumn.get(V_PROPOSED);
    List<ColumnHeader> otherHeaders = new ArrayList<>();
    for (ColumnHeader header : table.headerRow().headers()) {
      if (proposalHeader != null
          && header.columnIndex() != proposalHeader.columnIndex()
          && (header.column().isEmpty() || header.isHeaderOf(V_PROPOSED))) {
        otherHeaders.add(header);
      }
    }
    return new ColumnMapping(parser, headersByColumn, otherHeaders, outrankedColumnIndexes);
  }

  Optional<ColumnHeader> getHeader(WorksheetColumn column) {
    return Optional.ofNullable(headersByColumn.get(column));
  }

  boolean isColumnRead(int columnIndex) {
    for (ColumnHeader header : headersByColumn.values()) {
      if (header.columnIndex() == columnIndex) {
        return true;
      }
    }
    return false;
  }

  AnswerRow parseRow(Grid.Row row) {
    AnswerRow answers = parseMappedCells(row);
    Optional<ColumnHeader> header = findReflectionHeader(row, answers);
    return header.isPresent()
        ? answers.withCell(V_PROPOSED, parseAsProposal(row, header.get()))
        : answers;
  }

  /** Describes the mapping of each column that has several candidates in {@code headerRow}. */
  List<String> describeChoices(HeaderRow headerRow, List<ParsedRow> rows) {
    List<String> choices = new ArrayList<>();
    headersByColumn.forEach((column, header) -> {
      List<String> alternatives = column == V_PROPOSED ? describeReflections(rows) : List.of();
      if (!alternatives.isEmpty() || countEligibleHeaders(headerRow, column) > 1) {
        choices.add(
            column.getHeader()
                + " from "
                + header.describeColumn()
                + String.join("", alternatives));
      }
    });
    return choices;
  }

  /** An exact header leaves no choice, unless there is a second exact one. */
  private int countEligibleHeaders(HeaderRow headerRow, WorksheetColumn column) {
    List<ColumnHeader> headers = headerRow.listRankedHeaders(column);
    headers.removeIf(header -> outrankedColumnIndexes.contains(header.columnIndex()));
    return headers.size();
  }

  private List<String> describeReflections(List<ParsedRow> rows) {
    Set<String> descriptions = new LinkedHashSet<>();
    for (ParsedRow row : otherHeaders.isEmpty() ? List.<ParsedRow>of() : rows) {
      String proposalText = row.answers().getCell(V_PROPOSED).text();
      int columnIndex = getHeader(V_PROPOSED).orElseThrow().columnIndex();
      if (!proposalText.equals(row.gridRow().getText(columnIndex))) {
        findReflectionHeader(row.gridRow(), parseMappedCells(row.gridRow()))
            .ifPresent(header -> descriptions.add(" or " + header.describeColumn()));
      }
    }
    return List.copyOf(descriptions);
  }

  private AnswerRow parseMappedCells(Grid.Row row) {
    return AnswerRow.from(column -> {
      ColumnHeader header = headersByColumn.get(column);
      return header == null ? AnswerCell.Blank.INSTANCE : parseCell(row, header, cellParser);
    });
  }

  /** Finds the column of {@code row} that replaces a negative or blank v'. */
  private Optional<ColumnHeader> findReflectionHeader(Grid.Row row, AnswerRow answers) {
    if (otherHeaders.isEmpty()) {
      return Optional.empty();
    }
    OptionalDouble proposedV = answers.getNumber(V_PROPOSED);
    boolean isNegative = proposedV.orElse(0) < 0;
    if (!isNegative && !(answers.isBlank(V_PROPOSED) && answers.hasValue(LOG_R))) {
      return Optional.empty();
    }
    for (ColumnHeader header : otherHeaders) {
      // An integer is the flag of a "reflected?" column, and a "new v" that equals v is a
      // rejection.
      if (parseAsProposal(row, header) instanceof AnswerCell.Numeric(_, double value)
          && value > 0
          && value != Math.rint(value)
          && (isNegative
              ? Tolerance.isEqualWhenRounded(value, -proposedV.orElseThrow())
              : header.isHeaderOf(V_PROPOSED)
                  && !OptionalDouble.of(value).equals(answers.getNumber(V)))) {
        return Optional.of(header);
      }
    }
    return Optional.empty();
  }

  private AnswerCell parseAsProposal(Grid.Row row, ColumnHeader header) {
    return cellParser.parseCell(row.getCell(header.columnIndex()), V_PROPOSED);
  }

  private static boolean hasDecimalPoint(RawTable table) {
    for (Grid.Row row : table.rows()) {
      for (GridCell cell : row.cells()) {
        if (cell.text().contains("0.")
            && NUMBER_WITH_DECIMAL_POINT.matcher(cell.text()).lookingAt()) {
          return true;
        }
      }
    }
    return false;
  }

  /** Selects the best-ranked header or, if its text is repeated, the one with the most cells. */
  private static ColumnHeader selectHeader(
      RawTable table, List<ColumnHeader> rankedHeaders, CellParser parser) {
    if (rankedHeaders.size() == 1) {
      return rankedHeaders.getFirst();
    }
    List<ColumnHeader> duplicates =
        rankedHeaders.stream()
            .filter(header -> header.text().equalsIgnoreCase(rankedHeaders.getFirst().text()))
            .toList();
    return Collections.max(
        duplicates, Comparator.comparingLong(header -> countFilledCells(table, header, parser)));
  }

  private static long countFilledCells(RawTable table, ColumnHeader header, CellParser parser) {
    return table.rows().stream()
        .filter(row -> !(parseCell(row, header, parser) instanceof AnswerCell.Blank))
        .count();
  }

  private static AnswerCell parseCell(Grid.Row row, ColumnHeader header, CellParser parser) {
    AnswerCell cell =
        parser.parseCell(row.getCell(header.columnIndex()), header.column().orElseThrow());
    return header.isRejectQuestion() ? DecisionParser.invertForRejectHeader(cell) : cell;
  }
}
