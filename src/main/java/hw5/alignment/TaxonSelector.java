package hw5.alignment;

import static java.util.stream.Collectors.joining;

import hw5.io.BadInputException;
import hw5.io.TextSanitizer;
import java.text.Normalizer;
import java.util.List;

/** Selects the rows that {@code --taxa} names, by the naming rules of {@code format}. */
record TaxonSelector(AlignmentFormat format, List<Sequence> rows) {
  private static final int MAX_LISTED_NAMES = 100;

  /** The character that a decoder substitutes for invalid bytes. */
  private static final String REPLACEMENT_CHARACTER = "\uFFFD";

  /**
   * Returns the two rows that {@code names} identifies, or the only two if {@code names} is empty.
   */
  List<Sequence> selectRows(List<String> names) {
    if (names.isEmpty() && rows.size() > 2) {
      throw new BadInputException(
          "has "
              + rows.size()
              + " sequences; choose two with --taxa A B, from "
              + formatNames(rows));
    }
    List<Sequence> pair =
        names.isEmpty() ? rows : List.of(findRow(names.get(0)), findRow(names.get(1)));
    if (!names.isEmpty() && pair.get(0).getName().equals(pair.get(1).getName())) {
      throw new BadInputException(
          "--taxa names " + pair.get(0).quoteName() + " twice; choose two different taxa");
    }
    return pair;
  }

  private Sequence findRow(String name) {
    String normalizedName = normalizeName(name);
    List<Sequence> matchingRows =
        rows.stream().filter(row -> normalizeName(row.getName()).equals(normalizedName)).toList();
    if (matchingRows.isEmpty() && format.allowsDescriptions()) {
      matchingRows =
          rows.stream()
              .filter(row ->
                  normalizeName(TextScanner.readWord(row.getName(), 0)).equals(normalizedName))
              .toList();
    }
    if (matchingRows.size() == 1) {
      return matchingRows.get(0);
    }
    throw new BadInputException(
        matchingRows.isEmpty()
            ? "has no taxon %s; %schoose from %s"
                .formatted(TextSanitizer.quote(name), formatEncodingHint(name), formatNames(rows))
            : "the name %s is duplicated: it matches %s; %suse a name that only one sequence has"
                .formatted(
                    TextSanitizer.quote(name),
                    formatNames(matchingRows),
                    formatEncodingHint(name)));
  }

  private String normalizeName(String name) {
    // An accented letter may be encoded as one code point or two; NFC makes both forms equal.
    String composedName = Normalizer.normalize(name, Normalizer.Form.NFC).replace('\u00a0', ' ');
    return format == AlignmentFormat.NEXUS ? composedName.replace('_', ' ') : composedName;
  }

  /**
   * Returns a hint if {@code requestedName} or a name in the file shows a decoding error, and
   * otherwise an empty string.
   */
  private String formatEncodingHint(String requestedName) {
    String names = rows.stream().map(Sequence::getName).collect(joining());
    boolean hasNonAsciiName = names.chars().anyMatch(character -> character > '~');
    String hint = "";
    if (requestedName.contains(REPLACEMENT_CHARACTER)
        || (requestedName.contains("?") && hasNonAsciiName)) {
      hint += "that name was decoded incorrectly: set a UTF-8 locale, such as LC_ALL=C.UTF-8, or ";
    }
    if (names.contains(REPLACEMENT_CHARACTER)) {
      hint +=
          "the file's encoding is not UTF-8, so its names were decoded incorrectly: save it as UTF-8, or ";
    }
    return hint;
  }

  private static String formatNames(List<Sequence> rows) {
    int omittedCount = rows.size() - MAX_LISTED_NAMES;
    return rows.stream().limit(MAX_LISTED_NAMES).map(Sequence::quoteName).collect(joining(", "))
        + (omittedCount > 0 ? " and " + omittedCount + " more" : "");
  }
}
