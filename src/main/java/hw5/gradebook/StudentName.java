package hw5.gradebook;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.regex.Pattern;

/**
 * A student's name.
 *
 * @param text the name as the roster, or the file name of a handout, spells it
 * @param words its words, without letter case and accents
 */
public record StudentName(String text, List<String> words) {
  private static final Pattern ACCENT = Pattern.compile("[\\u0300-\\u036f]");
  private static final Pattern WORD_SEPARATOR = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");

  public static StudentName of(String text) {
    return new StudentName(Normalizer.normalize(text, Normalizer.Form.NFC), splitIntoWords(text));
  }

  /** Splits a name or a path into words, and removes their letter case and accents. */
  static List<String> splitIntoWords(String text) {
    // The conversion to upper case maps ß to SS, and a dotless ı to I.
    String lowerCaseText =
        Normalizer.normalize(text, Normalizer.Form.NFKD)
            .toUpperCase(Locale.ROOT)
            .toLowerCase(Locale.ROOT);
    // Unicode does not decompose a letter with a stroke. The form of σ depends on its position.
    String unaccentedText =
        ACCENT
            .matcher(lowerCaseText)
            .replaceAll("")
            .replace('ø', 'o')
            .replace('ł', 'l')
            .replace('đ', 'd')
            .replace('ς', 'σ');
    return WORD_SEPARATOR.splitAsStream(unaccentedText).filter(word -> !word.isEmpty()).toList();
  }

  /** Returns the orders of the words in which a path may have them: a b c, b c a and c a b. */
  List<List<String>> listRotations() {
    List<List<String>> rotations = new ArrayList<>();
    for (int distance = 0; distance < words.size(); distance++) {
      List<String> rotation = new ArrayList<>(words);
      Collections.rotate(rotation, distance);
      rotations.add(rotation);
    }
    return rotations;
  }

  /** Derives the seed of this student's handout from {@code classSeed} and the name's words. */
  public long deriveSeed(long classSeed) {
    long seed = classSeed;
    for (int codePoint : String.join(" ", words).codePoints().toArray()) {
      seed = new SplittableRandom(seed).nextLong() + codePoint;
    }
    return seed;
  }
}
