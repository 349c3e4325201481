/**
 * The images of {@code plot}, {@code walk --plot} and {@code sample --plot}. A {@link
 * hw5.plot.Figure} is plain data; only {@link hw5.plot.PngRenderer} requires fonts.
 */
@NullMarked
package hw5.plot;

import org.jspecify.annotations.NullMarked;
