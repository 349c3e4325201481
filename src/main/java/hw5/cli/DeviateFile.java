package hw5.cli;

import hw5.cli.options.FileRegistry;
import hw5.cli.options.StandardStreams;
import hw5.grading.HandoutValidator;
import hw5.mcmc.Deviates;
import hw5.worksheet.AnswerTable;
import hw5.worksheet.SamplerConfig;
import hw5.worksheet.WorksheetSettings;
import hw5.worksheet.parse.DeviateFileReader;
import hw5.worksheet.parse.ParsedTable;
import hw5.worksheet.parse.WorksheetFile;
import hw5.worksheet.parse.WorksheetFileReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The content of the {@code --deviates} file of {@code walk} and {@code assign}. */
record DeviateFile(
    AnswerTable table, List<Deviates> deviates, Optional<WorksheetSettings> settings) {
  /**
   * Reads the file at {@code path}.
   *
   * @throws BadInputException if it has no valid deviates, or its settings are invalid
   */
  static DeviateFile read(Path path, FileRegistry files, SamplerConfigResolver resolver) {
    return files.parseFile(
        path,
        WorksheetFileReader.MAX_MEGABYTES,
        input -> {
          WorksheetFile file = DeviateFileReader.read(input);
          ParsedTable table = DeviateFileReader.parseTable(file);
          return new DeviateFile(
              table.answers(),
              table.applyToAnswers(AnswerTable::requireDeviates),
              resolver.readSettings(file));
        });
  }

  /** Prints a warning if most filled rows do not follow from {@code config}. */
  void reportContradiction(SamplerConfig config, StandardStreams streams) {
    Optional<String> contradiction =
        new HandoutValidator(config).findContradiction(table, deviates);
    if (contradiction.isPresent()) {
      streams.printMessage(
          "most filled rows of --deviates contradict the model that was used (%s): %s"
              .formatted(WorksheetSettings.from(config).formatSettings(), contradiction.get()));
    }
  }
}
