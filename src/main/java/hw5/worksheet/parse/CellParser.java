package hw5.worksheet.parse;

import hw5.io.NumberParser;
import hw5.io.TextSanitizer;
import hw5.spreadsheet.GridCell;
import hw5.worksheet.AnswerCell;
import hw5.worksheet.WorksheetColumn;
import java.text.Normalizer;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Converts grid cells to typed cells.
 *
 * @param hasDecimalCommas whether 1,250 means 1.25. If not, it is ambiguous, and so unparseable.
 */
record CellParser(boolean hasDecimalCommas) {
  /** The two words that hw5 writes. All rows that have them share these cells. */
  private static final Map<String, AnswerCell> PRINTED_DECISIONS =
      Map.of(
          "yes", new AnswerCell.Decision("yes", true), "no", new AnswerCell.Decision("no", false));

  /** What a person, a spreadsheet, R or pandas writes for a missing value. */
  private static final Pattern PLACEHOLDER = Pattern.compile("(?i)#?N/?A|<NA>|NaN|\\p{Pd}+|_+");

  private static final Pattern DITTO_MARK =
      Pattern.compile(
          "(?i)[\"\u201c\u201d\u201e\u2033\u3003]+|['\u2018\u2019]{2}|-\"-|ditto|\\(?(same( as above)?|unchanged)\\)?");

  /** What a spreadsheet shows for a calculation that failed. */
  private static final Pattern ERROR_VALUE = Pattern.compile("#\\p{L}.*|Err:.*");

  private static final Pattern INFINITY =
      Pattern.compile("(?i)([\\p{Pd}\u2212])?(inf(inity)?|\u221e)");

  /**
   * A leading apostrophe, a space after a minus sign, a final comment in parentheses, or the word
   * that an HTML answer key puts after a reflected proposal.
   */
  private static final Pattern DECORATION =
      Pattern.compile(
          "^['\u2018\u2019]|(?<=[\\p{Pd}\u2212])\\h|\\h?\\(\\p{L}[^()]*\\)$|\\s?reflected$");

  /** Everything before the result of a - b = c or a -> b. */
  private static final Pattern CALCULATION_PREFIX =
      Pattern.compile("(?s)^.*([\\p{Pd}=]>|[=\u2248\u2192\u21d2\u27f6])");

  /** The power of ten in 4.38*10^-3 or 4.38 x 10^(-3), or in normalized superscripts. */
  private static final Pattern POWER_OF_TEN =
      Pattern.compile(
          "(?i)(?<=\\d)\\h*[*x\u00d7\u00b7\u22c5]\\h*10\\h*(?:\\^|\\*\\*|(?=\u2212))\\h*[({]?([+\\p{Pd}\u2212]?\\d+)[)}]?$");

  /** Matches |-0.006|, abs(-0.006) and 0.006*. */
  private static final Pattern ABSOLUTE_VALUE =
      Pattern.compile("(?i)(\\||abs\\()\\h*[\\p{Pd}\u2212]?[\\d.,]+\\h*[|)]|[\\d.,]+\\h?\\*");

  /** The accounting notations (1.39) and 1.39- for -1.39. */
  private static final Pattern ACCOUNTING_NEGATIVE =
      Pattern.compile("\\(([\\d.,]+)\\)|([\\d.,]+)[\\p{Pd}\u2212]");

  /** Parses {@code cell} as a decision if {@code column} is Accept?, and otherwise as a number. */
  AnswerCell parseCell(GridCell cell, WorksheetColumn column) {
    if (cell instanceof GridCell.Text(String text)) {
      AnswerCell printedDecision =
          column == WorksheetColumn.ACCEPT ? PRINTED_DECISIONS.get(text) : null;
      if (printedDecision != null) {
        return printedDecision;
      }
      // Nearly every cell is a bare value, which needs no regular expression.
      Optional<AnswerCell> value = parseValue(text, text, column);
      return value.isPresent() ? value.get() : parseDecoratedText(text, column);
    }
    return cell instanceof GridCell.UncalculatedFormula
        ? new AnswerCell.Uncalculated()
        : AnswerCell.Blank.INSTANCE;
  }

  private AnswerCell parseDecoratedText(String text, WorksheetColumn column) {
    if (PLACEHOLDER.matcher(text).matches()
        || (column == WorksheetColumn.V && DITTO_MARK.matcher(text).matches())) {
      return AnswerCell.Blank.INSTANCE;
    }
    return parseValue(extractValueText(text), text, column)
        .or(() -> column == WorksheetColumn.V_PROPOSED ? parseReflection(text) : Optional.empty())
        .orElseGet(() ->
            ERROR_VALUE.matcher(text).matches()
                ? new AnswerCell.SpreadsheetError(text)
                : new AnswerCell.Unparseable(text));
  }

  /**
   * Parses a v' that is annotated as reflected, such as -0.006 / 0.006, |-0.006| or 0.006*. All its
   * numbers must be equal up to sign, and it must show the absolute value.
   */
  private static Optional<AnswerCell> parseReflection(String text) {
    double[] numbers = NumberExtractor.extractNumbers(text);
    boolean showsAbsoluteValue =
        ABSOLUTE_VALUE.matcher(text).matches()
            || (numbers.length == 2 && numbers[0] == -numbers[1]);
    return numbers.length > 0 && showsAbsoluteValue
        ? Optional.of(new AnswerCell.Numeric(text, Math.abs(numbers[0])))
        : Optional.empty();
  }

  /** Removes decorations from {@code text}, and reduces a calculation to its result. */
  private static String extractValueText(String text) {
    String undecorated =
        DECORATION.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC)).replaceAll("");
    String result =
        POWER_OF_TEN
            .matcher(
                TextSanitizer.stripSpaces(CALCULATION_PREFIX.matcher(undecorated).replaceFirst("")))
            .replaceFirst("e$1");
    Matcher negative = ACCOUNTING_NEGATIVE.matcher(result);
    return negative.matches() ? negative.replaceAll("-$1$2") : result;
  }

  private Optional<AnswerCell> parseValue(
      String valueText, String cellText, WorksheetColumn column) {
    if (column == WorksheetColumn.ACCEPT) {
      return DecisionParser.parse(valueText)
          .map(isAccepted -> new AnswerCell.Decision(cellText, isAccepted));
    }
    OptionalDouble number =
        NumberParser.tryParse(hasDecimalCommas ? valueText.replace(',', '.') : valueText);
    if (number.isEmpty() && column == WorksheetColumn.LOG_R) {
      number = parseInfinity(valueText);
    }
    return number.isPresent()
        ? Optional.of(new AnswerCell.Numeric(cellText, number.getAsDouble()))
        : Optional.empty();
  }

  private static OptionalDouble parseInfinity(String text) {
    Matcher infinity = INFINITY.matcher(text);
    if (!infinity.matches()) {
      return OptionalDouble.empty();
    }
    boolean isNegative = infinity.group(1) != null;
    return OptionalDouble.of(isNegative ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY);
  }
}
