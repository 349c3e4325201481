package hw5.report;

/**
 * The values of {@code --format}. Printers select their behaviour with a {@code switch} expression
 * that has no default case, so a new constant does not compile until each printer handles it.
 */
public enum OutputFormat {
  /** Aligned text for people to read. */
  TEXT("text"),
  /** The four-line output in the layout of the course's R script. */
  R("r"),
  /** Tab-separated values. */
  TSV("tsv"),
  /** Comma-separated values. */
  CSV("csv"),
  /** A worksheet as a printable page. */
  HTML("html"),
  /** A handout as a workbook. */
  XLSX("xlsx");

  private final String label;

  OutputFormat(String label) {
    this.label = label;
  }

  /** Returns the label that selects this format on the command line. */
  @Override
  public String toString() {
    return label;
  }
}
