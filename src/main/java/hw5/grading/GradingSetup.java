package hw5.grading;

import hw5.worksheet.Handout;
import hw5.worksheet.SamplerConfig;
import hw5.worksheet.WorksheetColumn;
import hw5.worksheet.WorksheetSettings;
import java.util.List;
import java.util.Optional;

/**
 * What a submission is graded against.
 *
 * @param settings the settings that the handout records; absent without a handout
 */
public record GradingSetup(Grader grader, Optional<WorksheetSettings> settings) {
  public List<WorksheetColumn> getRequiredColumns() {
    return grader.requirements().getRequiredColumns();
  }

  public Optional<Handout> findHandout() {
    return grader.requirements().handout();
  }

  public SamplerConfig getConfig() {
    return grader.config();
  }
}
