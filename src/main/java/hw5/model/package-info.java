/** The homework's model: JC69 for two sequences, with an exponential prior. */
@NullMarked
package hw5.model;

import org.jspecify.annotations.NullMarked;
