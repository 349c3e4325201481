package hw5.worksheet.parse;

import hw5.worksheet.WorksheetColumn;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One entry of the synonym table in {@link HeaderMatcher}. It matches normalized headers.
 *
 * @param column the column that a matching header names; absent for a scratch column
 * @param isFallback whether a matching header is read only if no other names the column
 * @param synonyms words and phrases, any of which makes a header match
 * @param qualifiers words that do not make a header match, but that an exact match may contain
 * @param patterns regular expressions, any of which makes a header match
 */
record HeaderRule(
    Optional<WorksheetColumn> column,
    boolean isFallback,
    List<String> synonyms,
    List<String> qualifiers,
    List<Pattern> patterns) {
  private static final Pattern WORD_SEPARATOR = Pattern.compile("[^\\p{L}0-9]+");

  static HeaderRule ofColumn(WorksheetColumn column) {
    return new HeaderRule(Optional.of(column), false, List.of(), List.of(), List.of());
  }

  static HeaderRule ofFallback(WorksheetColumn column) {
    return new HeaderRule(Optional.of(column), true, List.of(), List.of(), List.of());
  }

  /** Creates a rule for a student's intermediate results, which later rules must not match. */
  static HeaderRule ofScratchColumn() {
    return new HeaderRule(Optional.empty(), false, List.of(), List.of(), List.of());
  }

  HeaderRule withSynonyms(String... phrases) {
    List<String> words = Stream.of(phrases).flatMap(WORD_SEPARATOR::splitAsStream).toList();
    return new HeaderRule(
            column,
            isFallback,
            concatLists(synonyms, List.of(phrases)),
            concatLists(qualifiers, words),
            patterns)
        .withPattern(
            Stream.of(phrases)
                .map(HeaderRule::convertToRegex)
                .collect(Collectors.joining("|", "\\b(", ")\\b")));
  }

  HeaderRule withQualifiers(String... words) {
    return new HeaderRule(
        column, isFallback, synonyms, concatLists(qualifiers, List.of(words)), patterns);
  }

  HeaderRule withPattern(String regex) {
    return new HeaderRule(
        column,
        isFallback,
        synonyms,
        qualifiers,
        concatLists(patterns, List.of(Pattern.compile(regex))));
  }

  boolean isMatch(String header) {
    return patterns.stream().anyMatch(pattern -> pattern.matcher(header).find());
  }

  /** A match is exact if every word of {@code header} is part of a synonym or is a qualifier. */
  ColumnHeader.MatchType classifyMatch(String header) {
    if (isFallback) {
      return ColumnHeader.MatchType.FALLBACK;
    }
    return WORD_SEPARATOR
            .splitAsStream(header)
            .allMatch(word -> word.isEmpty() || qualifiers.contains(word))
        ? ColumnHeader.MatchType.EXACT
        : ColumnHeader.MatchType.PARTIAL;
  }

  /** The words of a phrase may be separated by a space, a hyphen or nothing. */
  private static String convertToRegex(String phrase) {
    return Pattern.quote(phrase).replace(" ", "\\E[ -]?\\Q");
  }

  private static <T> List<T> concatLists(Collection<T> first, Collection<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
