package hw5.worksheet.parse;

import java.util.OptionalInt;

/**
 * A row that may be a step.
 *
 * @param iterationByDeviates the iteration of the handout that has the row's deviates, if any
 */
record RowMatch(ParsedRow row, OptionalInt iterationByDeviates) {}
