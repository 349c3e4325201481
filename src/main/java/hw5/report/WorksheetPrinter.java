package hw5.report;

import hw5.io.TextOutput;
import hw5.model.SequencePair;
import hw5.worksheet.SamplerConfig;
import hw5.worksheet.Worksheet;
import hw5.worksheet.WorksheetColumn;
import hw5.worksheet.WorksheetSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Prints a worksheet as aligned text, TSV or CSV.
 *
 * @param origin the seed or file that the deviates came from; absent for a single step
 */
public record WorksheetPrinter(Worksheet worksheet, Optional<String> origin, TextOutput out) {
  /** Prints the table as aligned text. An answer key is followed by its outcome. */
  public void printText() {
    printCaptionsAndTable();
    if (worksheet.isAnswerKey()) {
      out.printLine("");
      origin.ifPresent(text -> out.printLine("Made from " + text));
      out.printLine(CaptionFormatter.formatOutcome(worksheet));
    }
  }

  /** Every handout states its model. An answer key does unless the model is the homework's. */
  void printCaptionsAndTable() {
    if (!worksheet.isAnswerKey()) {
      printModel();
      KernelCommandFormatter.format(worksheet.config())
          .ifPresent(command -> out.printLine("run:   " + command));
      origin.ifPresent(text -> out.printLine("from:  " + text));
      out.printLine("work:  to " + CaptionFormatter.formatRequiredPrecision(worksheet) + "\n");
    } else if (!WorksheetSettings.HOMEWORK.matchesConfig(worksheet.config())) {
      printModel();
      out.printLine("");
    }
    printAlignedTable();
  }

  /** Prints TSV or CSV, with a last column of settings unless they are the homework's. */
  public void printDelimited(OutputFormat format) {
    String settings =
        WorksheetSettings.from(worksheet.config()).formatDifferences(WorksheetSettings.HOMEWORK);
    List<String> header = new ArrayList<>();
    WorksheetColumn.PRINTED_COLUMNS.forEach(column -> header.add(column.getMachineName()));
    if (!settings.isEmpty()) {
      header.add(WorksheetSettings.HEADER);
    }
    TableWriter table = new TableWriter(out, format, header);
    for (int iteration = 1; iteration <= worksheet.steps().size(); iteration++) {
      for (WorksheetColumn column : WorksheetColumn.PRINTED_COLUMNS) {
        table.writeRawCell(
            worksheet.isCellShown(iteration, column)
                ? worksheet.formatCell(iteration, column)
                : "");
      }
      if (!settings.isEmpty()) {
        table.writeRawCell(iteration == 1 ? settings : "");
      }
    }
    table.finishTable();
  }

  /** A blank cell is as wide as its answer, so that a student can type the answer in. */
  private void printAlignedTable() {
    TableWriter table =
        new TableWriter(
            out,
            OutputFormat.TEXT,
            WorksheetColumn.PRINTED_COLUMNS.stream().map(WorksheetColumn::getHeader).toList());
    for (int iteration = 1; iteration <= worksheet.steps().size(); iteration++) {
      for (WorksheetColumn column : WorksheetColumn.PRINTED_COLUMNS) {
        String text = worksheet.formatCell(iteration, column);
        table.writeRawCell(
            worksheet.isCellShown(iteration, column) ? text : " ".repeat(text.length()));
      }
    }
    table.finishTable();
  }

  /** {@code CaptionParser} reads these lines back. */
  private void printModel() {
    SamplerConfig config = worksheet.config();
    SequencePair pair = config.kernel().likelihood().getSequencePair();
    out.printLine("data:  " + CaptionFormatter.formatHandoutData(pair));
    for (String line : CaptionFormatter.formatSequences(pair)) {
      out.printLine("       " + line);
    }
    out.printLine("prior: " + CaptionFormatter.formatPrior(config.kernel().prior()));
    out.printLine("robot: " + CaptionFormatter.formatSampler(config.start(), config.window()));
  }
}
