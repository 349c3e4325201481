package hw5.worksheet.parse;

import static hw5.worksheet.WorksheetSettings.HOMEWORK;
import static java.util.Objects.requireNonNull;

import hw5.io.BadInputException;
import hw5.io.NumberFormatter;
import hw5.io.NumberParser;
import hw5.io.TextSanitizer;
import hw5.model.SequencePair;
import hw5.worksheet.RecordedData;
import hw5.worksheet.SamplerConfig;
import hw5.worksheet.WorksheetSettings;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses a settings cell, such as {@code sites=900 differences=80 rate=10}. */
final class SettingsParser {
  /** White space that is not adjacent to an equals sign. */
  private static final Pattern ENTRY_SEPARATOR = Pattern.compile("(?<![=\\h\\v])[\\h\\v]++(?!=)");

  private SettingsParser() {}

  /**
   * Parses {@code text}. Settings that it omits have the homework's values.
   *
   * @throws BadInputException if a name is unknown or repeated, or a value is out of range
   */
  static WorksheetSettings parse(String text) {
    Map<String, String> values = splitEntries(text);
    WorksheetSettings settings =
        new WorksheetSettings(
            extractData(values),
            parseValue(
                values.remove("rate"), HOMEWORK.priorRate(), Double.MIN_NORMAL, Double.MAX_VALUE),
            parseValue(values.remove("start"), HOMEWORK.start(), 0, SamplerConfig.MAX_EDGE_LENGTH),
            parseValue(
                values.remove("window"),
                HOMEWORK.windowWidth(),
                SamplerConfig.MIN_WIDTH,
                SamplerConfig.MAX_EDGE_LENGTH));
    if (!values.isEmpty()) {
      throw new BadInputException(
          "the valid names are sites with differences, rate, start and window");
    }
    return settings;
  }

  static long parseSiteCount(String text) {
    return NumberParser.parseCount(text, 0, SequencePair.MAX_SITES);
  }

  /** Parses the entries that describe the data, and removes them from {@code values}. */
  private static RecordedData extractData(Map<String, String> values) {
    if (!values.containsKey("sites") || !values.containsKey("differences")) {
      return HOMEWORK.data();
    }
    String sites = requireNonNull(values.remove("sites"));
    String differences = requireNonNull(values.remove("differences"));
    if (values.remove("alignment", "needed")) {
      return new RecordedData.AmbiguousAlignment(
          parseSiteCount(sites),
          parseSiteCount(differences),
          Optional.ofNullable(values.remove("digest")));
    }
    long siteCount = NumberParser.parseCount(sites, 1, SequencePair.MAX_SITES);
    return new RecordedData.Counts(siteCount, NumberParser.parseCount(differences, 0, siteCount));
  }

  private static Map<String, String> splitEntries(String text) {
    Map<String, String> valuesByName = new HashMap<>();
    for (String entry : ENTRY_SEPARATOR.split(text.toLowerCase(Locale.ROOT), -1)) {
      String[] nameAndValue = entry.split("\\h*=\\h*", 2);
      if (nameAndValue.length < 2 || valuesByName.put(nameAndValue[0], nameAndValue[1]) != null) {
        throw new BadInputException(
            TextSanitizer.quote(entry) + " is not of the form name=value, or repeats a name");
      }
    }
    return valuesByName;
  }

  private static double parseValue(
      @Nullable String text, double defaultValue, double min, double max) {
    double value = text == null ? defaultValue : NumberParser.parseNumber(text);
    if (value < min || value > max) {
      throw new BadInputException(
          "%s is not in [%s, %s]"
              .formatted(
                  NumberFormatter.formatCompact(value),
                  NumberFormatter.formatCompact(min, 2),
                  NumberFormatter.formatCompact(max, 2)));
    }
    return value;
  }
}
