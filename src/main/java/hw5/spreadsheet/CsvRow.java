package hw5.spreadsheet;

import java.util.List;

/** One record of delimited text, which starts on line {@code lineNumber}, counted from 1. */
record CsvRow(long lineNumber, List<String> fields) {}
