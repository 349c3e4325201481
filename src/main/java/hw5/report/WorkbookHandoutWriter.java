package hw5.report;

import hw5.io.NumberParser;
import hw5.model.SequencePair;
import hw5.worksheet.SamplerConfig;
import hw5.worksheet.Worksheet;
import hw5.worksheet.WorksheetColumn;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.dhatim.fastexcel.BorderStyle;
import org.dhatim.fastexcel.StyleSetter;
import org.dhatim.fastexcel.Workbook;

/**
 * Writes a handout as an .xlsx workbook with one tab. {@code CaptionParser} reads its Data, Prior
 * and Robot rows back.
 */
public final class WorkbookHandoutWriter {
  private static final List<WorksheetColumn> COLUMNS = WorksheetColumn.PRINTED_COLUMNS;
  private static final int LAST_COLUMN_INDEX = COLUMNS.size() - 1;

  /** In characters. */
  private static final int COLUMN_WIDTH = 15;

  /** The number of characters of a caption that fit beside its label. */
  private static final int CAPTION_LINE_LENGTH = 95;

  private static final double LINE_HEIGHT_POINTS = 15;
  private static final double STEP_HEIGHT_POINTS = 22;

  /** A longer table would be illegible on one page. */
  private static final int MAX_STEPS_ON_ONE_PAGE = 50;

  /** The font of a workbook's other cells. A bold cell would otherwise have none. */
  private static final String FONT_NAME = "Calibri";

  private static final String HEADER_COLOR = "D9D9D9";
  private static final String ANSWER_COLOR = "FFF2CC";
  private static final String TEXT_FORMAT = "@";

  private final Worksheet handout;
  private final org.dhatim.fastexcel.Worksheet tab;
  private int rowIndex;

  private WorkbookHandoutWriter(Worksheet handout, org.dhatim.fastexcel.Worksheet tab) {
    this.handout = handout;
    this.tab = tab;
  }

  /** Writes {@code handout}, with {@code studentName} above it, and leaves {@code out} open. */
  public static void write(Worksheet handout, String studentName, OutputStream out)
      throws IOException {
    Workbook workbook = new Workbook(out, "hw5", null);
    WorkbookHandoutWriter writer =
        new WorkbookHandoutWriter(handout, workbook.newWorksheet("Worksheet"));
    writer.writeCaptions(studentName);
    writer.writeInstructions();
    writer.writeTable();
    writer.setPageLayout();
    workbook.finish();
  }

  private void writeCaptions(String studentName) {
    SamplerConfig config = handout.config();
    SequencePair pair = config.kernel().likelihood().getSequencePair();
    tab.value(rowIndex, 0, "MCMC worksheet");
    tab.style(rowIndex++, 0).bold().fontName(FONT_NAME).fontSize(16).set();
    writeCaption("Name", studentName).format(TEXT_FORMAT).set();
    writeCaption("Data", CaptionFormatter.formatHandoutData(pair) + "; JC69 model").set();
    for (String line : CaptionFormatter.formatSequences(pair)) {
      tab.value(rowIndex, 1, line);
      tab.style(rowIndex++, 1).fontName("Courier New").fontSize(9).format(TEXT_FORMAT).set();
    }
    writeCaption("Prior", CaptionFormatter.formatPrior(config.kernel().prior())).set();
    writeCaption("Robot", CaptionFormatter.describeSampler(config)).set();
    KernelCommandFormatter.format(config)
        .ifPresent(command -> writeCaption("Run", command + " for the log kernel at V").set());
    writeCaption(
            "Work",
            "to " + CaptionFormatter.formatRequiredPrecision(handout) + ", in the shaded cells")
        .set();
    rowIndex++;
  }

  /** Writes a labelled row, and returns the style of its text, which the caller must set. */
  private StyleSetter writeCaption(String label, String text) {
    tab.value(rowIndex, 0, label);
    tab.style(rowIndex, 0).bold().fontName(FONT_NAME).verticalAlignment("top").set();
    tab.value(rowIndex, 1, text);
    StyleSetter style = tab.style(rowIndex, 1).verticalAlignment("top");
    int lineCount = Math.ceilDiv(text.length(), CAPTION_LINE_LENGTH);
    if (lineCount > 1) {
      tab.range(rowIndex, 1, rowIndex, LAST_COLUMN_INDEX).merge();
      tab.rowHeight(rowIndex, lineCount * LINE_HEIGHT_POINTS);
      style.wrapText(true);
    }
    rowIndex++;
    return style;
  }

  private void writeInstructions() {
    int instructionNumber = 1;
    for (String instruction : CaptionFormatter.formatInstructions(handout.config().window())) {
      tab.value(rowIndex++, 0, instructionNumber++ + ". " + instruction);
    }
    rowIndex++;
  }

  private void writeTable() {
    int headerRowIndex = rowIndex;
    for (WorksheetColumn column : COLUMNS) {
      tab.value(rowIndex, COLUMNS.indexOf(column), column.getHeader());
      createCellStyle(column).bold().fontName(FONT_NAME).fillColor(HEADER_COLOR).set();
    }
    for (int iteration = 1; iteration <= handout.steps().size(); iteration++) {
      tab.rowHeight(++rowIndex, STEP_HEIGHT_POINTS);
      for (WorksheetColumn column : COLUMNS) {
        writeCell(iteration, column);
      }
    }
    int decisionIndex = COLUMNS.indexOf(WorksheetColumn.ACCEPT);
    tab.range(headerRowIndex + 1, decisionIndex, rowIndex, decisionIndex)
        .validateWithListByFormula(
            '"' + Worksheet.formatDecision(true) + "," + Worksheet.formatDecision(false) + '"');
  }

  /** A number is stored as it is printed, so the workbook agrees with the other formats. */
  private void writeCell(int iteration, WorksheetColumn column) {
    StyleSetter style = createCellStyle(column).format(selectNumberFormat(column));
    if (handout.isCellShown(iteration, column)) {
      String text = handout.formatCell(iteration, column);
      NumberParser.tryParse(text)
          .ifPresentOrElse(
              number -> tab.value(rowIndex, COLUMNS.indexOf(column), number),
              () -> tab.value(rowIndex, COLUMNS.indexOf(column), text));
    } else {
      style.fillColor(ANSWER_COLOR);
    }
    style.set();
  }

  private StyleSetter createCellStyle(WorksheetColumn column) {
    return tab.style(rowIndex, COLUMNS.indexOf(column))
        .borderStyle(BorderStyle.THIN)
        .horizontalAlignment("center")
        .verticalAlignment("center");
  }

  private String selectNumberFormat(WorksheetColumn column) {
    return switch (column) {
      case ITERATION, ACCEPT -> "General";
      case V, V_PROPOSED -> "0." + "0".repeat(handout.precision().edgeLengthDecimalPlaces());
      case LOG_R -> "0." + "0".repeat(handout.precision().logDecimalPlaces());
      case U1, LOG_U2, U2 -> "0." + "0".repeat(handout.deviateDecimalPlaces());
    };
  }

  private void setPageLayout() {
    // A narrow window needs more decimal places than the default width shows.
    int columnWidth = Math.max(COLUMN_WIDTH, selectNumberFormat(WorksheetColumn.V).length() + 3);
    for (int columnIndex = 0; columnIndex <= LAST_COLUMN_INDEX; columnIndex++) {
      tab.width(columnIndex, columnWidth);
    }
    tab.setFitToPage(true);
    tab.fitToWidth((short) 1);
    tab.fitToHeight((short) Math.ceilDiv(handout.steps().size(), MAX_STEPS_ON_ONE_PAGE));
  }
}
