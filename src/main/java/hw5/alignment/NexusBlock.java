package hw5.alignment;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The commands between BEGIN and END.
 *
 * @param name the name of the block, in lower case
 */
record NexusBlock(String name, List<Command> commands) {
  /** A command without its semicolon: the keyword in lower case, and the text that follows it. */
  record Command(String keyword, String arguments) {}

  /** A token in single or double quotes, within which a doubled quote is a literal quote. */
  static final Pattern QUOTED_TOKEN_PATTERN = Pattern.compile("(?:'[^']*+')++|(?:\"[^\"]*+\")++");

  private static final String TOKEN_REGEX = QUOTED_TOKEN_PATTERN + "|[^\\h\\v=]++";
  private static final Pattern SETTING_PATTERN =
      Pattern.compile("(" + TOKEN_REGEX + ")(?:[\\h\\v]*=[\\h\\v]*(" + TOKEN_REGEX + "))?");

  static String unquoteToken(String token) {
    String quote = token.substring(0, 1);
    return token.length() > 1 && "'\"".contains(quote) && token.endsWith(quote)
        ? token.substring(1, token.length() - 1).replace(quote + quote, quote)
        : token;
  }

  boolean hasMatrix() {
    return name.matches("data|characters") && !findCommandArguments("matrix").isEmpty();
  }

  /** Returns the arguments of each command that has this lower-case {@code keyword}. */
  List<String> findCommandArguments(String keyword) {
    return commands.stream()
        .filter(command -> command.keyword().equals(keyword))
        .map(Command::arguments)
        .toList();
  }

  /**
   * Parses the {@code name=value} pairs of the {@code keyword} commands, in lower case. A name
   * without a value, such as INTERLEAVE, is equivalent to {@code name=yes}.
   */
  Map<String, String> parseSettings(String keyword) {
    Map<String, String> settings = new HashMap<>();
    String text = String.join(" ", findCommandArguments(keyword)).toLowerCase(Locale.ROOT);
    for (Matcher setting = SETTING_PATTERN.matcher(text); setting.find(); ) {
      settings.put(
          setting.group(1), setting.group(2) == null ? "yes" : unquoteToken(setting.group(2)));
    }
    return settings;
  }
}
