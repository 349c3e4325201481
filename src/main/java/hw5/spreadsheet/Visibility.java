package hw5.spreadsheet;

import java.util.function.Predicate;

/**
 * Selects the hidden parts of a workbook that are read.
 *
 * @param revealsHiddenColumn a hidden column is read from the first cell whose text satisfies this
 */
record Visibility(boolean includesHiddenTabs, Predicate<String> revealsHiddenColumn) {}
