package hw5.alignment;

/** The meaning of a sequence symbol: an IUPAC code, missing data, a gap or the match character. */
enum NucleotideCode {
  A('A', 0b0001),
  C('C', 0b0010),
  G('G', 0b0100),
  T('T', 0b1000),
  U('U', 0b1000),
  M('M', 0b0011),
  R('R', 0b0101),
  W('W', 0b1001),
  S('S', 0b0110),
  Y('Y', 0b1010),
  K('K', 0b1100),
  V('V', 0b0111),
  H('H', 0b1011),
  D('D', 0b1101),
  B('B', 0b1110),
  N('N', 0b1111),
  X('X', 0b1111),
  MISSING('?', 0b1111),
  GAP('-', 0b1111),
  /** Repeats the first sequence's code at the same site, and so has no bases of its own. */
  MATCH('.', 0b0000);

  private final char letter;
  private final int baseMask;

  NucleotideCode(char letter, int baseMask) {
    this.letter = letter;
    this.baseMask = baseMask;
  }

  /** Returns the IUPAC code for {@code baseMask}, which must be in [1, 15]. */
  static NucleotideCode findByBaseMask(int baseMask) {
    for (NucleotideCode code : values()) {
      if (code.baseMask == baseMask) {
        return code;
      }
    }
    throw new IllegalArgumentException("baseMask must be in [1, 15], got " + baseMask);
  }

  /** Returns the standard upper-case symbol of this code. */
  char getLetter() {
    return letter;
  }

  /** Returns the set of possible bases as bits: A = 1, C = 2, G = 4 and T = 8. */
  int getBaseMask() {
    return baseMask;
  }
}
