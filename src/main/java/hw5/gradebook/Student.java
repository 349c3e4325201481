package hw5.gradebook;

import hw5.grading.GradingSetup;
import hw5.mcmc.Deviates;
import hw5.worksheet.Handout;
import hw5.worksheet.WorksheetSettings;
import java.util.List;

/**
 * A student, and the handout that was issued to them.
 *
 * @param handoutPath the handout's path, as it appears in reports
 * @param setup what the student's files are graded against; it has a handout
 */
public record Student(StudentName name, String handoutPath, GradingSetup setup) {
  List<Deviates> getDeviates() {
    return getHandout().deviates();
  }

  /** Returns whether the handout of {@code other} would give every submission the same grade. */
  boolean hasEquivalentHandout(Student other) {
    return getDeviates().equals(other.getDeviates())
        && getHandout().prefilledRows().keySet().equals(other.getHandout().prefilledRows().keySet())
        && WorksheetSettings.from(setup.getConfig()).matchesConfig(other.setup.getConfig());
  }

  private Handout getHandout() {
    return setup.findHandout().orElseThrow();
  }
}
