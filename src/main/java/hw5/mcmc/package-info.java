/** The Metropolis sampler, with a reflected sliding-window proposal. */
@NullMarked
package hw5.mcmc;

import org.jspecify.annotations.NullMarked;
