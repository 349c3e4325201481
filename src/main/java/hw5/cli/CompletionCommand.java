package hw5.cli;

import hw5.io.TextOutput;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** {@code hw5 generate-completion}: prints picocli's completion script for bash and zsh. */
@Command(
    description = "Print a tab-completion script for bash and zsh.",
    footer = "Example: eval \"$(hw5 generate-completion)\"")
record CompletionCommand(CommandLine root, TextOutput out) implements Runnable {
  @Override
  public void run() {
    String script = AutoComplete.bash("hw5", root).replace("\r\n", "\n");
    // Under eval, zsh defines this alias but does not expand it, so every completion would fail.
    out.printText(script.replace("  alias compopt=complete\n", ""));
  }
}
