package hw5.grading;

import hw5.mcmc.Step;
import java.util.Optional;

/**
 * One step of the correct walk for a submission's deviates.
 *
 * @param step absent if u1 is unknown; the walk then remains at {@code v}
 */
record AnswerKeyStep(int iteration, double v, Optional<Step> step) {}
