package hw5.alignment;

import hw5.alignment.NexusBlock.Command;
import hw5.io.BadInputException;
import hw5.io.TextSanitizer;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Evaluates a NEXUS file's default exclusion set, which is its last {@code EXSET *} command. */
final class NexusExclusions {
  private static final Pattern DEFINITION_PATTERN =
      Pattern.compile("(?<name>[^(=]*?) ?(?<options>\\([^)]*\\)|)=(?<members>.*)");
  private static final Pattern RANGE_PATTERN =
      Pattern.compile("(\\d{1,9})(?:-(\\d{1,9})(?:\\\\([1-9]\\d{0,8}))?)?");

  private NexusExclusions() {}

  /**
   * Returns the zero-based indices of the excluded sites.
   *
   * @throws BadInputException if the set is invalid or unsupported, or excludes every site
   */
  static BitSet findExcludedSites(List<NexusBlock> blocks, int siteCount) {
    List<String> ranges = findExcludedRanges(blocks);
    if (!ranges.isEmpty() && blocks.stream().filter(NexusBlock::hasMatrix).count() > 1) {
      throw createExsetException(String.join(" ", ranges), "could belong to more than one matrix");
    }
    BitSet excludedSites = new BitSet();
    ranges.forEach(range -> excludeRange(range, siteCount, excludedSites));
    if (excludedSites.cardinality() == siteCount) {
      throw createExsetException(String.join(" ", ranges), "excludes every site");
    }
    return excludedSites;
  }

  private static List<String> findExcludedRanges(List<NexusBlock> blocks) {
    List<Command> commands =
        blocks.stream()
            .filter(block -> block.name().matches("assumptions|sets|data|characters"))
            .flatMap(block -> block.commands().stream())
            .filter(command -> command.keyword().matches("charset|exset"))
            .toList();
    Map<String, List<String>> rangesByCharset = new HashMap<>(Map.of("all", List.of("1-.")));
    List<String> excludedRanges = List.of();
    for (Command command : commands) {
      String definition = normalizeDefinition(command.arguments());
      if (command.keyword().equals("charset")) {
        String name = definition.split("[ (=]", -1)[0];
        rangesByCharset.put(name, expandMembers(definition, rangesByCharset));
      } else if (definition.startsWith("*")) {
        excludedRanges = expandMembers(definition, rangesByCharset);
      }
    }
    return excludedRanges;
  }

  /**
   * Converts {@code text} to lower case, with one word for each name or range and single spaces
   * between the words.
   */
  private static String normalizeDefinition(String text) {
    return Pattern.compile("'([^']*)'")
        .matcher(text.toLowerCase(Locale.ROOT))
        .replaceAll(name -> Matcher.quoteReplacement(name.group(1).replaceAll("[\\s()=]", "_")))
        .replaceAll("[\\h\\v]+", " ")
        .replaceAll(" ?([-\\\\=]) ?", "$1")
        .strip();
  }

  /**
   * Returns the members of a set, with each CHARSET name replaced by its ranges. A definition in an
   * unsupported form is returned whole, so that it fails as an invalid range only if it is used.
   */
  private static List<String> expandMembers(
      String definition, Map<String, List<String>> rangesByCharset) {
    Matcher parts = DEFINITION_PATTERN.matcher(definition);
    if (!parts.matches() || parts.group("options").contains("vector")) {
      return List.of(definition);
    }
    return Stream.of(parts.group("members").split(" ", -1))
        .filter(member -> !member.isEmpty())
        .flatMap(member ->
            member.matches("\\d+")
                ? Stream.of(member)
                : rangesByCharset.getOrDefault(member, List.of(member)).stream())
        .distinct()
        .toList();
  }

  /**
   * Adds the sites of {@code rangeText} to {@code excludedSites}. Examples are {@code 7}, {@code
   * 2-5} and {@code 3-.\3}, which is every third site from 3 to the last.
   */
  private static void excludeRange(String rangeText, int siteCount, BitSet excludedSites) {
    Matcher range =
        RANGE_PATTERN.matcher(rangeText.replaceAll("\\B\\.\\B", Integer.toString(siteCount)));
    if (!range.matches()) {
      throw createExsetException(
          rangeText, "is neither a range of sites nor an earlier CHARSET of ranges");
    }
    int firstSite = Integer.parseInt(range.group(1));
    int lastSite = range.group(2) == null ? firstSite : Integer.parseInt(range.group(2));
    int stride = range.group(3) == null ? 1 : Integer.parseInt(range.group(3));
    if (firstSite < 1 || lastSite < firstSite || lastSite > siteCount) {
      throw createExsetException(
          rangeText, "is not an ascending range within sites 1 to " + siteCount);
    }
    for (int site = firstSite; site <= lastSite; site += stride) {
      excludedSites.set(site - 1);
    }
  }

  private static BadInputException createExsetException(String setText, String problem) {
    return new BadInputException(
        "EXSET *: %s %s; correct the set, or remove the * to use every site"
            .formatted(TextSanitizer.quote(setText), problem));
  }
}
