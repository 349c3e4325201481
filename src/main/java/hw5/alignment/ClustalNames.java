package hw5.alignment;

import hw5.io.TextSanitizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Determines where the names end in a Clustal block. A name is normally one word, but aligners such
 * as Kalign copy the whole FASTA header, description included, and pad it with spaces.
 */
final class ClustalNames {
  private static final Pattern WHITESPACE_PATTERN = Pattern.compile("\\h++");
  private static final Pattern PADDING_PATTERN = Pattern.compile("\\h{2,}+|\\t");
  private static final Pattern POSITION_NUMBER_PATTERN = Pattern.compile("\\h\\d++$");

  private ClustalNames() {}

  /**
   * Returns the number of words in the name on each line. The sequence is the text after a line's
   * last padding, unless that padding could be within the sequence; then each name is one word.
   *
   * @param blockLines the taxon lines of the first block, without surrounding whitespace
   */
  static List<Integer> countNameWords(List<String> blockLines) {
    List<String> lines = blockLines.stream().map(ClustalNames::removePositionNumber).toList();
    List<List<String>> wordsByLine = lines.stream().map(ClustalNames::splitWords).toList();
    List<Integer> lastFieldWordCounts =
        lines.stream().map(ClustalNames::countLastFieldWords).toList();
    List<Integer> singleWordNames = Collections.nCopies(lines.size(), 1);
    if (isSequenceAfterFirstWord(wordsByLine)) {
      return singleWordNames;
    }
    int minGroupCount = Collections.min(lastFieldWordCounts);
    List<Integer> nameWordCounts = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      int wordCount = wordsByLine.get(i).size();
      boolean hasPadding = lastFieldWordCounts.get(i) < wordCount;
      // The longest name may have no padding. Its sequence has as many groups as the others.
      int groupCount = hasPadding ? lastFieldWordCounts.get(i) : minGroupCount;
      nameWordCounts.add(wordCount - groupCount);
    }
    return nameWordCounts.stream().allMatch(count -> count > 0) ? nameWordCounts : singleWordNames;
  }

  /** Counts the words after the last padding of {@code line}, or all words if it has none. */
  private static int countLastFieldWords(String line) {
    String[] fields = PADDING_PATTERN.split(line, -1);
    return splitWords(TextSanitizer.stripSpaces(fields[fields.length - 1])).size();
  }

  /**
   * Returns whether the words after the first look like groups of sites: they are DNA on every
   * line, or they are DNA on some line and have the same lengths on every line.
   */
  private static boolean isSequenceAfterFirstWord(List<List<String>> wordsByLine) {
    List<List<String>> groupsByLine =
        wordsByLine.stream().map(words -> words.subList(1, words.size())).toList();
    long dnaLineCount =
        groupsByLine.stream()
            .filter(groups -> groups.stream().allMatch(Alphabet.STANDARD::containsAll))
            .count();
    long groupingCount =
        groupsByLine.stream()
            .map(groups -> groups.stream().map(String::length).toList())
            .distinct()
            .count();
    return dnaLineCount == wordsByLine.size() || (dnaLineCount > 0 && groupingCount == 1);
  }

  private static String removePositionNumber(String line) {
    return TextSanitizer.stripSpaces(POSITION_NUMBER_PATTERN.matcher(line).replaceFirst(""));
  }

  private static List<String> splitWords(String text) {
    return List.of(WHITESPACE_PATTERN.split(text, -1));
  }
}
