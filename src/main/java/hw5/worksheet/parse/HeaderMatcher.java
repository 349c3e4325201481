package hw5.worksheet.parse;

import static hw5.worksheet.WorksheetColumn.ACCEPT;
import static hw5.worksheet.WorksheetColumn.ITERATION;
import static hw5.worksheet.WorksheetColumn.LOG_R;
import static hw5.worksheet.WorksheetColumn.LOG_U2;
import static hw5.worksheet.WorksheetColumn.U1;
import static hw5.worksheet.WorksheetColumn.U2;
import static hw5.worksheet.WorksheetColumn.V;
import static hw5.worksheet.WorksheetColumn.V_PROPOSED;

import hw5.worksheet.WorksheetColumn;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Determines which worksheet column a header names. */
final class HeaderMatcher {
  private static final String HAS_LOG = "^(?=.*\\b(log|ln))";

  /**
   * The header synonyms. The first rule that matches a header applies. To add a synonym, add it in
   * lower case to the synonyms of the rule that ofColumn makes for its column.
   */
  static final List<HeaderRule> RULES =
      List.of(
          // u2 < R?
          HeaderRule.ofColumn(ACCEPT).withPattern("[<>]"),
          // -log(R)
          HeaderRule.ofScratchColumn().withPattern("^[-\u2212] ?(log|ln)\\W*r\\b"),
          // log likelihood ratio
          HeaderRule.ofFallback(LOG_R)
              .withPattern(
                  HAS_LOG + "(?=.*(likel|prior|numerator|denominator|log ?10)).*\\b(r|ratio)\\b"),
          // log acceptance ratio
          HeaderRule.ofColumn(LOG_R)
              .withSynonyms("log r", "ln r")
              .withQualifiers("acceptance", "ratio")
              .withPattern(HAS_LOG + ".*\\b(r|ratio|diff|difference)\\b"),
          // u1 * 0.05
          HeaderRule.ofScratchColumn()
              .withPattern("^(?=.*\\bu ?[12]\\b).*([*×+]|\\d\\.\\d|window|width)"),
          // natural log of u2
          HeaderRule.ofColumn(LOG_U2)
              .withSynonyms("log u2", "ln u2", "log u 2")
              .withPattern(HAS_LOG + ".*\\bu ?2\\b"),
          // deviate u2
          HeaderRule.ofColumn(U2).withSynonyms("u2", "u 2"),
          // log kernel v'
          HeaderRule.ofScratchColumn()
              .withPattern("\\b(log|ln|ratio|rate|prob|mean|size)|kernel|posterior|likel|prior"),
          // proposal deviate (u1)
          HeaderRule.ofColumn(U1).withSynonyms("u1", "u 1"),
          // Accept or reject?
          HeaderRule.ofColumn(ACCEPT)
              .withSynonyms(
                  "accept", "reject", "decision", "result", "outcome", "move", "keep", "stay")
              .withQualifiers("accepted", "rejected", "or", "y", "n", "yes", "no", "v", "prime")
              .withPattern("accept|reject|deci[sd]|result|outcome|\\bmoved\\b")
              .withPattern("^\\W*y(es)?\\W+no?\\W*$"),
          // proposed value (v')
          HeaderRule.ofColumn(V_PROPOSED)
              .withSynonyms("v prime", "prop", "proposal", "proposed", "candidate")
              .withQualifiers("new", "value", "edge", "length")
              .withPattern("propos|prime|candidate")
              // R's read.csv renames v' to this.
              .withPattern("^v\\.$"),
          // new v
          HeaderRule.ofFallback(V_PROPOSED).withSynonyms("new", "reflected").withPattern("reflect"),
          // starting value
          HeaderRule.ofColumn(V)
              .withSynonyms("v", "current", "start", "starting", "old", "length")
              .withQualifiers("value", "edge"),
          // step no.
          HeaderRule.ofColumn(ITERATION)
              .withSynonyms("iter", "iteration", "step", "row", "generation")
              .withQualifiers("number", "no", "i")
              .withPattern("^(#|no\\.|i)$"));

  /** Longer text is a comment. */
  private static final int MAX_HEADER_LENGTH = 60;

  /** v′, v* and vâ€™, which is a prime in the wrong encoding. */
  private static final Pattern PRIMED_V =
      Pattern.compile("v\\h*[^a-z0-9:;,/<>|_()\\[\\].\\s\\h-]{1,3}");

  /** The boundary between the two words of log_R, logR, vnew or currentV. */
  private static final Pattern WORD_BOUNDARY =
      Pattern.compile(
          "[_\\s]+|(?<=\\blog|\\bln)(?=r\\b|u)|(?<=\\bv)(?=new|pr|cur)|(?<=new|ed|ent)(?=v)");

  /** A phrase that names an input of the column, as in v' (from u1). */
  private static final Pattern INPUT_PHRASE = Pattern.compile("\\b(from|using) u ?[12]\\b");

  /** A word that marks a column as a copy of the answer key, not the student's own work. */
  private static final Pattern REFERENCE_WORD =
      Pattern.compile("\\b(correct|expected|key|solution)\\b");

  /** Reject?, Stay?, Keep v? and log(u2) > log(R)?, but not Accept or reject? */
  private static final Pattern REJECT_QUESTION =
      Pattern.compile(
          "^keep v\\W*$|^(?!.*(accept|move|keep))(.*reject|.*stay|.*u ?2.*>|.*<.*u ?2)");

  /** A header that explains the values, as in Decision (reject: no), asks no question. */
  private static final Pattern LEGEND = Pattern.compile("(?i)accept|\\([^()]*reject[^()]*\\)");

  /** The submissions of a class mostly have the same headers, and matching one is slow. */
  private static final Map<String, ColumnHeader> CACHE = new ConcurrentHashMap<>();

  private static final int MAX_CACHE_SIZE = 1000;

  private HeaderMatcher() {}

  static ColumnHeader match(int columnIndex, String text) {
    if (CACHE.size() > MAX_CACHE_SIZE) {
      CACHE.clear();
    }
    return CACHE
        .computeIfAbsent(text, _ -> applyRules(columnIndex, text))
        .withColumnIndex(columnIndex);
  }

  private static ColumnHeader applyRules(int columnIndex, String text) {
    String words = normalizeHeader(text);
    for (HeaderRule rule : RULES) {
      if (rule.isMatch(words)) {
        Optional<WorksheetColumn> column = rule.column();
        return new ColumnHeader(
            columnIndex,
            text,
            column,
            REFERENCE_WORD.matcher(words).find()
                ? ColumnHeader.MatchType.FALLBACK
                : rule.classifyMatch(words),
            column.equals(Optional.of(ACCEPT))
                && REJECT_QUESTION.matcher(words).find()
                && !LEGEND.matcher(text).find());
      }
    }
    return new ColumnHeader(
        columnIndex, text, Optional.empty(), ColumnHeader.MatchType.PARTIAL, false);
  }

  /**
   * Converts a header to lower-case words, without LaTeX markup or a formula after an equals sign.
   */
  private static String normalizeHeader(String text) {
    String name =
        text.split("=", 2)[0]
            .toLowerCase(Locale.ROOT)
            .replace('ν', 'v')
            .replace("$", "")
            .replace("^\\prime", "'");
    if (name.length() > MAX_HEADER_LENGTH) {
      return "";
    }
    String normalizedName =
        Normalizer.normalize(PRIMED_V.matcher(name).replaceAll("v prime "), Normalizer.Form.NFKC);
    return INPUT_PHRASE
        .matcher(WORD_BOUNDARY.matcher(normalizedName).replaceAll(" "))
        .replaceFirst("");
  }
}
