package hw5.spreadsheet;

import hw5.io.BadInputException;
import hw5.io.TextSanitizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Repairs comma-separated rows whose numbers were typed with a decimal comma, as in -0,57921. */
final class DecimalCommas {
  private static final Pattern INTEGER_PART = Pattern.compile("\\D?\\d+");
  private static final Pattern FRACTION = Pattern.compile("\\d{2,}");
  private static final Pattern ZERO = Pattern.compile("\\D?0");
  private static final Pattern SIGNED_INTEGER = Pattern.compile("-?\\d+");

  private DecimalCommas() {}

  /**
   * Joins the halves of the numbers in {@code fields}, which has more than {@code headerCount}
   * fields. A remark is returned unchanged.
   *
   * @throws BadInputException if a table row still has too many fields, and some may be halves
   */
  static List<String> joinNumbers(List<String> fields, int headerCount) {
    List<String> joinedFields = new ArrayList<>(fields);
    joinedFields.replaceAll(TextSanitizer::stripSpaces);
    for (int i = joinedFields.size() - 2; i >= 0; i--) {
      String field = joinedFields.get(i);
      if (Fields.isInteger(joinedFields.get(i + 1))
          && FRACTION.matcher(joinedFields.get(i + 1)).matches()
          && INTEGER_PART.matcher(field).matches()) {
        joinedFields.set(i, field + "." + joinedFields.remove(i + 1));
      }
    }
    // After a label, "10,12" is part of a list, unless a number such as "0,12" shows otherwise.
    String firstField = joinedFields.getFirst();
    boolean hasLabel = !firstField.isEmpty() && !Fields.isNumber(firstField);
    if (hasLabel && fields.stream().map(String::strip).noneMatch(ZERO.asMatchPredicate())) {
      return fields;
    }
    if (joinedFields.stream().skip(headerCount).allMatch(String::isEmpty)) {
      return joinedFields;
    }
    if (firstField.contains(" ")) {
      return fields;
    }
    if (joinedFields.subList(1, headerCount).stream().anyMatch(SIGNED_INTEGER.asMatchPredicate())) {
      throw new BadInputException(
          "the row has %d fields, but the header has %d; with decimal commas, separate the cells with semicolons"
              .formatted(fields.size(), headerCount));
    }
    return joinedFields;
  }
}
