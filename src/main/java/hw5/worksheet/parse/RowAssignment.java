package hw5.worksheet.parse;

/** A row, and the iteration that it is an attempt at, or a blank row for. */
record RowAssignment(int iteration, ParsedRow row) {}
