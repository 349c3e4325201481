package hw5.alignment;

import hw5.alignment.NexusBlock.Command;
import hw5.io.BadInputException;
import hw5.io.TextSanitizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Splits a NEXUS file (Maddison et al. 1997) into blocks and commands, and removes comments. As
 * that specification requires, a comment does not separate words: {@code wr[x]en} is {@code wren}.
 */
final class NexusScanner {
  private static final Pattern KEYWORD_PATTERN = Pattern.compile("\\w+");

  private final List<NexusBlock> blocks = new ArrayList<>();
  private final List<Command> commands = new ArrayList<>();

  /** The name of the block that is being read, or null between blocks. */
  private @Nullable String blockName;

  private NexusScanner() {}

  static List<NexusBlock> scanBlocks(String text) {
    NexusScanner scanner = new NexusScanner();
    StringBuilder command = new StringBuilder();
    int copyStart = 0;
    char previous = ' '; // The last character outside a comment.
    for (int index = 0; index < text.length(); index++) {
      char character = text.charAt(index);
      if (character == '[') {
        command.append(text, copyStart, index);
        index = findClosingDelimiter(text, index, ']');
        copyStart = index + 1;
        continue;
      }
      if (character == ';') {
        scanner.addCommand(command.append(text, copyStart, index));
        command.setLength(0);
        copyStart = index + 1;
      } else if ((character == '\'' || character == '"')
          && canPrecedeQuotedToken(previous, character)) {
        index = findClosingDelimiter(text, index, character);
      }
      previous = character;
    }
    if (scanner.addCommand(command.append(text, copyStart, text.length()))) {
      throw new BadInputException(
          "the file ends in the middle of a command; it is truncated, or a semicolon is missing");
    }
    scanner.closeBlock();
    return scanner.blocks;
  }

  /**
   * Processes {@code text}, which is one command without its semicolon.
   *
   * @return whether the command was added to a block; false for BEGIN, END and text between blocks
   */
  private boolean addCommand(StringBuilder text) {
    for (Matcher word = KEYWORD_PATTERN.matcher(text); word.find(); ) {
      String keyword = word.group().toLowerCase(Locale.ROOT);
      if (keyword.equals("end") || keyword.equals("endblock")) {
        closeBlock();
      } else if (blockName != null) {
        commands.add(new Command(keyword, text.substring(word.end())));
        return true;
      } else if (keyword.equals("begin") && word.find()) {
        blockName = word.group().toLowerCase(Locale.ROOT);
      }
    }
    return false;
  }

  private void closeBlock() {
    if (blockName != null) {
      blocks.add(new NexusBlock(blockName, List.copyOf(commands)));
      commands.clear();
      blockName = null;
    }
  }

  /**
   * Returns whether {@code quote} opens a token after {@code previous}. It does after whitespace or
   * punctuation, but not within a name such as 5'UTR.
   */
  private static boolean canPrecedeQuotedToken(char previous, char quote) {
    return TextSanitizer.isSpace(previous) || previous == quote || ";=*(),:".indexOf(previous) >= 0;
  }

  /**
   * Returns the index at which the comment or quoted token at {@code start} ends. Comments nest.
   */
  private static int findClosingDelimiter(String text, int start, char closingDelimiter) {
    int depth = 1;
    for (int index = start + 1; index < text.length(); index++) {
      if (text.charAt(index) == closingDelimiter && --depth == 0) {
        return index;
      }
      depth += text.charAt(index) == text.charAt(start) ? 1 : 0;
    }
    throw new BadInputException(
        "line %s: a %s is not closed; add the closing %s"
            .formatted(
                text.substring(0, start + 1).lines().count(),
                closingDelimiter == ']' ? "comment" : "quoted token",
                closingDelimiter));
  }
}
