package hw5.worksheet.parse;

import hw5.io.BadInputException;
import hw5.spreadsheet.Grid;
import hw5.spreadsheet.GridCell;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Reads the model from the captions of a text or HTML worksheet. A spreadsheet may have split a
 * caption into cells at its spaces or commas, and may have put its label in another row.
 */
final class CaptionParser {
  enum Caption {
    DATA(
        "(?:data:? )?(?:.* and .*,? )?(?<sites>\\d+) sites?,? (?<differences>\\d+) differences?"
            + "(?:,? (?<ambiguous>\\d+) with gaps or ambiguity codes)?"
            + "(?: \\((?:use these counts|counts will not do).*?(?:digest (?<digest>\\w+))?\\))?"
            + "(?:;? JC69 model.*)?"),
    PRIOR("(?:prior:? )?Exponential with rate (?<rate>\\S+)"),
    SAMPLER(
        "(?:robot:? )?(?:start|starts at v =) (?<start>\\S+?),? "
            + "(?:window|with a sliding window of width) (?<window>\\S+)");

    private final Pattern pattern;

    Caption(String regex) {
      pattern = Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }
  }

  /** A longer line is not a caption, and is not searched. */
  private static final int MAX_CAPTION_LENGTH = 500;

  /** A caption that begins with its site count is split into at most this many cells. */
  private static final int MAX_CELLS_WITHOUT_LABEL = 4;

  private static final Pattern WHITE_SPACE = Pattern.compile("[\\h\\v]+");

  private CaptionParser() {}

  /**
   * Returns the settings of each caption in {@code grids}, in the syntax of a settings cell.
   *
   * @throws BadInputException if two captions of one kind differ
   */
  static Map<Caption, String> findCaptions(List<Grid> grids) {
    Map<Caption, String> settingsByCaption = new EnumMap<>(Caption.class);
    for (Grid grid : grids) {
      for (Grid.Row row : grid.rows()) {
        if (hasKeyword(row)) {
          addCaptions(row, settingsByCaption);
        }
      }
    }
    return settingsByCaption;
  }

  private static void addCaptions(Grid.Row row, Map<Caption, String> settingsByCaption) {
    String line = row.cells().stream().map(GridCell::text).collect(Collectors.joining(" "));
    if (line.length() > MAX_CAPTION_LENGTH) {
      return;
    }
    String normalizedLine = WHITE_SPACE.matcher(line).replaceAll(" ");
    for (Caption caption : Caption.values()) {
      Matcher matcher = caption.pattern.matcher(normalizedLine);
      if (matcher.matches()) {
        String settings = convertToSettings(caption, matcher);
        String earlierSettings = settingsByCaption.putIfAbsent(caption, settings);
        if (earlierSettings != null && !earlierSettings.equals(settings)) {
          throw new BadInputException(
              "states two models (%s; and %s); delete the lines that do not apply"
                  .formatted(earlierSettings, settings));
        }
      }
    }
  }

  /** A quick test that excludes nearly all rows that are not captions. */
  private static boolean hasKeyword(Grid.Row row) {
    if (row.cells().size() > MAX_CELLS_WITHOUT_LABEL
        && !startsWithLetter(row.cells().getFirst().text())) {
      return false;
    }
    for (GridCell cell : row.cells()) {
      String text = cell.text();
      if (text.contains("difference") || text.contains("Exponential") || text.contains("window")) {
        return true;
      }
    }
    return false;
  }

  private static boolean startsWithLetter(String text) {
    return !text.isEmpty() && Character.isLetter(text.charAt(0));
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
