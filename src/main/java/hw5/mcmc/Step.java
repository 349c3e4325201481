package hw5.mcmc;

/**
 * One Metropolis step, which is one row of the worksheet.
 *
 * @param v the edge length before the step
 * @param logKernel the log kernel at {@code v}
 * @param u1 the deviate that selected the proposal
 * @param proposedV the proposal v', after reflection
 * @param proposedLogKernel the log kernel at {@code proposedV}
 * @param logU2 the log of the deviate that decides acceptance
 */
public record Step(
    double v,
    double logKernel,
    double u1,
    double proposedV,
    double proposedLogKernel,
    double logU2) {
  /** Returns log(R), the log of the ratio of the kernel at v' to the kernel at v. */
  public double computeLogR() {
    return proposedLogKernel - logKernel;
  }

  public boolean isAccepted() {
    return Metropolis.isAccepted(logU2, computeLogR());
  }

  public double getNextV() {
    return isAccepted() ? proposedV : v;
  }

  public double getNextLogKernel() {
    return isAccepted() ? proposedLogKernel : logKernel;
  }
}
