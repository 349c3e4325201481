package hw5.alignment;

import hw5.io.BadInputException;
import hw5.io.NumberParser;
import hw5.io.TextSanitizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the single DNA or RNA matrix among the DATA and CHARACTERS blocks of a NEXUS file. */
final class NexusReader {
  /** A comment that has word characters on both sides, and may have been meant as a separator. */
  private static final Pattern EMBEDDED_COMMENT_PATTERN =
      Pattern.compile("(?<!\\w)\\w++\\[[^\\[\\]]*+]\\w++");

  private final NexusFormat format;
  private final int siteCount;
  private final String matrixText;

  private NexusReader(NexusFormat format, int siteCount, String matrixText) {
    this.format = format;
    this.siteCount = siteCount;
    this.matrixText = matrixText;
  }

  static CharacterMatrix readMatrix(String text) {
    List<NexusBlock> blocks = NexusScanner.scanBlocks(text);
    try {
      return readMatrix(blocks);
    } catch (BadInputException exception) {
      Matcher comment = EMBEDDED_COMMENT_PATTERN.matcher(text);
      if (!comment.find()) {
        throw exception;
      }
      throw new BadInputException(
          "%s (a comment does not separate words, so %s is one word)"
              .formatted(exception.getMessage(), TextSanitizer.quote(comment.group())));
    }
  }

  private static CharacterMatrix readMatrix(List<NexusBlock> blocks) {
    NexusBlock block =
        selectNucleotideBlock(blocks.stream().filter(NexusBlock::hasMatrix).toList());
    if (!block.findCommandArguments("eliminate").isEmpty()) {
      throw NexusFormat.createUnsupportedException("ELIMINATE");
    }
    NexusReader reader =
        new NexusReader(
            NexusFormat.fromSettings(block.parseSettings("format")),
            parseDimension(block, "NCHAR"),
            block.findCommandArguments("matrix").getFirst());
    List<Sequence> rows = reader.readRows(/* hasDuplicateName= */ false);
    if (rows.size() == 1 && rows.getFirst().getSiteCount() == 2L * reader.siteCount) {
      // Two interleaved taxa with the same name were concatenated into one row.
      rows = reader.readRows(/* hasDuplicateName= */ true);
    }
    if (block.parseSettings("dimensions").containsKey("ntax")
        && parseDimension(block, "NTAX") != rows.size()) {
      throw new BadInputException(
          "the matrix has %s different taxa, but NTAX is %s; look for a missing, duplicated or misspelt name"
              .formatted(rows.size(), parseDimension(block, "NTAX")));
    }
    rows.forEach(row -> row.requireSiteCount(reader.siteCount, "NCHAR is"));
    return CharacterMatrix.fromRows(rows, reader.format.alphabet())
        .excludeSites(NexusExclusions.findExcludedSites(blocks, reader.siteCount));
  }

  private static NexusBlock selectNucleotideBlock(List<NexusBlock> matrixBlocks) {
    // The default datatype is STANDARD, but files with a single DNA matrix often omit it.
    String defaultDatatype = matrixBlocks.size() == 1 ? "dna" : "standard";
    List<String> datatypes =
        matrixBlocks.stream()
            .map(block -> block.parseSettings("format").getOrDefault("datatype", defaultDatatype))
            .toList();
    List<String> nucleotideTypes =
        datatypes.stream().filter(type -> type.matches("dna|rna|nucleotide")).toList();
    if (datatypes.isEmpty()) {
      throw new BadInputException(
          "has no MATRIX in a DATA or CHARACTERS block; specify the file that contains the sequences");
    }
    if (nucleotideTypes.isEmpty()) {
      throw new BadInputException(
          "the datatype is %s; protein, standard and mixed data are not supported, so export only the DNA"
              .formatted(TextSanitizer.quote(datatypes.getFirst())));
    }
    NexusBlock block = matrixBlocks.get(datatypes.indexOf(nucleotideTypes.getFirst()));
    if (nucleotideTypes.size() > 1 || block.findCommandArguments("matrix").size() > 1) {
      throw new BadInputException("has a second MATRIX of DNA; keep only the one to use");
    }
    return block;
  }

  private static int parseDimension(NexusBlock block, String name) {
    String value = block.parseSettings("dimensions").get(name.toLowerCase(Locale.ROOT));
    if (value == null) {
      throw new BadInputException("the matrix has no " + name + "; add it to DIMENSIONS");
    }
    try {
      return (int) NumberParser.parseCount(value, 1, Integer.MAX_VALUE);
    } catch (BadInputException exception) {
      throw exception.withLocation(name);
    }
  }

  /**
   * Reads the rows of the matrix.
   *
   * @param hasDuplicateName whether interleaved lines alternate between two rows, instead of being
   *     assigned by name
   */
  private List<Sequence> readRows(boolean hasDuplicateName) {
    List<Sequence> rows = new ArrayList<>();
    Map<String, Sequence> rowsByKey = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (int index = TextScanner.skipWhitespace(matrixText, 0), entryIndex = 0;
        index < matrixText.length();
        entryIndex++) {
      String nameToken = readToken(index);
      String name = NexusBlock.unquoteToken(nameToken);
      String key = hasDuplicateName ? Integer.toString(entryIndex % 2) : name.replace('_', ' ');
      Sequence row = format.isInterleaved() ? rowsByKey.get(key) : null;
      if (row == null) {
        row = new Sequence(name);
        rowsByKey.put(key, row);
        rows.add(row);
      }
      int start = index + nameToken.length();
      int end =
          format.isInterleaved()
              ? TextScanner.findLineEnd(matrixText, start)
              : findSequenceEnd(start);
      row.appendSymbols(
          format.replaceStateSets(matrixText.substring(start, end)), IgnoredCharacters.WHITESPACE);
      index = TextScanner.skipWhitespace(matrixText, end);
      if (!format.isInterleaved() && row.getSiteCount() != siteCount) {
        // A short row has consumed the next name, so its true length is unknown.
        throw new BadInputException(
            "taxon %s does not have the %s sites that NCHAR declares; the sequences must be aligned, and an interleaved matrix requires FORMAT INTERLEAVE"
                .formatted(row.quoteName(), siteCount));
      }
    }
    return rows;
  }

  private String readToken(int start) {
    if (matrixText.charAt(start) != '\'' && matrixText.charAt(start) != '"') {
      return TextScanner.readWord(matrixText, start);
    }
    Matcher quotedToken =
        NexusBlock.QUOTED_TOKEN_PATTERN.matcher(matrixText).region(start, matrixText.length());
    return quotedToken.lookingAt() ? quotedToken.group() : TextScanner.readWord(matrixText, start);
  }

  /**
   * Returns the end of the word that completes {@code siteCount} sites from {@code start}. A state
   * set counts as one site.
   */
  private int findSequenceEnd(int start) {
    int end = start;
    boolean isInStateSet = false;
    for (int symbolCount = 0; end < matrixText.length(); end++) {
      char character = matrixText.charAt(end);
      if (!TextSanitizer.isSpace(character)) {
        isInStateSet =
            character == '{'
                || character == '('
                || (isInStateSet && character != '}' && character != ')');
        symbolCount += isInStateSet ? 0 : 1;
      } else if (symbolCount >= siteCount) {
        break;
      }
    }
    return end;
  }
}
