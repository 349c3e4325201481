/** Options, type converters, streams and file access that the commands share. */
@NullMarked
package hw5.cli.options;

import org.jspecify.annotations.NullMarked;
