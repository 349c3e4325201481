package hw5.alignment;

import hw5.io.BadInputException;
import hw5.io.TextSanitizer;
import java.util.Locale;

/**
 * The first line of a PHYLIP file.
 *
 * @param options PAML's option letters in upper case: I (interleaved), S (sequential), GC (codons)
 */
record PhylipHeader(long taxonCount, long siteCount, String options) {
  /**
   * Parses {@code line}, which must start with two integers.
   *
   * @throws BadInputException if the line has an unsupported option
   */
  static PhylipHeader parse(String line) {
    String[] words = TextSanitizer.stripSpaces(line).split("[\\h\\v]+", 3);
    String options = words.length > 2 ? words[2].toUpperCase(Locale.ROOT) : "";
    // GC does not change the layout. PAML's other options add lines before the sequences.
    if (!options.matches("([IS\\h]|GC)*+")) {
      throw new BadInputException(
          "the PHYLIP header has the unsupported options %s; use only I, S and GC, or save the alignment as FASTA"
              .formatted(TextSanitizer.quote(words[2])));
    }
    return new PhylipHeader(Long.parseLong(words[0]), Long.parseLong(words[1]), options);
  }

  boolean isDeclaredInterleaved() {
    return options.contains("I");
  }

  boolean isDeclaredSequential() {
    return options.contains("S");
  }
}
