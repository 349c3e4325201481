package hw5.spreadsheet;

/** A rectangle of cells. Rows are numbered from 1, columns from 0, and all bounds are inclusive. */
record CellRange(long firstRow, long lastRow, int firstColumn, int lastColumn) {}
