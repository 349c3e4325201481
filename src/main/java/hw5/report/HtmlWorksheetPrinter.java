package hw5.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import hw5.io.TextOutput;
import hw5.mcmc.Step;
import hw5.model.SequencePair;
import hw5.worksheet.SamplerConfig;
import hw5.worksheet.Worksheet;
import hw5.worksheet.WorksheetColumn;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Prints a worksheet as an HTML page, from the template worksheet.html, which escapes every value.
 *
 * @param origin the seed or file that the deviates came from; absent for a single step
 */
public record HtmlWorksheetPrinter(Worksheet worksheet, Optional<String> origin, TextOutput out) {
  /** Windows PowerShell corrupts these when it redirects output, so they become references. */
  private static final Pattern NON_ASCII_CHARACTER = Pattern.compile("\\P{ASCII}");

  /** The default escaper also replaces equals signs. No value is inside a tag, so none need be. */
  private static final Mustache.Escaper TEXT_ESCAPER =
      Escapers.simple(
          new String[][] {
            {"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"'", "&#39;"}
          });

  public void printPage() {
    String html =
        Mustache.compiler()
            .emptyStringIsFalse(true)
            .withEscaper(TEXT_ESCAPER)
            .compile(readTemplate())
            .execute(createPageValues());
    out.printText(
        NON_ASCII_CHARACTER
            .matcher(html)
            .replaceAll(match -> "&#" + match.group().codePointAt(0) + ";"));
  }

  private Map<String, Object> createPageValues() {
    SamplerConfig config = worksheet.config();
    SequencePair pair = config.kernel().likelihood().getSequencePair();
    return Map.ofEntries(
        Map.entry("isAnswerKey", worksheet.isAnswerKey()),
        Map.entry("data", CaptionFormatter.formatHandoutData(pair)),
        Map.entry("sequences", String.join("\n", CaptionFormatter.formatSequences(pair))),
        Map.entry("prior", CaptionFormatter.formatPrior(config.kernel().prior())),
        Map.entry("sampler", CaptionFormatter.describeSampler(config)),
        Map.entry("instructions", CaptionFormatter.formatInstructions(config.window())),
        Map.entry("precision", CaptionFormatter.formatRequiredPrecision(worksheet)),
        Map.entry(
            "kernelCommand",
            KernelCommandFormatter.format(config).filter(_ -> !worksheet.isAnswerKey()).orElse("")),
        Map.entry("origin", origin.orElse("")),
        Map.entry(
            "rows",
            IntStream.rangeClosed(1, worksheet.steps().size())
                .mapToObj(this::createRowValues)
                .toList()),
        Map.entry("outcome", CaptionFormatter.formatOutcome(worksheet)));
  }

  private Map<String, Object> createRowValues(int iteration) {
    Map<String, Object> values = new HashMap<>();
    for (WorksheetColumn column : WorksheetColumn.PRINTED_COLUMNS) {
      String text =
          worksheet.isCellShown(iteration, column) ? worksheet.formatCell(iteration, column) : "";
      values.put(column.getMachineName(), text.replace('-', '\u2212'));
    }
    Step step = worksheet.getStep(iteration);
    values.put(
        "isReflected",
        worksheet.isAnswerKey() && worksheet.config().window().isReflected(step.v(), step.u1()));
    return values;
  }

  private static String readTemplate() {
    try (InputStream template =
        requireNonNull(HtmlWorksheetPrinter.class.getResourceAsStream("worksheet.html"))) {
      // Git may check the template out with CRLF on Windows.
      return new String(template.readAllBytes(), UTF_8).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new IllegalStateException("cannot read worksheet.html from the jar", e);
    }
  }
}
