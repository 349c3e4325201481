/**
 * Parses grids into worksheets: headers, cells, and rows matched to iterations. It never grades.
 */
@NullMarked
package hw5.worksheet.parse;

import org.jspecify.annotations.NullMarked;
