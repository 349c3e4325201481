package hw5.alignment;

import hw5.io.BadInputException;
import hw5.io.TextSanitizer;

/**
 * A taxon name and a buffer of its symbols, one for each site. A reader appends the symbols without
 * validating them, because only the two selected sequences must be DNA or RNA.
 */
final class Sequence {
  private final String name;
  private final StringBuilder symbols;

  Sequence(String name) {
    this(name, 0);
  }

  Sequence(String name, int initialCapacity) {
    this.name = name;
    this.symbols = new StringBuilder(initialCapacity);
  }

  String getName() {
    return name;
  }

  CharSequence getSymbols() {
    return symbols;
  }

  char getSymbol(int siteIndex) {
    return symbols.charAt(siteIndex);
  }

  int getSiteCount() {
    return symbols.length();
  }

  void appendSymbols(String text, IgnoredCharacters ignoredCharacters) {
    ignoredCharacters.appendSymbols(text, symbols);
  }

  /** Returns the name in quotes, escaped for an error message. */
  String quoteName() {
    return TextSanitizer.quote(name);
  }

  /** Creates an exception whose location is this taxon and the zero-based {@code siteIndex}. */
  BadInputException createSiteException(int siteIndex, String message) {
    return new BadInputException(message)
        .withLocation("taxon " + quoteName() + ", position " + (siteIndex + 1));
  }

  /**
   * Requires this sequence to have {@code expectedSiteCount} sites.
   *
   * @param countSource the words that introduce the expected count in the message: "NCHAR is"
   * @throws BadInputException if the site count differs
   */
  void requireSiteCount(long expectedSiteCount, String countSource) {
    if (getSiteCount() != expectedSiteCount) {
      throw new BadInputException(
          "taxon %s has %s sites, but %s %s; the sequences must be aligned and complete"
              .formatted(quoteName(), getSiteCount(), countSource, expectedSiteCount));
    }
  }
}
