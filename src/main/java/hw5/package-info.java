/** The entry point. */
@NullMarked
package hw5;

import org.jspecify.annotations.NullMarked;
