package hw5.worksheet.parse;

import hw5.io.BadInputException;
import hw5.io.InputFile;
import hw5.io.TextSanitizer;
import hw5.spreadsheet.DelimitedTextReader;
import hw5.spreadsheet.FixedWidthReader;
import hw5.spreadsheet.Grid;
import hw5.spreadsheet.LimitExceededException;
import hw5.spreadsheet.WorkbookReader;
import hw5.worksheet.Tolerance;
import hw5.worksheet.WorksheetColumn;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Reads a workbook or text file, and finds its worksheet tables. */
public final class WorksheetFileReader {
  public static final int MAX_MEGABYTES = 50;

  private static final String SAVE_AS_HINT = "save the worksheet as .xlsx, .ods or CSV";
  private static final Pattern MARKUP =
      Pattern.compile("(?i)\\s*(<([?!]|html|head|body|meta|table|div|style|office:)|MIME-Version)");

  /** A table, an image or a precise number. */
  private static final Pattern MARKUP_OF_WORK = Pattern.compile("(?i)<(table|img)|\\d[.,]\\d{3}");

  private static final int MIN_STEP_LINE_COUNT = 2;
  private static final int MIN_NUMBERS_PER_STEP = 3;

  private final List<WorksheetColumn> requiredColumns;
  private final HeaderRowParser headerParser = new HeaderRowParser();

  private WorksheetFileReader(List<WorksheetColumn> requiredColumns) {
    this.requiredColumns = requiredColumns;
  }

  /**
   * Reads the tables of {@code file} that have all {@code requiredColumns}. A table without a step
   * is omitted.
   *
   * @throws NoWorkException if it is a text file that has neither such a table nor any other work
   * @throws BadInputException if the file's format is unsupported, or it has no such table
   */
  public static WorksheetFile read(InputFile file, List<WorksheetColumn> requiredColumns) {
    WorksheetFileReader reader = new WorksheetFileReader(requiredColumns);
    if (file.isZip()) {
      return reader.readWorkbook(file);
    }
    String text = decodeText(file);
    requireNoMarkup(text);
    try {
      return reader.readText(text);
    } catch (LimitExceededException e) {
      throw e;
    } catch (BadInputException e) {
      throw hasLinesOfSteps(text) ? e : new NoWorkException(e);
    }
  }

  private static String decodeText(InputFile file) {
    try {
      return file.decodeText("type or " + SAVE_AS_HINT);
    } catch (BadInputException e) {
      throw file.isBlank() ? new NoWorkException(e) : e;
    }
  }

  /** Returns whether {@code text} has lines that may be steps, in whatever layout. */
  private static boolean hasLinesOfSteps(String text) {
    return text.lines()
        .filter(WorksheetFileReader::hasNumbersOfStep)
        .skip(MIN_STEP_LINE_COUNT - 1)
        .findAny()
        .isPresent();
  }

  /**
   * A step has several precise numbers, of both signs. A script's formulas have no precise numbers,
   * and each of its lists of deviates has one sign.
   */
  private static boolean hasNumbersOfStep(String line) {
    double[] numbers =
        DoubleStream.of(NumberExtractor.extractNumbers(line))
            .filter(Tolerance::hasThreeDecimalPlaces)
            .sorted()
            .toArray();
    return numbers.length >= MIN_NUMBERS_PER_STEP
        && numbers[0] < 0
        && numbers[numbers.length - 1] > 0;
  }

  private WorksheetFile readWorkbook(InputFile file) {
    List<Grid> grids = WorkbookReader.readVisibleTabs(file, SettingsReader::isPartOfSettingsColumn);
    List<TypedTable> tables = findTables(grids);
    if (tables.isEmpty()) {
      requireNoHiddenTable(file, grids);
      throw MissingHeaderFormatter.createException(grids, requiredColumns, headerParser);
    }
    return new WorksheetFile(grids, tables);
  }

  private List<TypedTable> findTables(List<Grid> grids) {
    List<TypedTable> tables = new ArrayList<>();
    for (Grid grid : grids) {
      for (RawTable table : TableDetector.findTables(grid, requiredColumns, headerParser)) {
        tables.add(TypedTable.from(table));
      }
    }
    tables.removeIf(table -> !table.hasStep());
    return tables;
  }

  /** Reports a table that would have been found if its tab and columns were visible. */
  private void requireNoHiddenTable(InputFile file, List<Grid> visibleGrids) {
    Optional<RawTable> hiddenTable =
        findTables(WorkbookReader.readAllTabs(file)).stream().map(TypedTable::source).findFirst();
    if (hiddenTable.isPresent()) {
      RawTable table = hiddenTable.get();
      boolean isTabVisible =
          visibleGrids.stream().anyMatch(grid -> grid.name().equals(table.tabName()));
      String tabName = TextSanitizer.quote(table.tabName());
      throw new BadInputException(
          (isTabVisible
                  ? "a required column of the table in tab " + tabName + " is hidden"
                  : "the only table is in tab " + tabName + ", which is hidden")
              + "; unhide it, and save the file again");
    }
  }

  /** Uses the first field separator that puts steps below the headers. */
  private WorksheetFile readText(String text) {
    List<Grid> gridsWithoutTable = new ArrayList<>();

    List<BadInputException> errors = new ArrayList<>();
    for (Iterator<Supplier<Grid>> readers = listTextReaders(text).iterator(); readers.hasNext(); ) {
      try {
        Grid grid = readers.next().get();
        List<TypedTable> tables = findTables(List.of(grid));
        if (!tables.isEmpty()) {
          return new WorksheetFile(List.of(grid), tables);
        }
        gridsWithoutTable.add(grid);
      } catch (LimitExceededException e) {
        throw e;
      } catch (BadInputException e) {
        errors.add(e);
      }
    }
    throw errors.isEmpty()
        ? MissingHeaderFormatter.createException(gridsWithoutTable, requiredColumns, headerParser)
        : errors.getFirst();
  }

  private Stream<Supplier<Grid>> listTextReaders(String text) {
    ToIntFunction<List<String>> headerScorer =
        texts -> headerParser.computeHeaderScore(texts, requiredColumns);
    return Stream.concat(
        DelimitedTextReader.findSeparators(text)
            .<Supplier<Grid>>map(
                separator -> () -> DelimitedTextReader.readGrid(text, separator, headerScorer)),
        Stream.of(() -> FixedWidthReader.readGrid(text, headerScorer)));
  }

  private static void requireNoMarkup(String text) {
    if (MARKUP.matcher(text).lookingAt()) {
      String fileType =
          text.contains("<office:document")
              ? "a flat .fods file"
              : "a web page, or other HTML or XML";
      BadInputException error =
          new BadInputException(
              "is " + fileType + "; open it in a spreadsheet program, and " + SAVE_AS_HINT);
      // Moodle saves a student's comment as a web page.
      throw MARKUP_OF_WORK.matcher(text).find() ? error : new NoWorkException(error);
    }
  }
}
