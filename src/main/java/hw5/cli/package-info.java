/** The subcommands, the dispatcher that selects one, and the error handler. */
@NullMarked
package hw5.cli;

import org.jspecify.annotations.NullMarked;
