package hw5.worksheet.parse;

import static hw5.worksheet.WorksheetColumn.ACCEPT;
import static hw5.worksheet.WorksheetColumn.LOG_R;
import static hw5.worksheet.WorksheetColumn.V;
import static hw5.worksheet.WorksheetColumn.V_PROPOSED;

import hw5.worksheet.AnswerCell;
import hw5.worksheet.AnswerRow;
import hw5.worksheet.AnswerTable;
import hw5.worksheet.Requirements;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeSet;

/**
 * Decodes a two-valued decision notation, such as X or blank, from the student's own next v: the
 * symbol after which v mostly becomes v' means accept. The correct decisions play no part.
 */
final class DecisionDecoder {
  /** A single row may be a mistake, so it cannot reverse the default meaning of a symbol. */
  private static final int MIN_VOTES_TO_REVERSE_DEFAULT = 2;

  private final ParsedTable table;
  private final Requirements requirements;

  /** The decision symbol of each worked row that is not prefilled. */
  private final Map<Integer, DecisionSymbol> symbolsByIteration;

  /** For each symbol, the rows after which v becomes v' minus those after which it stays. */
  private final Map<DecisionSymbol, Integer> votes;

  private final Optional<DecisionNotation> ownNotation;

  DecisionDecoder(ParsedTable table, Requirements requirements) {
    this.table = table;
    this.requirements = requirements;
    symbolsByIteration = collectSymbols(table, requirements);
    votes = symbolsByIteration.isEmpty() ? Map.of() : countVotesForAccept();
    ownNotation = symbolsByIteration.isEmpty() ? Optional.empty() : inferNotation();
  }

  private static Map<Integer, DecisionSymbol> collectSymbols(
      ParsedTable table, Requirements requirements) {
    Optional<ColumnHeader> header = table.mapping().getHeader(ACCEPT);
    if (header.isEmpty() || hasOnlyLiterals(table, header.get())) {
      return Map.of();
    }
    Map<String, DecisionSymbol> symbolsByText = new HashMap<>();
    Map<Integer, DecisionSymbol> symbolsByIteration = new HashMap<>();
    table
        .steps()
        .forEach((iteration, row) -> {
          if (hasSymbol(row.answers()) && !requirements.isPrefilled(iteration)) {
            symbolsByIteration.put(
                iteration,
                symbolsByText.computeIfAbsent(
                    row.gridRow().getText(header.get().columnIndex()),
                    text ->
                        DecisionSymbol.fromCell(
                            text, row.answers().getCell(ACCEPT), header.get())));
          }
        });
    return Collections.unmodifiableMap(symbolsByIteration);
  }

  /** Detects the usual case, in which there is nothing to decode. */
  private static boolean hasOnlyLiterals(ParsedTable table, ColumnHeader header) {
    Set<String> texts = new HashSet<>();
    for (ParsedRow row : table.rows()) {
      if (hasSymbol(row.answers())) {
        texts.add(row.answers().getCell(ACCEPT).text());
      }
    }
    return !header.isRejectQuestion()
        && texts.stream().allMatch(text -> DecisionParser.isLiteral(text, header));
  }

  /** Returns the table's own notation, if the next v shows the meaning of both of its symbols. */
  Optional<DecisionNotation> findConfirmedNotation() {
    return ownNotation.filter(notation ->
        notation.decisionsBySymbol().keySet().stream().filter(this::isShown).count() == 2);
  }

  /**
   * Returns the table with its decisions decoded by its own confirmed notation, or else by the
   * first of {@code sharedNotations} that defines all its symbols. Without either, the default
   * meanings remain.
   */
  ParsedTable decodeTable(Collection<DecisionNotation> sharedNotations) {
    if (symbolsByIteration.isEmpty()) {
      return table;
    }
    Optional<DecisionNotation> notation =
        findConfirmedNotation()
            .or(() -> sharedNotations.stream().filter(this::isCoveredBy).findFirst());
    if (notation.isEmpty()) {
      // Beside yes and no, another symbol is a blank or illegible cell, unless it is the majority
      // and the next v shows no literal.
      boolean usesLiterals =
          !lacksMajorityOfLiterals()
              || votes.keySet().stream().anyMatch(symbol -> symbol.isLiteral() && isShown(symbol));
      return ownNotation
          .filter(unconfirmed -> !unconfirmed.isDefault() && !usesLiterals)
          .map(unconfirmed -> table.withUnconfirmedNotation(unconfirmed.describeNotation()))
          .orElse(table);
    }
    if (notation.get().isDefault()) {
      return table;
    }
    Map<Integer, AnswerRow> rows = new HashMap<>(table.answers().rowsByIteration());
    rows.replaceAll((iteration, row) -> decodeRow(iteration, row, notation.get()));
    return table.withDecodedAnswers(new AnswerTable(rows), notation.get().describeNotation());
  }

  private boolean lacksMajorityOfLiterals() {
    return 2 * symbolsByIteration.values().stream().filter(DecisionSymbol::isLiteral).count()
        <= symbolsByIteration.size();
  }

  private boolean isShown(DecisionSymbol symbol) {
    return votes.getOrDefault(symbol, 0) != 0;
  }

  /** A blank decision is a symbol only in a row that has reached log(R). */
  private static boolean hasSymbol(AnswerRow row) {
    AnswerCell cell = row.getCell(ACCEPT);
    boolean isFilled =
        cell instanceof AnswerCell.Decision
            || (cell instanceof AnswerCell.Unparseable unparseable
                && !unparseable.hasOnlyReplacementCharacters());
    return isFilled ? row.isWorked() : (row.isBlank(ACCEPT) && row.hasValue(LOG_R));
  }

  /** Infers the notation, unless the column is not two-valued or the next v does not decide. */
  private Optional<DecisionNotation> inferNotation() {
    List<DecisionSymbol> symbols = selectSymbols();
    if (symbols.size() > 2
        || symbols.stream().allMatch(DecisionSymbol::isLiteral)
        || symbols.stream().allMatch(DecisionSymbol::isBlank)) {
      return Optional.empty();
    }

    int firstVotes = votes.getOrDefault(symbols.getFirst(), 0);
    int secondVotes = symbols.size() == 2 ? votes.getOrDefault(symbols.getLast(), 0) : 0;
    if (Integer.signum(firstVotes) == Integer.signum(secondVotes)) {
      return Optional.empty();
    }
    boolean canReverseDefault =
        symbols.size() == 2 && Math.abs(firstVotes - secondVotes) >= MIN_VOTES_TO_REVERSE_DEFAULT;
    boolean hasLiteral = symbols.stream().anyMatch(DecisionSymbol::isLiteral);
    Map<DecisionSymbol, Boolean> decisionsBySymbol = new HashMap<>();
    for (DecisionSymbol symbol : symbols) {
      boolean isAccepted = symbol.equals(symbols.getFirst()) == (firstVotes > secondVotes);
      boolean isReversible = !symbol.isLiteral() && (canReverseDefault || symbol.isCross());
      // Beside yes or no, a blank may be unfinished work, unless the next v clearly shows
      // otherwise.
      boolean lacksEvidence =
          hasLiteral
              && symbol.isBlank()
              && 2 * Math.abs(votes.getOrDefault(symbol, 0))
                  < Collections.frequency(symbolsByIteration.values(), symbol);
      if (lacksEvidence || (symbol.hasOppositeDefault(isAccepted) && !isReversible)) {
        return Optional.empty();
      }
      decisionsBySymbol.put(symbol, isAccepted);
    }
    return Optional.of(new DecisionNotation(decisionsBySymbol));
  }

  /** Returns whether {@code notation} defines every symbol of this table. */
  private boolean isCoveredBy(DecisionNotation notation) {
    return notation.decisionsBySymbol().keySet().containsAll(symbolsByIteration.values());
  }

  /**
   * Returns the row of {@code iteration} with its decision decoded. A prefilled row may be in
   * either the student's or the handout's notation, so it takes the handout's decision.
   */
  private AnswerRow decodeRow(int iteration, AnswerRow row, DecisionNotation notation) {
    return requirements
        .getPrefilledRow(iteration)
        .map(prefilledRow -> prefilledRow.getCell(ACCEPT))
        .or(() ->
            Optional.ofNullable(symbolsByIteration.get(iteration)).flatMap(notation::decodeSymbol))
        .map(cell -> row.withCell(ACCEPT, cell))
        .orElse(row);
  }

  /**
   * Returns the distinct symbols. Of more than two, a minority of literals is removed, because
   * those rows may be a handout's; and then blank, because those rows are unfinished.
   */
  private List<DecisionSymbol> selectSymbols() {
    List<DecisionSymbol> symbols =
        new ArrayList<>(new LinkedHashSet<>(symbolsByIteration.values()));
    if (symbols.size() > 2 && lacksMajorityOfLiterals()) {
      symbols.removeIf(DecisionSymbol::isLiteral);
    }
    if (symbols.size() > 2) {
      symbols.removeIf(DecisionSymbol::isBlank);
    }
    return symbols;
  }

  private Map<DecisionSymbol, Integer> countVotesForAccept() {
    Map<DecisionSymbol, Integer> votesBySymbol = new HashMap<>();
    OptionalDouble v = OptionalDouble.empty();
    for (int iteration : new TreeSet<>(table.steps().keySet())) {
      AnswerRow row = table.answers().getRow(iteration);
      v = row.isBlank(V) ? v : row.getNumber(V);
      DecisionSymbol symbol = symbolsByIteration.get(iteration);
      OptionalDouble proposedV = row.getNumber(V_PROPOSED);
      // A prefilled v is the answer key's, and says nothing about the student's decision.
      if (symbol != null
          && v.isPresent()
          && proposedV.isPresent()
          && !requirements.isPrefilled(iteration + 1)) {
        int vote =
            computeVote(
                v.getAsDouble(), proposedV.getAsDouble(), table.answers().getRow(iteration + 1));
        votesBySymbol.merge(symbol, vote, Integer::sum);
      }
    }
    return votesBySymbol;
  }

  /** Returns 1 if the v of {@code nextRow} is v', -1 if it is v or omitted, and otherwise 0. */
  private static int computeVote(double v, double proposedV, AnswerRow nextRow) {
    OptionalDouble nextV = nextRow.getNumber(V);
    if (nextV.isEmpty()) {
      return nextRow.isBlank(V) && nextRow.isWorked() ? -1 : 0;
    }
    double distanceToV = Math.abs(nextV.getAsDouble() - v);
    double distanceToProposal = Math.abs(Math.abs(nextV.getAsDouble()) - Math.abs(proposedV));
    if (2 * distanceToProposal < distanceToV) {
      return 1;
    }
    return 2 * distanceToV < distanceToProposal ? -1 : 0;
  }
}
