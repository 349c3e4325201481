package hw5.alignment;

import java.util.function.BiFunction;

/** Writers for two sequences named "one" and "second_seq", based on each format's documentation. */
enum AlignmentLayout {
  NAMED_LINES((first, second) -> "one " + first + "\nsecond_seq\t" + second + "\n   * *\n"),
  FASTA((first, second) ->
      "; note\n>one first\n" + wrapLines(first) + "\n>second_seq\n; note\n" + wrapLines(second)),
  PHYLIP_RELAXED((first, second) ->
      formatPhylipHeader(first)
          + "one "
          + first
          + "\nsecond_seq "
          + substituteMatchCharacters(first, second)
          + "\n"),
  PHYLIP_STRICT((first, second) ->
      formatPhylipHeader(first)
          + "one       "
          + wrapLines(first)
          + "second_seq"
          + wrapLines(second)),
  PHYLIP_OWN_LINE((first, second) ->
      formatPhylipHeader(first)
          + "one\n"
          + wrapLines(first)
          + "second_seq\n"
          + wrapLines(second)
          + "\n// end of file\n"),
  PHYLIP_INTERLEAVED((first, second) ->
      formatPhylipHeader(first) + formatBlocks(first, second, "one  ", "second_seq ", false)),
  PHYLIP_STRICT_INTERLEAVED((first, second) ->
      formatPhylipHeader(first)
          + formatBlocks(
              first, substituteMatchCharacters(first, second), "one       ", "second_seq", false)),
  PHYLIP_OWN_LINE_INTERLEAVED((first, second) ->
      formatPhylipHeader(first) + formatBlocks(first, second, "one\n", "second_seq\n", false)),
  PHYLIP_NUMBERED((first, second) ->
      formatPhylipHeader(first)
          + ("one\n" + wrapLines(first) + "second_seq\n" + wrapLines(second))
              .replaceAll("(?m)^[^_\\n]{7}$", "$0  70")),
  PAML_INTERLEAVED((first, second) ->
      "2 "
          + first.length()
          + " I\none\nsecond_seq\n1\n"
          + formatBlocks(first, substituteMatchCharacters(first, second), "", "", false)
              .replace("\n\n", "\n8\n")),
  CLUSTAL((first, second) ->
      "CLUSTAL O(1.2.4)\n\n"
          + formatBlocks(first, second, "one  ", "second_seq ", true)
              .replace("\n\n", " 7\n  * :.\n\n")),
  NEXUS((first, second) ->
      formatNexus(
          first,
          "",
          "one "
              + wrapLines(first).replace("R", "{AG}")
              + "'second seq' [a [nested] note]\n"
              + wrapLines(second).replace("Y", "(C T)"))),
  NEXUS_INTERLEAVED((first, second) ->
      formatNexus(
          first,
          "Interleave matchchar = . gap=~",
          formatBlocks(
              first.replace('-', '~'),
              substituteMatchCharacters(first, second),
              "one ",
              "second_seq ",
              true)));

  private static final int SITES_PER_LINE = 7;

  @SuppressWarnings("ImmutableEnumChecker") // The functions are stateless.
  private final BiFunction<String, String, String> formatter;

  AlignmentLayout(BiFunction<String, String, String> formatter) {
    this.formatter = formatter;
  }

  String formatAlignment(String first, String second) {
    return formatter.apply(first, second);
  }

  private static String formatPhylipHeader(String first) {
    return " 2 " + first.length() + "\n";
  }

  private static String wrapLines(String sequence) {
    return sequence.replaceAll("(.{1," + SITES_PER_LINE + "})", "$1\n");
  }

  private static String substituteMatchCharacters(String first, String second) {
    StringBuilder substituted = new StringBuilder();
    for (int i = 0; i < first.length(); i++) {
      substituted.append(first.charAt(i) == second.charAt(i) ? '.' : second.charAt(i));
    }
    return substituted.toString();
  }

  private static String formatBlocks(
      String first, String second, String firstName, String secondName, boolean repeatNames) {
    StringBuilder text = new StringBuilder();
    for (int start = 0; start < first.length(); start += SITES_PER_LINE) {
      int end = Math.min(start + SITES_PER_LINE, first.length());
      boolean hasNames = start == 0 || repeatNames;
      text.append(hasNames ? firstName : "").append(first, start, end).append('\n');
      text.append(hasNames ? secondName : "").append(second, start, end).append("\n\n");
    }
    return text.toString();
  }

  private static String formatNexus(String first, String format, String matrix) {
    return "#nexus\nbegin notes; text 'a ; matrix [';\nend;\nBEGIN DATA;\ndimensions ntax=2 nchar = "
        + first.length()
        + ";\nformat datatype=DNA "
        + format
        + ";\nmatrix\n"
        + matrix
        + ";\nEND;\n";
  }
}
