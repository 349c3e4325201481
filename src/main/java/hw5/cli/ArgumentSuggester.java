package hw5.cli;

import hw5.io.BadInputException;
import hw5.io.TextSanitizer;
import java.io.File;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.UnmatchedArgumentException;

/** Suggests what was meant by an argument of {@code hw5} that is not an edge length. */
final class ArgumentSuggester {
  private static final Pattern WORKSHEET_FILE_NAME =
      Pattern.compile("(?is).+\\.(xlsx|ods|csv|tsv)");

  private ArgumentSuggester() {}

  /**
   * Rejects {@code argument} if it names a file or is a word. Anything else is a mistyped number.
   *
   * @throws BadInputException with the command that was probably meant
   */
  static void rejectFileOrCommandName(String argument) {
    String prefix = TextSanitizer.quote(argument) + " is not a number or a command; ";
    if (WORKSHEET_FILE_NAME.matcher(argument).matches()
        || (!argument.isEmpty() && new File(argument).exists())) {
      throw new BadInputException(
          prefix + "to grade it, run: hw5 check " + TextSanitizer.quoteForShell(argument));
    }
    if (!argument.isEmpty() && Character.isLetter(argument.charAt(0))) {
      throw new BadInputException(
          prefix
              + findSimilarCommand(argument)
                  .map(name -> "did you mean 'hw5 " + name + "'?")
                  .orElse(
                      "specify an edge length such as 0.05, or one of "
                          + String.join(", ", Subcommand.listNames())));
    }
  }

  /** picocli ranks only the names, so the subcommands need no options. */
  private static Optional<String> findSimilarCommand(String word) {
    CommandLine commandLine = new CommandLine(CommandSpec.create());
    Subcommand.listNames().forEach(name -> commandLine.addSubcommand(name, CommandSpec.create()));
    return new UnmatchedArgumentException(commandLine, List.of(word))
        .getSuggestions().stream().findFirst();
  }
}
