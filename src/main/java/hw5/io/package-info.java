/** File and stream I/O, number parsing and formatting, and the exception for invalid input. */
@NullMarked
package hw5.io;

import org.jspecify.annotations.NullMarked;
