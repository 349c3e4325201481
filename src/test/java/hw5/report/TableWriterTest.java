package hw5.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hw5.io.TextOutput;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableWriterTest {
  @Test
  void alignsTextColumns() throws IOException {
    assertThat(formatTable(OutputFormat.TEXT, "a long name"))
        .isEqualTo("name              x\na long name   -1.50\n");
  }

  /** Quoting: RFC 4180. The apostrophe: OWASP's advice on CSV injection. */
  @Test
  void keepsUserTextInOneTextCell() throws IOException {
    assertThat(formatTable(OutputFormat.CSV, "a,\"b\"")).endsWith("\n\"a,\"\"b\"\"\",-1.50\n");
    assertThat(formatTable(OutputFormat.CSV, "=1+1")).endsWith("\n'=1+1,-1.50\n");
    assertThat(formatTable(OutputFormat.TSV, "a\tb\nc"))
        .isEqualTo("name\tx\na\\u0009b\\u000ac\t-1.50\n");
  }

  /** The four signs are those of OWASP's advice. */
  @ParameterizedTest
  @ValueSource(strings = {"=A1", "+A1", "-A1", "@A1", " =A1", "\u00a0@A1"})
  void escapesFormulaPrefix(String text) throws IOException {
    assertThat(formatTable(OutputFormat.CSV, text)).endsWith("\n'" + text + ",-1.50\n");
    assertThat(formatTable(OutputFormat.TSV, text)).endsWith("\n'" + text + "\t-1.50\n");
  }

  @Test
  void quotesSemicolonAndEscapesLineSeparator() throws IOException {
    assertThat(formatTable(OutputFormat.CSV, "a;b")).endsWith("\n\"a;b\",-1.50\n");
    assertThat(formatTable(OutputFormat.TSV, "a,b\u2028\u2029"))
        .endsWith("\na,b\\u2028\\u2029\t-1.50\n");
  }

  private static String formatTable(OutputFormat format, String name) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    TextOutput out = new TextOutput(bytes);
    TableWriter table = new TableWriter(out, format, List.of("name", "x"));
    table.writeText(name);
    table.writeNumber(-1.5, 2);
    table.finishTable();
    out.flush();
    return bytes.toString(UTF_8);
  }
}
