package hw5.cli;

import hw5.cli.options.ModelOptions;
import hw5.cli.options.SamplerOptions;
import hw5.io.BadInputException;
import hw5.model.ExponentialPrior;
import hw5.model.Jc69Likelihood;
import hw5.model.PosteriorKernel;
import hw5.model.SequencePair;
import hw5.worksheet.RecordedData;
import hw5.worksheet.SamplerConfig;
import hw5.worksheet.WorksheetSettings;
import hw5.worksheet.parse.SettingsReader;
import hw5.worksheet.parse.WorksheetFile;
import java.util.Optional;

/** Decides between the command-line options and a file's settings, for walk, assign and check. */
record SamplerConfigResolver(ModelOptions modelOptions, SamplerOptions samplerOptions) {
  private static final String HANDOUT_HINT = "specify the handout with --deviates";

  /** Returns the options, with the homework's values as defaults. */
  SamplerConfig resolveFromOptions() {
    return applyOptions(WorksheetSettings.HOMEWORK);
  }

  /**
   * For {@code walk} and {@code assign}: options override {@code settings}.
   *
   * @throws BadInputException if the settings require another alignment than the specified one
   */
  SamplerConfig resolveWithOverrides(Optional<WorksheetSettings> settings) {
    return applyOptions(settings.orElse(WorksheetSettings.HOMEWORK));
  }

  /**
   * For {@code check --deviates}: the handout's settings apply.
   *
   * @throws BadInputException if an option contradicts them
   */
  SamplerConfig resolveForHandout(Optional<WorksheetSettings> settings) {
    return settings
        .map(recorded -> requireSettings(applyOptions(recorded), recorded))
        .orElseGet(this::resolveFromOptions);
  }

  /**
   * For {@code check} without a handout: the submission's settings apply if no option is specified.
   * They never supplement a grader's options, unless they require the alignment.
   *
   * @throws BadInputException if the options contradict them
   */
  SamplerConfig resolveForSubmission(WorksheetSettings settings) {
    boolean usesOnlyOptions =
        isAnyOptionSpecified() && settings.data() instanceof RecordedData.Counts;
    return requireSettings(
        usesOnlyOptions ? resolveFromOptions() : applyOptions(settings), settings);
  }

  /**
   * Reads the settings that the {@code --deviates} file records.
   *
   * @throws BadInputException if they are invalid, or were deleted and no option replaces them
   */
  Optional<WorksheetSettings> readSettings(WorksheetFile file) {
    return extractSettings(
        SettingsReader.read(file), "specify the whole model with options such as --rate");
  }

  /**
   * Reads the settings that a submission records.
   *
   * @throws BadInputException as {@link #readSettings} does, and if a cell may be either a note or
   *     settings that differ from the options
   */
  Optional<WorksheetSettings> readSubmissionSettings(WorksheetFile file) {
    SettingsReader.Result result = SettingsReader.read(file);
    if (result instanceof SettingsReader.Result.Unlabelled(WorksheetSettings settings)
        && !settings.matchesConfig(resolveFromOptions())) {
      throw new BadInputException(
          "has a cell '%s' beside step 1, which may be a note or the worksheet's settings; delete it or put the header 'settings' above it"
              .formatted(settings.formatDifferences(WorksheetSettings.from(resolveFromOptions()))),
          HANDOUT_HINT);
    }
    return extractSettings(result, HANDOUT_HINT);
  }

  private Optional<WorksheetSettings> extractSettings(
      SettingsReader.Result result, String commandHint) {
    if (result instanceof SettingsReader.Result.Deleted(String message, WorksheetSettings remainder)
        && !(isAnyOptionSpecified()
            && WorksheetSettings.from(resolveFromOptions()).includes(remainder))) {
      throw new BadInputException(message, commandHint);
    }
    if (result instanceof SettingsReader.Result.Unlabelled(WorksheetSettings settings)) {
      return Optional.of(settings);
    }
    return result instanceof SettingsReader.Result.Found(WorksheetSettings settings)
        ? Optional.of(settings)
        : Optional.empty();
  }

  private boolean isAnyOptionSpecified() {
    return modelOptions.isAnySpecified() || samplerOptions.isAnySpecified();
  }

  private SamplerConfig applyOptions(WorksheetSettings defaults) {
    SequencePair sequencePair = resolveData(defaults.data());
    ExponentialPrior prior =
        new ExponentialPrior(modelOptions.getSpecifiedRate().orElse(defaults.priorRate()));
    return samplerOptions.createConfig(
        new PosteriorKernel(new Jc69Likelihood(sequencePair), prior),
        defaults.start(),
        defaults.windowWidth());
  }

  private SequencePair resolveData(RecordedData recorded) {
    Optional<SequencePair> specified = modelOptions.loadSpecifiedSequencePair();
    if (!(recorded instanceof RecordedData.Counts(long siteCount, long differenceCount))) {
      return requireAlignment(recorded, specified);
    }
    return specified.orElse(
        recorded.matchesPair(SequencePair.HOMEWORK)
            ? SequencePair.HOMEWORK
            : SequencePair.ofCounts(siteCount, differenceCount));
  }

  /** Here {@code --alignment} is mandatory, so other taxa are a mistake and not an override. */
  private SequencePair requireAlignment(RecordedData recorded, Optional<SequencePair> specified) {
    if (!modelOptions.hasAlignment()) {
      throw new BadInputException(
          "the worksheet's data have ambiguity codes, which counts cannot represent; specify its --alignment");
    }
    SequencePair pair = specified.orElseThrow();
    if (!recorded.matchesPair(pair)) {
      throw new BadInputException(
          "the worksheet was created with %s, but --alignment gives %s; specify the --alignment and --taxa that it was created with"
              .formatted(recorded.formatEntries(), RecordedData.from(pair).formatEntries()));
    }
    return pair;
  }

  private static SamplerConfig requireSettings(SamplerConfig config, WorksheetSettings recorded) {
    if (!recorded.matchesConfig(config)) {
      WorksheetSettings specified = WorksheetSettings.from(config);
      throw new BadInputException(
          "was created with %s, but the options specify %s; remove or correct them"
              .formatted(
                  recorded.formatDifferences(specified), specified.formatDifferences(recorded)));
    }
    return config;
  }
}
