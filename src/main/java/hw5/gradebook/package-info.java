/** A class: its roster, the student that each file belongs to, and one result for each student. */
@NullMarked
package hw5.gradebook;

import org.jspecify.annotations.NullMarked;
