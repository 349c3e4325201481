/** The worksheet as a key, a handout or an explanation; and feedback and grades. */
@NullMarked
package hw5.report;

import org.jspecify.annotations.NullMarked;
