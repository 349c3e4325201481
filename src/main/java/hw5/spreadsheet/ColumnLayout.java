package hw5.spreadsheet;

import hw5.io.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The columns of a table whose cells are separated by white space.
 *
 * @param headers the header of each column; the first is empty if {@code hasRowNames}
 * @param isSpaceDelimited whether each space is a separator, so that two enclose a blank cell
 */
record ColumnLayout(List<Token> headers, boolean hasRowNames, boolean isSpaceDelimited) {
  private static final Pattern DECIMAL_NUMBER = Pattern.compile("\\d[.,]\\d");

  /** Infers the layout of a table from its {@code headers} and its first {@code dataRows}. */
  static ColumnLayout infer(List<Token> headers, List<TextLine> dataRows) {
    boolean isSpaceDelimited = isSpaceDelimited(headers, dataRows);
    List<List<String>> fieldsByRow =
        dataRows.stream()
            .map(isSpaceDelimited ? TextLine::splitAtEachSpace : TextLine::getWordTexts)
            .toList();
    boolean hasRowNames =
        (RowNames.hasRowNames(fieldsByRow, headers.size())
                && (isSpaceDelimited || !isAlignedFromFirstWord(headers, dataRows)))
            || (!isSpaceDelimited && hasAlignedRowNames(headers, dataRows));
    List<Token> allHeaders = new ArrayList<>(headers);
    if (hasRowNames) {
      allHeaders.addFirst(new Token("", 0, dataRows.getFirst().words().getFirst().end()));
    }
    return new ColumnLayout(allHeaders, hasRowNames, isSpaceDelimited);
  }

  /**
   * Returns whether the headers are one space apart, and all rows have as many spaces as each
   * other.
   */
  private static boolean isSpaceDelimited(List<Token> headers, List<TextLine> dataRows) {
    for (int i = 1; i < headers.size(); i++) {
      if (headers.get(i - 1).computeGap(headers.get(i)) > 1) {
        return false;
      }
    }
    List<Integer> fieldCounts =
        dataRows.stream().map(row -> row.splitAtEachSpace().size()).distinct().toList();
    return fieldCounts.equals(List.of(headers.size()))
        || (fieldCounts.equals(List.of(headers.size() + 1))
            && RowNames.hasRowNames(
                dataRows.stream().map(TextLine::splitAtEachSpace).toList(), headers.size()));
  }

  /** Returns whether each row starts left of the headers, with a word that has no header. */
  private static boolean hasAlignedRowNames(List<Token> headers, List<TextLine> dataRows) {
    Token firstHeader = headers.getFirst();
    return dataRows.stream().allMatch(row -> row.words().getFirst().end() < firstHeader.start())
        && dataRows.stream()
            .map(TextLine::words)
            .anyMatch(words ->
                words.size() != headers.size()
                    && words.get(1).computeGap(firstHeader) < 0
                    && words.stream().skip(1).allMatch(word -> intersectsAny(word, headers)));
  }

  /** Returns whether each header is above the word with its index, so that extra words are last. */
  private static boolean isAlignedFromFirstWord(List<Token> headers, List<TextLine> dataRows) {
    return dataRows.stream()
        .map(TextLine::words)
        .allMatch(words ->
            IntStream.range(0, Math.min(words.size(), headers.size()))
                .allMatch(index -> words.get(index).computeGap(headers.get(index)) < 0));
  }

  private static boolean intersectsAny(Token word, List<Token> headers) {
    return headers.stream().anyMatch(header -> word.computeGap(header) < 0);
  }

  /**
   * Returns the cells of {@code line}, which contain all its words in order.
   *
   * @throws BadInputException if {@code line} is a table row whose columns are ambiguous
   */
  List<String> splitLine(TextLine line) {
    List<Token> words = line.words();
    if (words.size() == headers.size()) {
      return line.getWordTexts();
    }
    if (isSpaceDelimited && line.splitAtEachSpace().size() == headers.size()) {
      return line.splitAtEachSpace();
    }
    List<Token> phrases = line.findPhrases();
    if (phrases.size() == headers.size()) {
      return Token.getTexts(phrases);
    }
    if (line.text().contains("  ") && !line.text().contains("\t")) {
      return assignWordsByPosition(words);
    }
    if (words.size() > headers.size()) {
      return line.getWordTexts();
    }
    if (startsWithDigit(line) && DECIMAL_NUMBER.matcher(line.text()).results().count() > 1) {
      throw new BadInputException(
              "it is unclear which cells are blank; put each value under its header, or separate the cells with commas")
          .withLocation("line " + line.number());
    }
    return List.of(line.text());
  }

  private static boolean startsWithDigit(TextLine line) {
    return !line.words().isEmpty()
        && line.words().getFirst().text().chars().limit(1).anyMatch(Character::isDigit);
  }

  /** Puts each word in the column of the nearest header, but never left of the previous word. */
  private List<String> assignWordsByPosition(List<Token> words) {
    List<StringBuilder> cells = headers.stream().map(_ -> new StringBuilder()).toList();
    int columnIndex = 0;
    for (Token word : words) {
      for (int i = columnIndex + 1; i < headers.size(); i++) {
        if (word.computeGap(headers.get(i)) < word.computeGap(headers.get(columnIndex))) {
          columnIndex = i;
        } else if (headers.get(i).start() >= word.end()) {
          break;
        }
      }
      cells.get(columnIndex).append(' ').append(word.text());
    }
    return cells.stream().map(StringBuilder::toString).toList();
  }
}
