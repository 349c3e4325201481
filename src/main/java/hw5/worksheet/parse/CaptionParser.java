package hw5.worksheet.parse;

import hw5.io.BadInputException;
import hw5.io.TextSanitizer;
import hw5.spreadsheet.Grid;
import hw5.spreadsheet.GridCell;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Reads the model from the captions of a text, HTML or workbook handout. A spreadsheet may have
 * split a caption into cells at its spaces or commas, and may have put its label in the row above.
 */
final class CaptionParser {
  private static final String NUMBER = "\\d[\\d.,]*?(?:e[-+]?\\d+)?";

  /**
   * The three captions. Each begins with its label, in any letter case and after any comment mark.
   */
  private enum Caption {
    DATA(
        "data",
        "(?:.* and .*,? )?(?<sites>\\d+) sites?,? (?<differences>\\d+) differences?"
            + "(?:,? (?<ambiguous>\\d+) with gaps or ambiguity codes)?"
            + "(?: \\((?:use these counts|counts will not do).*?(?:digest (?<digest>\\w+))?\\))?"
            + "(?:;? JC69 model.*)?"),
    PRIOR("prior", "Exponential with rate (?<rate>" + NUMBER + ")"),
    SAMPLER(
        "robot",
        "(?:start|starts at v =) (?<start>"
            + NUMBER
            + "),? "
            + "(?:window|with a sliding window of width) (?<window>"
            + NUMBER
            + ")");

    private final String label;
    private final Pattern pattern;

    Caption(String label, String regex) {
      this.label = label;
      pattern = Pattern.compile("\\W*" + label + ":? " + regex, Pattern.CASE_INSENSITIVE);
    }
  }

  /**
   * What the captions of a file state.
   *
   * @param settings those of the captions that were parsed, in the syntax of a settings cell
   * @param error names a caption that is missing or cannot be parsed
   */
  record Captions(String settings, Optional<String> error) {}

  /** The start of a line that may be a caption, or the line that follows them in a handout. */
  private static final Pattern LABEL = Pattern.compile("(?i)\\W*(data|prior|robot|work)\\b:?");

  /**
   * The start of a line that only hw5 writes. A student's remark, such as "Prior: Exponential with
   * rate 100", may otherwise have the form of a caption.
   */
  private static final Pattern OWN_WORDING =
      Pattern.compile(
          "(?i:\\W*(work:? to \\d+ decimals|robot:? start(s at v =)? \\S+ (window|with a sliding) ))"
              + "|\\W*(data: .*\\d+ sites?,? \\d+ difference|prior: Exponential with rate \\d"
              + "|DATA: .*\\d+ SITES?,? \\d+ DIFFERENCE|PRIOR: EXPONENTIAL WITH RATE \\d)");

  /** A longer line is not a caption, and is not searched. */
  private static final int MAX_CAPTION_LENGTH = 500;

  private static final Pattern WHITE_SPACE = Pattern.compile("[\\h\\v]+");

  /** A line that begins with a label, and its location for messages. */
  private record Line(String location, String text) {}

  private CaptionParser() {}

  /**
   * Parses the captions in {@code grids}, if any line shows that hw5 wrote some.
   *
   * @throws BadInputException if two captions of one kind differ
   */
  static Optional<Captions> findCaptions(List<Grid> grids) {
    List<Line> lines = new ArrayList<>();
    grids.forEach(grid -> collectLines(grid, lines));
    Optional<Line> ownLine =
        lines.stream().filter(line -> OWN_WORDING.matcher(line.text()).lookingAt()).findFirst();
    if (ownLine.isEmpty()) {
      return Optional.empty();
    }
    List<String> settings = new ArrayList<>();
    List<String> errors = new ArrayList<>();
    for (Caption caption : Caption.values()) {
      parseCaption(caption, lines)
          .ifPresentOrElse(
              settings::add, () -> errors.add(describeError(caption, lines, ownLine.get())));
    }
    return Optional.of(new Captions(String.join(" ", settings), errors.stream().findFirst()));
  }

  private static void collectLines(Grid grid, List<Line> lines) {
    List<Grid.Row> rows = grid.rows();
    for (int index = 0; index < rows.size(); index++) {
      String text = mayHaveLabel(rows.get(index)) ? joinCells(rows.get(index)) : "";
      if (!text.isEmpty() && LABEL.matcher(text).lookingAt()) {
        boolean continuesBelow = LABEL.matcher(text).matches() && index + 1 < rows.size();
        lines.add(
            new Line(
                (grid.name().isEmpty() ? "line " : "row ") + rows.get(index).number(),
                continuesBelow ? text + " " + joinCells(rows.get(index + 1)) : text));
      }
    }
  }

  /** A quick test that excludes the steps of a table. */
  private static boolean mayHaveLabel(Grid.Row row) {
    String firstText = row.cells().getFirst().text();
    return !firstText.isEmpty() && !Character.isDigit(firstText.charAt(0));
  }

  /** Returns the text of {@code row} with single spaces, or an empty string if it is too long. */
  private static String joinCells(Grid.Row row) {
    String text = row.cells().stream().map(GridCell::text).collect(Collectors.joining(" "));
    return text.length() > MAX_CAPTION_LENGTH ? "" : WHITE_SPACE.matcher(text).replaceAll(" ");
  }

  /** Returns the settings of {@code caption}, if a line consists of it alone. */
  private static Optional<String> parseCaption(Caption caption, List<Line> lines) {
    Map<String, Line> linesBySettings = new LinkedHashMap<>();
    for (Line line : lines) {
      Matcher matcher = caption.pattern.matcher(line.text());
      if (matcher.matches()) {
        linesBySettings.putIfAbsent(convertToSettings(caption, matcher), line);
      }
    }
    if (linesBySettings.size() > 1) {
      throw new BadInputException(
          "states two models (%s); delete the lines that do not apply"
              .formatted(
                  TextSanitizer.formatList(
                      List.copyOf(linesBySettings.entrySet()),
                      entry -> entry.getKey() + " in " + entry.getValue().location())));
    }
    return linesBySettings.keySet().stream().findFirst();
  }

  private static String describeError(Caption caption, List<Line> lines, Line ownLine) {
    return lines.stream()
        .filter(line -> line.text().matches("(?i)\\W*" + caption.label + ".*"))
        .findFirst()
        .map(line ->
            "%s: cannot parse the '%s' line, %s"
                .formatted(line.location(), caption.label, TextSanitizer.quote(line.text())))
        .orElse(
            "has no '%s' line, although %s is one of hw5's captions"
                .formatted(caption.label, ownLine.location()));
  }

  private static String convertToSettings(Caption caption, Matcher matcher) {
    return switch (caption) {
      case DATA -> convertDataToSettings(matcher);
      case PRIOR -> "rate=" + matcher.group("rate");
      case SAMPLER -> "start=" + matcher.group("start") + " window=" + matcher.group("window");
    };
  }

  /** A caption that counts ambiguous sites includes them in its other counts. */
  private static String convertDataToSettings(Matcher matcher) {
    String differences = " differences=" + matcher.group("differences");
    if (matcher.group("ambiguous") == null) {
      return "sites=" + matcher.group("sites") + differences;
    }
    return "sites="
        + (SettingsParser.parseSiteCount(matcher.group("sites"))
            - SettingsParser.parseSiteCount(matcher.group("ambiguous")))
        + differences
        + " alignment=needed"
        + Optional.ofNullable(matcher.group("digest")).map(text -> " digest=" + text).orElse("");
  }
}
