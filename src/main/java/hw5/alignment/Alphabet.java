package hw5.alignment;

import org.jspecify.annotations.Nullable;

/** An immutable, case-insensitive mapping from the ASCII symbols of a file to nucleotide codes. */
final class Alphabet {
  private static final int ASCII_SIZE = 128;

  /** The IUPAC codes, X, ? and -, without a match character. */
  static final Alphabet STANDARD = createStandardAlphabet();

  private final @Nullable NucleotideCode[] codesBySymbol;

  private Alphabet(@Nullable NucleotideCode[] codesBySymbol) {
    this.codesBySymbol = codesBySymbol;
  }

  private static Alphabet createStandardAlphabet() {
    Alphabet alphabet = new Alphabet(new NucleotideCode[ASCII_SIZE]);
    for (NucleotideCode code : NucleotideCode.values()) {
      if (code != NucleotideCode.MATCH) {
        alphabet = alphabet.addSymbol(code.getLetter(), code);
      }
    }
    return alphabet;
  }

  /** Returns a copy in which {@code symbol} means {@code code}, or is invalid if that is null. */
  Alphabet addSymbol(char symbol, @Nullable NucleotideCode code) {
    @Nullable NucleotideCode[] codes = codesBySymbol.clone();
    codes[Character.toUpperCase(symbol)] = code;
    codes[Character.toLowerCase(symbol)] = code;
    return new Alphabet(codes);
  }

  /** Returns the code of {@code symbol}, or null if the symbol is invalid. */
  @Nullable NucleotideCode findCode(char symbol) {
    return symbol < ASCII_SIZE ? codesBySymbol[symbol] : null;
  }

  /**
   * Returns the code for the union of the bases in {@code stateSet}, such as R for "{A, G}", or
   * null if the set is empty or contains an invalid symbol or the match character.
   */
  @Nullable NucleotideCode findUnionCode(String stateSet) {
    int baseMask = 0;
    for (char symbol : stateSet.replaceAll("[{}(),\\h\\v]", "").toCharArray()) {
      NucleotideCode code = findCode(symbol);
      if (code == null || code == NucleotideCode.MATCH) {
        return null;
      }
      baseMask |= code.getBaseMask();
    }
    return baseMask == 0 ? null : NucleotideCode.findByBaseMask(baseMask);
  }

  boolean containsAll(CharSequence symbols) {
    return symbols.chars().allMatch(symbol -> findCode((char) symbol) != null);
  }
}
