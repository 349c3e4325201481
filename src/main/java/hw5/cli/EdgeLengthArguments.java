package hw5.cli;

import hw5.cli.options.CommandContext;
import hw5.cli.options.FileRegistry;
import hw5.io.BadInputException;
import hw5.io.NumberFormatter;
import hw5.io.NumberParser;
import hw5.io.NumberScanner;
import java.util.Arrays;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.Spliterators;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.UnmatchedArgumentException;

/** The positional arguments of {@code hw5}: edge lengths, or {@code -} for standard input. */
public final class EdgeLengthArguments {
  private final PositionalParamSpec parameter =
      PositionalParamSpec.builder()
          .paramLabel("V")
          .description("Edge lengths, or - for standard input")
          .arity("0..*")
          .type(String[].class)
          .initialValue(new String[0])
          .build();

  public void addTo(CommandSpec root) {
    // By default, picocli parses a negative number with a decimal comma (-0,05) as an option.
    root.addPositional(parameter).parser().unmatchedOptionsArePositionalParams(true);
  }

  /**
   * Returns an iterator over the edge lengths. Arguments are validated by this method, and values
   * on standard input as the iterator reaches them.
   *
   * @throws BadInputException if there is no argument, an argument is not a non-negative number, or
   *     {@code -} is not the only argument
   */
  public PrimitiveIterator.OfDouble openIterator(CommandContext context) {
    List<String> arguments = List.of(parameter.<String[]>getValue());
    if (arguments.equals(List.of(FileRegistry.STANDARD_STREAM_NAME))) {
      return new StandardInputIterator(
          new NumberScanner(context.files().openStandardInput(), context.streams().out()));
    }
    double[] edgeLengths = new double[arguments.size()];
    int edgeLengthCount = 0;
    for (String argument : arguments) {
      if (!argument.equals(FileRegistry.STANDARD_STREAM_NAME)) {
        edgeLengths[edgeLengthCount++] = parseArgument(argument);
      }
    }
    // Standard input is not the default: "hw5 $empty" in a shell loop would consume its input.
    if (arguments.isEmpty() || arguments.contains(FileRegistry.STANDARD_STREAM_NAME)) {
      throw new BadInputException(
          "specify either edge lengths, as in 'hw5 0.05', or a single - for standard input; see 'hw5 --help'");
    }
    return Spliterators.iterator(Arrays.spliterator(edgeLengths));
  }

  static boolean isOptionLike(String argument) {
    return argument.startsWith("-") && argument.matches("-[-\\p{L}].*");
  }

  private double parseArgument(String argument) {
    if (isOptionLike(argument)) {
      throw new UnmatchedArgumentException(parameter.command().commandLine(), List.of(argument));
    }
    if (NumberParser.tryParse(argument).isEmpty()) {
      ArgumentSuggester.rejectFileOrCommandName(argument);
    }
    return requireNonNegative(NumberParser.parseNumber(argument));
  }

  private static double requireNonNegative(double v) {
    if (v < 0) {
      throw new BadInputException(
          "the edge length must be at least 0, got %s; the homework reflects it to %s"
              .formatted(NumberFormatter.formatCompact(v), NumberFormatter.formatCompact(-v)));
    }
    return v;
  }

  private record StandardInputIterator(NumberScanner scanner)
      implements PrimitiveIterator.OfDouble {
    @Override
    public boolean hasNext() {
      return scanner.hasNext();
    }

    @Override
    public double nextDouble() {
      try {
        return requireNonNegative(scanner.readNumber());
      } catch (BadInputException e) {
        throw e.withLocation("standard input, line " + scanner.getLineNumber());
      }
    }
  }
}
