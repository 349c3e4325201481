package hw5.cli;

import hw5.grading.Grader;
import hw5.grading.GradingSetup;
import hw5.grading.HandoutValidator;
import hw5.io.BadInputException;
import hw5.io.InputFile;
import hw5.worksheet.Handout;
import hw5.worksheet.Requirements;
import hw5.worksheet.SamplerConfig;
import hw5.worksheet.WorksheetSettings;
import hw5.worksheet.parse.DeviateFileReader;
import hw5.worksheet.parse.WorksheetFile;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Combines the options of {@code check} with a handout, if there is one.
 *
 * @param specifiedRowCount the value of {@code --steps}
 */
record GradingSetupFactory(SamplerConfigResolver resolver, OptionalInt specifiedRowCount) {
  GradingSetup createWithoutHandout() {
    Requirements requirements = new Requirements(Optional.empty(), specifiedRowCount);
    return new GradingSetup(
        new Grader(resolver.resolveFromOptions(), requirements), Optional.empty());
  }

  /**
   * Parses a handout or an answer key.
   *
   * @throws BadInputException if it is unreadable, or contradicts its settings or the options
   */
  GradingSetup createFromHandout(InputFile input) {
    WorksheetFile file = DeviateFileReader.read(input);
    Optional<WorksheetSettings> settings = resolver.readSettings(file);
    SamplerConfig config = resolver.resolveForHandout(settings);
    Handout handout =
        DeviateFileReader.parseTable(file)
            .applyToAnswers(table -> {
              Handout unvalidated = Handout.from(table);
              new HandoutValidator(config).requireConsistentCells(table, unvalidated.deviates());
              return unvalidated;
            });
    Requirements requirements = new Requirements(Optional.of(handout), specifiedRowCount);
    requireScoredRows(requirements);
    return new GradingSetup(new Grader(config, requirements), settings);
  }

  private static void requireScoredRows(Requirements requirements) {
    int rowCount = requirements.getMinRowCount();
    if (rowCount > requirements.getHandoutRowCount()) {
      throw new BadInputException(
          "--steps %s exceeds the %s rows of --deviates; set it to at most %2$s"
              .formatted(rowCount, requirements.getHandoutRowCount()));
    }
    long leadingPrefilledCount =
        IntStream.iterate(1, requirements::isPrefilled, iteration -> iteration + 1).count();
    if (rowCount <= leadingPrefilledCount) {
      throw new BadInputException(
          "--steps %s covers only prefilled rows; set it to at least %s"
              .formatted(rowCount, leadingPrefilledCount + 1));
    }
  }
}
