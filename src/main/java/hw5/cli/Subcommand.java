package hw5.cli;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The subcommands of hw5, in the order in which the help lists them. */
enum Subcommand {
  WALK("walk"),
  ASSIGN("assign"),
  CHECK("check"),
  POSTERIOR("posterior"),
  SAMPLE("sample"),
  PLOT("plot"),
  GENERATE_COMPLETION("generate-completion");

  private final String commandName;

  Subcommand(String commandName) {
    this.commandName = commandName;
  }

  String getCommandName() {
    return commandName;
  }

  static Optional<Subcommand> findByName(String name) {
    for (Subcommand subcommand : values()) {
      if (subcommand.commandName.equals(name)) {
        return Optional.of(subcommand);
      }
    }
    return Optional.empty();
  }

  static List<String> listNames() {
    return Arrays.stream(values()).map(Subcommand::getCommandName).toList();
  }
}
