package hw5.alignment;

import hw5.io.BadInputException;
import hw5.io.TextSanitizer;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The settings of a NEXUS FORMAT command that determine how the matrix is read. */
record NexusFormat(Alphabet alphabet, boolean isInterleaved) {
  /** One EQUATE definition, such as {@code X=N} or {@code Z={AG}}. */
  private static final Pattern EQUATE_PATTERN =
      Pattern.compile("(\\S)\\s*=\\s*([{(][^})]*[})]|\\S)");

  /** An uncertain state, {AG}, or a polymorphic one, (AG). Both are read as an ambiguity code. */
  private static final Pattern STATE_SET_PATTERN = Pattern.compile("\\{[^{}()]*+}|\\([^{}()]*+\\)");

  static NexusFormat fromSettings(Map<String, String> settings) {
    for (String option : List.of("transpose", "nolabels", "tokens")) {
      if (isEnabled(settings.getOrDefault(option, "no"))) {
        throw createUnsupportedException(option.toUpperCase(Locale.ROOT));
      }
    }
    if (!isEnabled(settings.getOrDefault("labels", "yes"))) {
      throw createUnsupportedException("LABELS=NO");
    }
    // The default meaning of "." is set first, so that any declaration overrides it.
    String matchCharacter = settings.get("matchchar");
    Alphabet alphabet =
        Alphabet.STANDARD.addSymbol('.', matchCharacter == null ? NucleotideCode.MATCH : null);
    alphabet =
        applyEquates(alphabet, settings.getOrDefault("equate", ""))
            .addSymbol(parseSymbol(settings.getOrDefault("missing", "?")), NucleotideCode.MISSING)
            .addSymbol(parseSymbol(settings.getOrDefault("gap", "-")), NucleotideCode.GAP);
    return new NexusFormat(
        matchCharacter == null
            ? alphabet
            : alphabet.addSymbol(parseSymbol(matchCharacter), NucleotideCode.MATCH),
        isEnabled(settings.getOrDefault("interleave", settings.getOrDefault("interleaved", "no"))));
  }

  /** Replaces each state set in {@code text} with the symbol of its ambiguity code. */
  String replaceStateSets(String text) {
    return text.indexOf('{') >= 0 || text.indexOf('(') >= 0
        ? STATE_SET_PATTERN.matcher(text).replaceAll(stateSet -> encodeStateSet(stateSet.group()))
        : text;
  }

  /**
   * Returns the symbol for {@code stateSet}. An invalid set yields its opening bracket, which is
   * reported as an invalid symbol only if its row is selected.
   */
  private String encodeStateSet(String stateSet) {
    NucleotideCode code = alphabet.findUnionCode(stateSet);
    return String.valueOf(
        code == null || isRedefined(code) ? stateSet.charAt(0) : code.getLetter());
  }

  /** Returns whether FORMAT assigns other bases to the standard letter of {@code code}. */
  private boolean isRedefined(NucleotideCode code) {
    NucleotideCode declaredCode = alphabet.findCode(code.getLetter());
    return declaredCode == null || declaredCode.getBaseMask() != code.getBaseMask();
  }

  private static Alphabet applyEquates(Alphabet baseAlphabet, String equates) {
    Alphabet alphabet = baseAlphabet;
    Set<Character> definedSymbols = new HashSet<>();
    for (MatchResult equate : EQUATE_PATTERN.matcher(equates).results().toList()) {
      char symbol = parseSymbol(equate.group(1));
      NucleotideCode code = alphabet.findUnionCode(equate.group(2));
      if (!definedSymbols.add(symbol) && alphabet.findCode(symbol) != code) {
        throw new BadInputException(
            "EQUATE gives '%s' two meanings, because symbols are case-insensitive; rename one"
                .formatted(symbol));
      }
      alphabet = alphabet.addSymbol(symbol, code);
    }
    if (!EQUATE_PATTERN.matcher(equates).replaceAll("").isBlank()) {
      throw createUnsupportedException("EQUATE=" + TextSanitizer.quote(equates));
    }
    return alphabet;
  }

  private static char parseSymbol(String token) {
    if (!token.matches("[!-~&&[^\\[\\]{}();=]]")) {
      throw new BadInputException(
          "FORMAT declares the invalid symbol %s; use one ASCII character, such as ? or -"
              .formatted(TextSanitizer.quote(token)));
    }
    return token.charAt(0);
  }

  private static boolean isEnabled(String value) {
    return !value.equals("no") && !value.equals("false");
  }

  static BadInputException createUnsupportedException(String feature) {
    return new BadInputException(
        "the NEXUS feature " + feature + " is not supported; save the alignment as FASTA");
  }
}
