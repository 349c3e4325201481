package hw5.cli.options;

import hw5.io.BadInputException;
import hw5.io.NumberFormatter;
import hw5.io.TextOutput;
import hw5.io.TextSanitizer;
import hw5.report.EvaluationPrinter;
import hw5.report.OutputFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.OptionSpec;

/** The output options. Each command registers only those that it supports. */
public final class OutputOptions implements ITypeConverter<OutputFormat> {
  public final OptionSpec formatOption;
  public final OptionSpec digitsOption =
      OptionSpec.builder("--digits")
          .paramLabel("N")
          .type(Long.class)
          .converters(new Converters.CountConverter(0, NumberFormatter.MAX_DECIMAL_PLACES))
          .description(
              "Decimal places (default: "
                  + NumberFormatter.DEFAULT_DECIMAL_PLACES
                  + ", or more if needed)")
          .build();
  public final OptionSpec noHeaderOption =
      OptionSpec.builder("--no-header")
          .initialValue(false)
          .description("Omit the header row of a table")
          .build();

  private final Map<String, OutputFormat> formatsByName = new LinkedHashMap<>();

  OutputOptions(List<OutputFormat> supportedFormats) {
    for (OutputFormat format : supportedFormats) {
      formatsByName.put(format.toString(), format);
    }
    formatOption =
        OptionSpec.builder("--format")
            .paramLabel(String.join("|", formatsByName.keySet()))
            .type(OutputFormat.class)
            .completionCandidates(formatsByName.keySet())
            .converters(this)
            .description("Output format (default: " + supportedFormats.getFirst() + ")")
            .initialValue(supportedFormats.getFirst())
            .build();
  }

  @Override
  public OutputFormat convert(String name) {
    OutputFormat format = formatsByName.get(name.toLowerCase(Locale.ROOT));
    if (format == null) {
      throw new BadInputException(
          TextSanitizer.quote(name)
              + " is not a format of this command; choose from "
              + String.join(", ", formatsByName.keySet()));
    }
    return format;
  }

  public OutputFormat getFormat() {
    return formatOption.getValue();
  }

  /** Returns the value of {@code --digits}, or empty if it was not specified. */
  public OptionalInt getDecimalPlaces() {
    Long decimalPlaces = digitsOption.getValue();
    return decimalPlaces == null ? OptionalInt.empty() : OptionalInt.of(decimalPlaces.intValue());
  }

  /**
   * Creates the printer of the root command.
   *
   * @throws BadInputException if {@code --no-header} is specified for a format without a header
   */
  public EvaluationPrinter createEvaluationPrinter(TextOutput out) {
    boolean hasHeader = !noHeaderOption.<Boolean>getValue();
    if (!hasHeader && !hasHeaderRow(getFormat())) {
      throw new BadInputException("--no-header requires --format tsv or csv, got " + getFormat());
    }
    return EvaluationPrinter.of(out, getFormat(), getDecimalPlaces(), hasHeader);
  }

  private static boolean hasHeaderRow(OutputFormat format) {
    return switch (format) {
      case TSV, CSV -> true;
      case TEXT, R, HTML, XLSX -> false;
    };
  }
}
