package hw5.cli.options;

import static hw5.worksheet.SamplerConfig.MAX_EDGE_LENGTH;
import static hw5.worksheet.SamplerConfig.MIN_WIDTH;

import hw5.io.BadInputException;
import hw5.io.InputFile;
import hw5.io.NumberParser;
import hw5.io.TextSanitizer;
import hw5.worksheet.Worksheet;
import java.io.File;
import java.nio.file.Path;
import picocli.CommandLine.ITypeConverter;

/**
 * Type converters for option values. Numbers have the syntax of {@link NumberParser}, and an
 * invalid value throws {@link BadInputException}.
 */
public final class Converters {

  private Converters() {}

  /** Converts a number in [{@code min}, {@code max}]. {@code hint} states that range in errors. */
  public static class RangeConverter implements ITypeConverter<Double> {
    private final double min;
    private final double max;
    private final String hint;

    public RangeConverter(double min, double max, String hint) {
      this.min = min;
      this.max = max;
      this.hint = hint;
    }

    @Override
    public Double convert(String text) {
      double value = NumberParser.parseNumber(text);
      if (value < min || value > max) {
        throw new BadInputException(TextSanitizer.quote(text) + " is out of range; " + hint);
      }
      return value;
    }
  }

  /** Converts an integer in [{@code min}, {@code max}]. */
  public static class CountConverter implements ITypeConverter<Long> {
    private final long min;
    private final long max;

    public CountConverter(long min, long max) {
      this.min = min;
      this.max = max;
    }

    @Override
    public Long convert(String text) {
      return NumberParser.parseCount(text, min, max);
    }
  }

  public static final class EdgeLengthConverter extends RangeConverter {
    EdgeLengthConverter() {
      super(0, MAX_EDGE_LENGTH, "specify an edge length from 0 to 1e15");
    }
  }

  static final class WidthConverter extends RangeConverter {
    WidthConverter() {
      super(MIN_WIDTH, MAX_EDGE_LENGTH, "specify a width from 1e-15 to 1e15");
    }
  }

  public static final class RowCountConverter extends CountConverter {
    RowCountConverter() {
      super(1, Worksheet.MAX_ROW_COUNT);
    }
  }

  /** Converts any 64-bit integer, or a smaller one in scientific notation. */
  static final class SeedConverter implements ITypeConverter<Long> {
    private static final long MAX_SAFE_INTEGER = (1L << 53) - 1;

    @Override
    public Long convert(String text) {
      try {
        return Long.valueOf(text);
      } catch (NumberFormatException _) {
        return NumberParser.parseCount(text, -MAX_SAFE_INTEGER, MAX_SAFE_INTEGER);
      }
    }
  }

  /** Rejects an empty {@code name} or a trailing separator, which {@code Path.of} would strip. */
  public static final class FileNameConverter implements ITypeConverter<Path> {
    @Override
    public Path convert(String name) {
      if (name.isEmpty() || name.endsWith("/") || name.endsWith(File.separator)) {
        throw new BadInputException(
            TextSanitizer.quote(name) + " is empty or names a directory; specify a file");
      }
      return InputFile.parsePath(name);
    }
  }
}
