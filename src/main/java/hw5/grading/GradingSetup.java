package hw5.grading;

import hw5.worksheet.WorksheetSettings;
import java.util.Optional;

/**
 * What a submission is graded against.
 *
 * @param settings the settings that the handout records; absent without a handout
 */
public record GradingSetup(Grader grader, Optional<WorksheetSettings> settings) {}
