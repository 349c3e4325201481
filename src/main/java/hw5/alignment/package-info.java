/** Reads alignment files, and reduces two of their sequences to site patterns. */
@NullMarked
package hw5.alignment;

import org.jspecify.annotations.NullMarked;
