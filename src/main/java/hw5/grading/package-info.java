/** Selects the table to grade, checks its rows, classifies mistakes and computes scores. */
@NullMarked
package hw5.grading;

import org.jspecify.annotations.NullMarked;
