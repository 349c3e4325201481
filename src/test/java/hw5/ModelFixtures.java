package hw5;

import hw5.model.ExponentialPrior;
import hw5.model.Jc69Likelihood;
import hw5.model.PosteriorKernel;
import hw5.model.SequencePair;

/** Factories for the posterior kernels that tests use. */
public final class ModelFixtures {
  public static final PosteriorKernel HOMEWORK_KERNEL = createKernel(SequencePair.HOMEWORK, 100);

  private ModelFixtures() {}

  public static PosteriorKernel createKernel(long siteCount, long differenceCount, double rate) {
    return createKernel(SequencePair.ofCounts(siteCount, differenceCount), rate);
  }

  public static PosteriorKernel createKernel(SequencePair pair, double rate) {
    return new PosteriorKernel(new Jc69Likelihood(pair), new ExponentialPrior(rate));
  }
}
