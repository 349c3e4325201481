/** Reads .xlsx, .ods, delimited and fixed-width files as grids of untyped cells. */
@NullMarked
package hw5.spreadsheet;

import org.jspecify.annotations.NullMarked;
