package hw5.grading;

import java.util.Set;

/** The class of a mistake. {@link MistakeClassifier} infers it from the submitted value. */
public enum MistakeType {
  LOG10("log10", "these are base-10 logs; use natural logs (ln)"),
  NO_REFLECTION("no-reflection", "a negative proposal is reflected; drop its sign"),
  REVERSED_RATIO(
      "reversed-ratio", "log(R) is the kernel at v' minus the kernel at v, not the reverse"),
  NO_PRIOR(
      "no-prior", "the prior is omitted, or its rate (100 in the homework) was used as its mean"),
  STALE_KERNEL(
      "stale-kernel", "after a rejection, subtract the kernel at v, not at the rejected proposal"),
  DIVIDED_LOGS("divided-logs", "the log of a ratio is a difference; subtract the log kernels"),
  NOT_LOG_RATIO(
      "not-log-ratio",
      "this is R, or a single kernel; write the difference of the two log kernels"),
  WINDOW(
      "window",
      "the window is too wide, too narrow or off centre; it extends half its width to each side of v"),
  DECISION("decision", "accept when log(u2) < log(R), and only then"),
  MOVED_AFTER_REJECTION("moved-after-rejection", "after a rejection, v is unchanged"),
  STAYED_AFTER_ACCEPTANCE("stayed-after-acceptance", "after an acceptance, v becomes v'"),
  DEVIATE("deviate", "copy the deviates from the handout; log(u2) is the natural log of u2"),
  UNPARSEABLE("illegible", "write a number, or yes or no for a decision"),
  SPREADSHEET_ERROR(
      "illegible", "this cell's formula failed; correct it, or a cell that it refers to"),
  WRONG_ENCODING(
      "illegible",
      "the file's character encoding may have corrupted this cell; retype it, and save the file as .xlsx or CSV UTF-8"),
  FORMULA(
      "formula", "most of this column is wrong; test its formula against the values shown here"),
  OVER_ROUNDED(
      "other", "this is rounded too far; write as many decimal places as 'hw5 walk' prints"),
  OTHER("other", "no single common mistake gives this value; compute it again");

  /**
   * The mistakes in the formula for log(R). Unlike a miscopied log kernel, they add no constant.
   */
  static final Set<MistakeType> LOG_RATIO_FORMULA_TYPES =
      Set.of(LOG10, NO_PRIOR, REVERSED_RATIO, DIVIDED_LOGS, NOT_LOG_RATIO);

  private final String label;
  private final String hint;

  MistakeType(String label, String hint) {
    this.label = label;
    this.hint = hint;
  }

  /** Returns the value of the {@code cause} column. Types that differ only in hint share one. */
  public String getLabel() {
    return label;
  }

  /** Returns the sentence that tells a student how to correct the mistake. */
  public String getHint() {
    return hint;
  }
}
