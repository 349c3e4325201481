package hw5.alignment;

import hw5.io.BadInputException;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The supported formats, each with a regex for the start of a file. Detection selects the first
 * constant that matches.
 */
enum AlignmentFormat {
  NEXUS("(?is)(?:\\[.*?][\\h\\v]*+)?#NEXUS"),
  PHYLIP("\\d{1,18}\\h+\\d{1,18}(?![^\\h\\v])"),
  FASTA("(?:;[^\\n]*+[\\h\\v]++)*+>"),
  /** Also matches other aligners' headers: a line with a keyword or version, then a blank line. */
  CLUSTAL(
      "CLUSTAL[OWX]?[ \u00a0\\n]|MUSCLE\\h\\(|(?![#;])\\S++\\h.{0,200}?"
          + "(?i:align|clustal|format|version|v\\.?\\d|\\d\\.\\d).*+\\n\\h*\\n"),
  /** Lines of {@code name sequence}: the fallback, which matches any text. */
  NAMED_LINES("");

  /** A regex for the start of each unsupported format, by the name that the error reports. */
  private static final Map<String, String> UNSUPPORTED_FORMAT_PREFIXES =
      Map.ofEntries(
          Map.entry("Stockholm", "# STOCKHOLM"),
          Map.entry("MEGA", "#MEGA|#mega"),
          Map.entry("MAF", "##maf"),
          Map.entry("GenBank or EMBL", "(LOCUS|ID)   "),
          Map.entry("MSF", "!!NA_|PileUp"),
          Map.entry("PIR", ">(P1|DL);"),
          Map.entry("FASTQ or SAM", "@"),
          Map.entry("XML or HTML", "<"),
          Map.entry("a Newick tree", "\\("),
          Map.entry("Markdown, with a code fence", "```"),
          Map.entry("rich text (RTF)", "\\{\\\\rtf"));

  private final String prefixRegex;

  AlignmentFormat(String prefixRegex) {
    this.prefixRegex = prefixRegex;
  }

  /**
   * Returns the format of {@code text}.
   *
   * @throws BadInputException if the text starts like an unsupported format
   */
  static AlignmentFormat detect(String text) {
    for (Map.Entry<String, String> unsupportedFormat : UNSUPPORTED_FORMAT_PREFIXES.entrySet()) {
      if (hasPrefix(text, unsupportedFormat.getValue())) {
        throw new BadInputException(
            "has an unsupported format: %s; save the alignment as plain FASTA"
                .formatted(unsupportedFormat.getKey()));
      }
    }
    return Stream.of(values())
        .filter(format -> format.matchesPrefix(text))
        .findFirst()
        .orElseThrow();
  }

  /** Returns whether a name consists of a one-word identifier and an optional description. */
  boolean allowsDescriptions() {
    return this == FASTA || this == CLUSTAL;
  }

  boolean matchesPrefix(String text) {
    return hasPrefix(text, prefixRegex);
  }

  CharacterMatrix readMatrix(String text) {
    return switch (this) {
      case NEXUS -> NexusReader.readMatrix(text);
      case PHYLIP -> PhylipReader.readMatrix(text);
      case FASTA -> FastaReader.readMatrix(text);
      case CLUSTAL -> ClustalReader.readMatrix(text);
      case NAMED_LINES -> NamedLinesReader.readMatrix(text);
    };
  }

  private static boolean hasPrefix(String text, String regex) {
    return Pattern.compile("[\\h\\v\uFEFF]*+(?:" + regex + ")").matcher(text).lookingAt();
  }
}
