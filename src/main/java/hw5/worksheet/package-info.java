/** The worksheet: its columns, deviates, settings and tolerances, and the answers in a file. */
@NullMarked
package hw5.worksheet;

import org.jspecify.annotations.NullMarked;
