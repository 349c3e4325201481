package hw5.cli;

import static hw5.CommandResult.runHw5;
import static org.assertj.core.api.Assertions.assertThat;

import hw5.CommandResult;
import org.junit.jupiter.api.Test;

class DispatcherTest {
  @Test
  void acceptsSharedOptionsBeforeOrAfterSubcommand() {
    assertThat(
            runHw5("--rate 10 --format csv --digits 3 --sites 50 walk --differences 5 --seed 1")
                .requireSuccess())
        .isEqualTo(
            runHw5("walk --seed 1 --format csv --digits 3 --rate 10 --sites 50 --differences 5")
                .requireSuccess())
        .isNotEqualTo(runHw5("walk --seed 1").requireSuccess());
  }

  @Test
  void rejectsDuplicateAndUnsupportedArguments() {
    runHw5("--rate 10 walk --rate 20").assertRejected("--rate is specified more than once");
    runHw5("--rate 10 --rate 20 0.05").assertRejected("--rate is specified more than once");
    runHw5("--taxa a b --taxa c d --alignment x 0.05")
        .assertRejected("--taxa is specified more than once");
    runHw5("--digits 3 check x").assertRejected("does not support --digits");
    runHw5("--format r walk").assertRejected("text, tsv, csv");
    runHw5("0.05 walk").assertRejected("'0.05'");
    runHw5("walk 0.05").assertRejected("'0.05'");
    runHw5("walk --force").assertRejected("--plot");
    runHw5("sample --force").assertRejected("--log or --plot");
    runHw5("walk --seed 1 --seed 2").assertRejected("--seed is specified more than once");
    runHw5("walk --seed 1 --steps 2 --deviates x")
        .assertRejected("--seed, --steps, --deviates cannot all be used together");
    runHw5("--format csv walk --format tsv").assertRejected("--format is specified more than once");
    runHw5("--format csv plot a.png").assertRejected("does not support --format");
    runHw5("--no-header walk").assertRejected("does not support --no-header");
    runHw5("--rate 5 generate-completion").assertRejected("does not support --rate");
    CommandResult.runWithInput("a AC\nb AA\n", "--format csv --alignment - -")
        .assertRejected("read only once");
  }

  @Test
  void suggestsCorrectionForMistypedArgument() {
    runHw5("wlak --seed 1")
        .assertRejected("'wlak' is not a number or a command", "walk, assign, check");
    runHw5("chek mine.xlsx").assertRejected("did you mean 'hw5 check'?\n");
    runHw5("./5.csv --deviates x").assertRejected("run: hw5 check ./5.csv");
    runHw5("", "my work.XLSX").assertRejected("run: hw5 check 'my work.XLSX'");
    runHw5("pom.xml").assertRejected("run: hw5 check pom.xml");
    runHw5("walk --sed 1").assertRejected("did you mean --seed?");
    runHw5("--rat 1 0.05").assertRejected("did you mean --rate?");
    runHw5("--fromat tsv -").assertRejected("unknown option '--fromat'");
    runHw5("-0,05").assertRejected("reflects it to 0.05");
    runHw5("-v").assertRejected("unknown option '-v'");
    runHw5("walk --seed").assertRejected("Missing", "--seed");
  }

  @Test
  void acceptsSubcommandNameAsOptionValue() {
    runHw5("--alignment walk 0.05").assertRejected("walk: cannot be read");
    runHw5("--taxa=plot check --alignment=walk posterior").assertRejected("walk: cannot be read");
    runHw5("--taxa plot check posterior --alignment walk").assertRejected("walk: cannot be read");
  }

  @Test
  void printsHelpWithExampleWithinTerminalSize() {
    assertHasExampleAndFitsTerminal(runHw5("--help").requireSuccess());
    for (String command : Subcommand.listNames()) {
      assertHasExampleAndFitsTerminal(runHw5(command + " --help").requireSuccess());
    }
  }

  private static void assertHasExampleAndFitsTerminal(String help) {
    assertThat(help).contains("Example");
    assertThat(help.lines()).hasSizeLessThanOrEqualTo(26).allMatch(line -> line.length() <= 80);
  }

  @Test
  void printsHelpForHelpCommand() {
    assertThat(runHw5("help").requireSuccess()).isEqualTo(runHw5("--help").requireSuccess());
    assertThat(runHw5("help check").requireSuccess())
        .isEqualTo(runHw5("check --help").requireSuccess());
    assertThat(runHw5("check help").stderr()).contains("help: cannot be read");
  }

  @Test
  void listsEverySubcommandInHelp() {
    assertThat(runHw5("--help").requireSuccess())
        .containsPattern(
            "(?s)\n  walk .*\n  assign .*\n  check .*\n  posterior .*\n  sample .*\n  plot .*\n  generate-completion ");
  }
}
