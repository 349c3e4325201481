package hw5.cli.options;

import static hw5.model.SequencePair.MAX_SITES;

import hw5.alignment.Alignment;
import hw5.io.BadInputException;
import hw5.io.NumberFormatter;
import hw5.model.ExponentialPrior;
import hw5.model.Jc69Likelihood;
import hw5.model.PosteriorKernel;
import hw5.model.SequencePair;
import hw5.posterior.ExactPosterior;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * The options that specify the data and the prior. They are built without annotations or argument
 * groups, which would slow the start of every call.
 */
public final class ModelOptions {
  private static final int MAX_ALIGNMENT_MEGABYTES = 500;

  private final OptionSpec rate =
      buildOption("--rate", "X", Double.class, "Prior's rate, 1 / mean (default: 100)")
          .converters(
              new Converters.RangeConverter(
                  Double.MIN_NORMAL,
                  Double.MAX_VALUE,
                  "the rate is 1 / mean, and must be greater than 0"))
          .build();
  private final OptionSpec sites =
      buildOption("--sites", "N", Long.class, "Your own data, as a number of sites")
          .converters(new Converters.CountConverter(1, MAX_SITES))
          .build();
  private final OptionSpec differences =
      buildOption("--differences", "D", Long.class, "Number of those sites that differ")
          .converters(new Converters.CountConverter(0, MAX_SITES))
          .build();
  private final OptionSpec alignment =
      buildOption("--alignment", "FILE", Path.class, "Your own data: FASTA, PHYLIP, NEXUS, Clustal")
          .build();
  private final OptionSpec taxa =
      buildOption("--taxa", "A B", String[].class, "The alignment's two sequences to compare")
          .arity("2")
          .hideParamSyntax(true)
          .build();
  private final FileRegistry files;

  /** Cached, because it is requested for each submission. */
  private @Nullable SequencePair alignedPair;

  ModelOptions(FileRegistry files) {
    this.files = files;
  }

  public void addTo(CommandSpec command) {
    command
        .addOption(rate)
        .addOption(sites)
        .addOption(differences)
        .addOption(alignment)
        .addOption(taxa);
  }

  public OptionalDouble getSpecifiedRate() {
    return isSpecified(rate) ? OptionalDouble.of(rate.<Double>getValue()) : OptionalDouble.empty();
  }

  public boolean hasAlignment() {
    return isSpecified(alignment);
  }

  public boolean isAnySpecified() {
    return isSpecified(rate) || isSpecified(sites) || isSpecified(alignment);
  }

  /** Creates the specified prior, or the homework's. */
  public ExponentialPrior createPrior() {
    return new ExponentialPrior(getSpecifiedRate().orElse(ExponentialPrior.HOMEWORK_RATE));
  }

  /** Loads the specified data, or returns the homework's. */
  public SequencePair loadSequencePair() {
    return loadSpecifiedSequencePair().orElse(SequencePair.HOMEWORK);
  }

  /**
   * Loads the data that the options specify, if they do.
   *
   * @throws BadInputException if the options are inconsistent, or the alignment is invalid
   */
  public Optional<SequencePair> loadSpecifiedSequencePair() {
    requireCompanion(taxa, alignment);
    requireCompanion(sites, differences);
    requireCompanion(differences, sites);
    if (isSpecified(alignment) && isSpecified(sites)) {
      throw new BadInputException("--alignment and --sites are mutually exclusive; remove one");
    }
    if (isSpecified(alignment)) {
      if (alignedPair == null) {
        alignedPair = readAlignment(alignment.getValue());
      }
      return Optional.of(alignedPair);
    }
    return isSpecified(sites)
        ? Optional.of(createFromCounts(sites.<Long>getValue(), differences.<Long>getValue()))
        : Optional.empty();
  }

  /** Creates the kernel for a command that integrates or plots it. */
  public PosteriorKernel createIntegrableKernel() {
    requireIntegrable(createPrior());
    return new PosteriorKernel(new Jc69Likelihood(loadSequencePair()), createPrior());
  }

  /** Rejects a prior whose rate is outside the range that {@link ExactPosterior} supports. */
  public static void requireIntegrable(ExponentialPrior prior) {
    if (prior.getRate() < ExactPosterior.MIN_RATE || prior.getRate() > ExactPosterior.MAX_RATE) {
      throw new BadInputException(
          "--rate "
              + NumberFormatter.formatCompact(prior.getRate())
              + " cannot be integrated or plotted; it must be in [1e-12, 1e12]");
    }
  }

  private static SequencePair createFromCounts(long siteCount, long differenceCount) {
    if (differenceCount > siteCount) {
      throw new BadInputException(
          "--differences "
              + differenceCount
              + " exceeds --sites; it must be in [0, "
              + siteCount
              + "]");
    }
    return SequencePair.ofCounts(siteCount, differenceCount);
  }

  private SequencePair readAlignment(Path path) {
    List<String> taxonNames = isSpecified(taxa) ? List.of(taxa.<String[]>getValue()) : List.of();
    if (taxonNames.size() > 2) {
      throw new BadInputException("--taxa is specified more than once; keep only one");
    }
    return files.parseFile(
        path,
        MAX_ALIGNMENT_MEGABYTES,
        file ->
            Alignment.parse(file.decodeText("unpack it, or save it as FASTA"))
                .selectPair(taxonNames));
  }

  private static void requireCompanion(OptionSpec option, OptionSpec companion) {
    if (isSpecified(option) && !isSpecified(companion)) {
      throw new BadInputException(
          option.longestName() + " requires " + companion.longestName() + "; add it");
    }
  }

  private static boolean isSpecified(OptionSpec option) {
    return option.getValue() != null;
  }

  private static OptionSpec.Builder buildOption(
      String name, String parameterLabel, Class<?> type, String description) {
    return OptionSpec.builder(name).paramLabel(parameterLabel).type(type).description(description);
  }
}
