/** Exact and sampled summaries of the posterior, the convergence check and proposal tuning. */
@NullMarked
package hw5.posterior;

import org.jspecify.annotations.NullMarked;
