package hw5.spreadsheet;

import static hw5.PropertyRunner.checkProperty;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import de.siegmar.fastcsv.writer.CsvWriter;
import hw5.io.BadInputException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToIntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests {@link DelimitedTextReader} and {@link FixedWidthReader} on tables with columns a to e. */
class TextReaderTest {
  private static final String HEADER = "a,b,c,d,e\n";
  private static final Pattern NUMBER = Pattern.compile("\\d+(\\.\\d+)?");

  @Test
  void readsValidCsvAsWritten() {
    checkProperty(
        300,
        random -> {
          List<List<String>> rows = new ArrayList<>(List.of(List.of("a", "b", "c", "d", "e")));
          for (int i = 1; i <= 4; i++) {
            List<String> row = new ArrayList<>(List.of("0.1", "0.2", "0.3", "0.4", "0.5"));
            row.set(
                random.nextInt(5),
                random.chooseOne(
                    "1.5\n", "\n1.5", "\"", "x, \"y\"", " \"x\"\ny", "C:\\", "x\r\ny, z", ",\n"));
            rows.add(row);
          }
          StringWriter text = new StringWriter();
          try (CsvWriter writer = CsvWriter.builder().build(text)) {
            rows.forEach(writer::writeRecord);
          }

          assertThat(getTexts(readCsv(random.recordInput(text.toString()))))
              .isEqualTo(
                  rows.stream().map(row -> row.stream().map(String::strip).toList()).toList());
        });
  }

  @Test
  void readsDittoMarksInAnyCells() {
    checkProperty(
        200,
        random -> {
          List<List<String>> rows = createRows();
          for (List<String> row : rows.subList(1, rows.size())) {
            if (random.nextBoolean()) {
              row.set(random.nextInt(5), "\"");
            }
          }

          assertThat(getTexts(readCsv(random.recordInput(formatCsv(rows))))).isEqualTo(rows);
        });
  }

  @Test
  void rejectsStrayQuotesThatSpanRows() {
    checkProperty(
        200,
        random -> {
          List<List<String>> rows = createRows();
          int firstIndex = random.nextInt(1, 5);
          rows.get(firstIndex).set(random.nextInt(5), "\"unsure");
          rows.get(random.nextInt(firstIndex + 1, 7))
              .set(random.nextInt(5), random.chooseOne("5\"", "5\" wide"));
          String text = random.recordInput(formatCsv(rows));

          assertThatThrownBy(() -> readCsv(text))
              .hasMessageStartingWith("line " + (firstIndex + 1) + ": a quoted field never closes");
        });
  }

  @Test
  void readsQuotesOfRAndOfTypedFiles() {
    assertThat(getTexts(readCsv("\"x \\\"y, z\\\"\",1\n2, \"p, q\" r\n")))
        .containsExactly(List.of("x \"y, z\"", "1"), List.of("2", "p, q r"));
  }

  /** In the text, / is a line break. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a,b,c/1,0.1,0.2,0.3/2,0.4,0.5,0.6         | 1
          a,b,c/x,0.1,0.2,no/remark/y,0.4,0.5,yes   | 1
          a,b,c/0,1,0.2,/1,2,0.5,                   | 1
          a,b,c/1,0.1,0.2,/2,0.4,0.5,               | 0
          a,b,c/1,0.1,no,unsure/2,0.4,yes,sure      | 0
          a,b,c/1,0.1,0.2,0.3/2,0.4,0.5             | 0
          a,b,c/0.7,0.1,0.2,0.3/0.8,0.4,0.5,0.6     | 0
          """)
  void movesHeaderOnlyAboveRowNames(String text, int expectedFirstColumn) {
    Grid grid = readCsv(text.replace('/', '\n'));

    assertThat(grid.rows().getFirst().getText(expectedFirstColumn)).isEqualTo("a");
  }

  @Test
  void distinguishesAlignmentTabFromRowName() {
    Grid grid =
        DelimitedTextReader.readGrid(
            "a\tb\tc\n1\t\t0.1\t0.2\n", '\t', TextReaderTest::computeHeaderScore);

    assertThat(getTexts(grid)).containsExactly(List.of("a", "b", "c"), List.of("1", "0.1", "0.2"));
  }

  @Test
  void distinguishesAlignedLastColumnWithoutHeaderFromRowName() {
    Grid grid =
        FixedWidthReader.readGrid(
            "a    b\n1  0.1  0.2\n2  0.3  0.4\n", TextReaderTest::computeHeaderScore);

    assertThat(getTexts(grid).getFirst()).containsExactly("a", "b");
  }

  @Test
  void rejectsLateRowWithoutRowName() {
    assertThatThrownBy(() -> readCsv("a,b\n" + "1,0.1,0.2\n".repeat(40) + "0.1,0.2\n"))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("line 42: the row has 2 fields, but the rows above have 3");
  }

  @Test
  void keepsNumberSignAsHeaderOfRowNumbers() {
    assertThat(
            getTexts(
                FixedWidthReader.readGrid(
                    "# a b\n1 0.1 0.2\n", TextReaderTest::computeHeaderScore)))
        .containsExactly(List.of("#", "a", "b"), List.of("1", "0.1", "0.2"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "data:  900 sites, 80 differences",
        "robot: start 0.1, window 0.05",
        "accepted,2,4,5,10,12,14",
        "I accepted steps 2,4,5,10,12,14,15 and 0.25 was the highest",
        "# row 3: 0.25 0.5",
        "      the     kernels  59.6394 61.37697   and  then 0.5 0.25 and   3"
      })
  void keepsNumbersOfRemarkInOrder(String shortRemark) {
    for (String remark : List.of(shortRemark, shortRemark + " word".repeat(1000) + " 7.5")) {
      String table = HEADER + "1,0.1,0.2,0.3,0.4\n";
      String alignedText = table.replace(",", "   ") + remark;
      for (Grid grid :
          List.of(
              readCsv(table + remark),
              FixedWidthReader.readGrid(alignedText, TextReaderTest::computeHeaderScore))) {
        assertThat(findNumbers(String.join(" ", getTexts(grid).getLast())))
            .isEqualTo(findNumbers(remark));
      }
    }
  }

  @Test
  void scoresNeitherDataRowsNorRepeatedHeaders() {
    AtomicInteger callCount = new AtomicInteger();
    ToIntFunction<List<String>> countingScorer =
        fields -> {
          callCount.incrementAndGet();
          return computeHeaderScore(fields);
        };
    String text = (HEADER + "1,0.1,x,y,z\n").repeat(100);

    DelimitedTextReader.readGrid(text, ',', countingScorer);
    FixedWidthReader.readGrid(text.replace(",", "  "), countingScorer);

    assertThat(callCount).hasValue(2);
  }

  private static int computeHeaderScore(List<String> fields) {
    return fields.contains("a") && fields.contains("b") ? 1 : 0;
  }

  private static List<List<String>> createRows() {
    List<List<String>> rows = new ArrayList<>(List.of(List.of("a", "b", "c", "d", "e")));
    for (int i = 1; i <= 6; i++) {
      rows.add(new ArrayList<>(List.of(String.valueOf(i), "0.1", "0.2", "-0.3", "0.4")));
    }
    return rows;
  }

  private static String formatCsv(List<List<String>> rows) {
    return rows.stream().map(row -> String.join(",", row) + "\n").collect(joining());
  }

  private static List<String> findNumbers(String text) {
    return NUMBER.matcher(text).results().map(MatchResult::group).toList();
  }

  private static Grid readCsv(String text) {
    return DelimitedTextReader.readGrid(text, ',', TextReaderTest::computeHeaderScore);
  }

  /** Returns each row's texts up to its last filled cell, including the blank ones. */
  static List<List<String>> getTexts(Grid grid) {
    return grid.rows().stream()
        .map(row ->
            IntStream.rangeClosed(0, row.columnIndexes().getLast()).mapToObj(row::getText).toList())
        .toList();
  }
}
