package hw5.spreadsheet;

import hw5.io.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads columns that are separated by white space. In a row with blank cells, each value's position
 * gives its column.
 */
public final class FixedWidthReader {
  /** numpy.savetxt writes this word before its header. */
  private static final String COMMENT_MARKER = "#";

  /** R Markdown and reprex write this before each line of output. */
  private static final Pattern OUTPUT_PREFIX = Pattern.compile("\\A#[#>](?!\\H)");

  private static final Pattern COMMA_SEPARATED_FIELD = Pattern.compile("[^,]+");

  /**
   * A rule such as ---- ====, or the line of column types that R prints, such as {@code <int>
   * <dbl>}.
   */
  private static final Pattern DECORATION =
      Pattern.compile("(?:\\h*+[-=_+|:~\\u2500-\\u257f]){4,}+\\h*|(?:\\h*+<\\w+>)++\\h*");

  private final LookaheadIterator<TextLine> lines;
  private final ToIntFunction<List<String>> headerScorer;
  private final DataFramePrintCheck printCheck = new DataFramePrintCheck();

  // The latest header line, its headers and its table's layout, which is null above the first.
  private String headerText = "";
  private List<Token> headers = List.of();
  private @Nullable ColumnLayout layout;

  private FixedWidthReader(
      LookaheadIterator<TextLine> lines, ToIntFunction<List<String>> headerScorer) {
    this.lines = lines;
    this.headerScorer = headerScorer;
  }

  /**
   * Splits the lines of {@code text} into cells. A header is split at runs of spaces, at the column
   * ends of the row below it, or at every space, whichever scores highest. A header above row names
   * starts in the second column.
   *
   * @param headerScorer returns a positive score for a header row and 0 for any other. It is not
   *     called for rows of numbers.
   * @throws LimitExceededException if {@code text} exceeds a size limit
   * @throws BadInputException if the columns of a row are ambiguous, or {@code text} is a data
   *     frame that was abbreviated or wrapped when it was printed
   */
  public static Grid readGrid(String text, ToIntFunction<List<String>> headerScorer) {
    LookaheadIterator<TextLine> lines =
        new LookaheadIterator<>(
            Lines.map(text, FixedWidthReader::parseLine), line -> !isDecoration(line));
    FixedWidthReader reader = new FixedWidthReader(lines, headerScorer);
    GridBuilder builder = new GridBuilder();
    TextLine previousLine = TextLine.parse(0, "");
    while (lines.hasNext()) {
      TextLine line = lines.next();
      builder.addTextRow(line.number(), reader.readCells(previousLine, line));
      previousLine = line;
    }
    return builder.endGrid("");
  }

  private static TextLine parseLine(long number, String text) {
    return TextLine.parse(number, OUTPUT_PREFIX.matcher(text).replaceFirst("  "));
  }

  private static boolean isDecoration(TextLine line) {
    return DECORATION.matcher(line.text()).matches();
  }

  private List<String> readCells(TextLine previousLine, TextLine line) {
    List<String> words = line.getWordTexts();
    if (layout != null && Fields.continuesTable(words, layout.headers().size())) {
      return words;
    }
    if (!Fields.isDataRow(words)) {
      TextLine nextLine = lines.peekAt(0).orElse(new TextLine(line.number() + 1, "", List.of()));
      Optional<List<Token>> foundHeaders = findHeaders(line, nextLine);
      printCheck.checkLine(previousLine, line, nextLine, foundHeaders.isPresent());
      if (foundHeaders.isPresent()) {
        headerText = line.text();
        headers = foundHeaders.get();
        layout = inferLayout();
        return Token.getTexts(layout.headers());
      }
    }
    return layout == null ? Token.getTexts(line.findPhrases()) : layout.splitLine(line);
  }

  /** Returns the split of {@code line} with the highest positive score; the first of equal ones. */
  private Optional<List<Token>> findHeaders(TextLine line, TextLine nextLine) {
    if (layout != null && line.text().equals(headerText)) {
      return Optional.of(headers);
    }
    List<List<Token>> splits =
        Stream.of(
                line.findPhrases(),
                splitAtColumnEnds(line, nextLine),
                splitCommentAtCommas(line),
                line.words())
            .filter(split -> split.size() > 1)
            .distinct()
            .toList();
    Optional<List<Token>> bestSplit = Optional.empty();
    int bestScore = 0;
    for (List<Token> split : splits) {
      int score = computeScore(split);
      if (score > bestScore) {
        bestSplit = Optional.of(split);
        bestScore = score;
      }
    }
    return bestSplit;
  }

  /**
   * Splits {@code line} where the words of {@code dataRow} end, since R and pandas right-align
   * headers that may be only one space apart. Returns no tokens if the lines are not so aligned.
   */
  private static List<Token> splitAtColumnEnds(TextLine line, TextLine dataRow) {
    if (!dataRow.isDataRow()) {
      return List.of();
    }
    Set<Integer> columnEnds = dataRow.words().stream().map(Token::end).collect(Collectors.toSet());
    List<Token> tokens = new ArrayList<>();
    for (Token word : line.words()) {
      if (tokens.isEmpty() || columnEnds.contains(tokens.getLast().end())) {
        tokens.add(word);
      } else if (tokens.getLast().computeGap(word) == 1) {
        tokens.add(tokens.removeLast().joinWith(word));
      } else {
        return List.of();
      }
    }
    // Each word of the row has a header, except perhaps a row name.
    return tokens.size() >= columnEnds.size() - 1 ? tokens : List.of();
  }

  /** Splits a header of numpy.savetxt that has commas, although the rows have spaces. */
  private static List<Token> splitCommentAtCommas(TextLine line) {
    return line.text().startsWith(COMMENT_MARKER)
        ? COMMA_SEPARATED_FIELD
            .matcher(line.text())
            .results()
            .map(match -> new Token(match.group(), match.start(), match.end()))
            .toList()
        : List.of();
  }

  private ColumnLayout inferLayout() {
    List<TextLine> dataRows =
        RowNames.sampleDataRows(lines, TextLine::getWordTexts, headers.size());
    List<Token> columnHeaders = new ArrayList<>(headers);
    if (startsWithCommentMarker(dataRows)) {
      Token marker = columnHeaders.removeFirst();
      columnHeaders.set(0, marker.joinWith(columnHeaders.getFirst()));
    }
    return ColumnLayout.infer(columnHeaders, dataRows);
  }

  /** Returns whether the first header is a comment marker, and not the header of row numbers. */
  private boolean startsWithCommentMarker(List<TextLine> dataRows) {
    List<Token> otherHeaders = headers.subList(1, headers.size());
    return headers.getFirst().text().equals(COMMENT_MARKER)
        && !dataRows.isEmpty()
        && (dataRows.stream().noneMatch(row -> Fields.isInteger(row.words().getFirst().text()))
            || (dataRows.stream().noneMatch(row -> row.words().size() == headers.size())
                && computeScore(otherHeaders) >= computeScore(headers)));
  }

  private int computeScore(List<Token> tokens) {
    return headerScorer.applyAsInt(Token.getTexts(tokens));
  }
}
