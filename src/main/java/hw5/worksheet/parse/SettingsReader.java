package hw5.worksheet.parse;

import hw5.io.BadInputException;
import hw5.io.TextSanitizer;
import hw5.spreadsheet.Grid;
import hw5.worksheet.WorksheetColumn;
import hw5.worksheet.WorksheetSettings;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the settings that a worksheet file records, in a settings cell or in captions. */
public final class SettingsReader {
  private static final String REPAIR_HINT = "restore the handout's settings";

  /** A settings cell exactly as hw5 writes it. A student's note, such as "rate = 0.5", differs. */
  private static final Pattern UNEDITED_CELL =
      Pattern.compile("((sites|differences|alignment|digest|rate|start|window)=\\S+ ?){1,7}");

  /** What a file says about its model. */
  public sealed interface Result {
    /** The file records these settings. */
    record Found(WorksheetSettings settings) implements Result {}

    /**
     * The file has a cell with these settings, but not under their header. In a submission, it may
     * be the student's own note.
     */
    record Unlabelled(WorksheetSettings settings) implements Result {}

    /** The file records none: it is for the homework's model, or predates settings. */
    record Absent() implements Result {}

    /**
     * The file had settings, but they were deleted or edited in whole or in part.
     *
     * @param message says what is missing, and how to restore it
     * @param remainder the settings that remain, with the homework's in place of the others
     */
    record Deleted(String message, WorksheetSettings remainder) implements Result {}
  }

  private SettingsReader() {}

  /**
   * Reads the settings of {@code file}.
   *
   * @throws BadInputException if they cannot be parsed, or the file has conflicting settings
   */
  public static Result read(WorksheetFile file) {
    Set<String> texts = findCellsUnderHeader(file);
    Optional<CaptionParser.Captions> captions = CaptionParser.findCaptions(file.grids());
    captions
        .filter(found -> found.error().isEmpty())
        .ifPresent(found -> texts.add(found.settings()));
    if (!texts.isEmpty()) {
      return new Result.Found(parseEqualTexts(texts));
    }
    if (captions.isPresent()) {
      String remainder = captions.get().settings();
      return new Result.Deleted(
          captions.get().error().orElseThrow() + "; " + REPAIR_HINT,
          remainder.isEmpty() ? WorksheetSettings.HOMEWORK : parseText(remainder));
    }
    List<String> unlabelledTexts = findCellsWithoutHeader(file);
    if (!unlabelledTexts.isEmpty()) {
      return new Result.Unlabelled(parseEqualTexts(unlabelledTexts));
    }
    return file.listRawTables().stream().anyMatch(table -> !findSettingsHeaders(table).isEmpty())
        ? new Result.Deleted(
            "has nothing under 'settings'; " + REPAIR_HINT, WorksheetSettings.HOMEWORK)
        : new Result.Absent();
  }

  private static WorksheetSettings parseEqualTexts(Collection<String> texts) {
    List<WorksheetSettings> settings =
        texts.stream().map(SettingsReader::parseText).distinct().toList();
    if (settings.size() > 1) {
      throw new BadInputException("has conflicting cells or lines of settings; " + REPAIR_HINT);
    }
    return settings.getFirst();
  }

  /** Returns whether {@code text} is the header or the cell of a settings column. */
  static boolean isPartOfSettingsColumn(String text) {
    return ColumnHeader.isSettingsHeader(text) || isUneditedCell(text);
  }

  /** A header such as "calculator settings" counts only if its column has a name=value cell. */
  private static List<ColumnHeader> findSettingsHeaders(RawTable table) {
    return table.headerRow().headers().stream()
        .filter(header ->
            header.text().equalsIgnoreCase(WorksheetSettings.HEADER)
                || (ColumnHeader.isSettingsHeader(header.text())
                    && table.rows().stream()
                        .anyMatch(row -> row.getText(header.columnIndex()).contains("="))))
        .toList();
  }

  private static Set<String> findCellsUnderHeader(WorksheetFile file) {
    Set<String> texts = new LinkedHashSet<>();
    for (RawTable table : file.listRawTables()) {
      for (ColumnHeader header : findSettingsHeaders(table)) {
        table.rows().forEach(row -> texts.add(row.getText(header.columnIndex())));
      }
    }
    texts.remove("");
    return texts;
  }

  /**
   * Finds a settings cell whose header was edited or deleted. It must be where hw5 wrote it, to the
   * right of the first step, because anywhere else it may be a student's note.
   */
  private static List<String> findCellsWithoutHeader(WorksheetFile file) {
    List<String> texts = new ArrayList<>();
    for (RawTable table : file.listRawTables()) {
      int lastColumnIndex = 0;
      for (WorksheetColumn column : WorksheetColumn.PRINTED_COLUMNS) {
        List<ColumnHeader> headers = table.headerRow().listRankedHeaders(column);
        if (!headers.isEmpty()) {
          lastColumnIndex = Math.max(lastColumnIndex, headers.getFirst().columnIndex());
        }
      }
      for (Grid.Row row : table.rows()) {
        for (int i = row.cells().size() - 1;
            i > 0 && row.columnIndexes().get(i) > lastColumnIndex && isFirstStep(row, table);
            i--) {
          if (isUneditedCell(row.cells().get(i).text())) {
            texts.add(row.cells().get(i).text());
          }
        }
      }
    }
    return texts;
  }

  /** Returns whether {@code row} is the top row, or is labelled 1, in case the rows were sorted. */
  private static boolean isFirstStep(Grid.Row row, RawTable table) {
    return row.number() == table.rows().getFirst().number()
        || row.cells().getFirst().text().equals("1");
  }

  private static boolean isUneditedCell(String text) {
    return text.indexOf('=') > 0 && UNEDITED_CELL.matcher(text).matches();
  }

  private static WorksheetSettings parseText(String text) {
    try {
      return SettingsParser.parse(text);
    } catch (BadInputException e) {
      throw new BadInputException(
          "cannot parse the settings %s (%s); %s"
              .formatted(TextSanitizer.quote(text), e.getMessage(), REPAIR_HINT));
    }
  }
}
