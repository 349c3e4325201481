package hw5.cli;

import static java.util.stream.Collectors.groupingBy;

import hw5.cli.options.FileRegistry;
import hw5.grading.HandoutIndex;
import hw5.io.BadInputException;
import hw5.io.InputFile;
import hw5.mcmc.Deviates;
import hw5.worksheet.Requirements;
import hw5.worksheet.parse.TableParser;
import hw5.worksheet.parse.WorksheetFile;
import hw5.worksheet.parse.WorksheetFileReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * The handouts of a class, indexed by file name and by deviates.
 *
 * @param entries all handouts, sorted by name
 */
record HandoutDirectory(
    List<Entry> entries,
    Map<String, List<Entry>> entriesByBaseName,
    Map<List<Deviates>, List<Entry>> entriesByDeviates,
    HandoutIndex index) {
  /** One handout. */
  record Entry(InputPath path, GradingSetup setup) {
    String getName() {
      return path.displayName();
    }

    List<Deviates> getDeviates() {
      return setup.grader().requirements().handout().orElseThrow().deviates();
    }
  }

  /**
   * Reads every file below {@code directory} as a handout.
   *
   * @throws BadInputException if one cannot be read
   */
  static HandoutDirectory readDirectory(
      InputPath directory, FileRegistry files, GradingSetupFactory factory) {
    List<Entry> entries = new ArrayList<>();
    for (ScannedFile file : ScannedFile.scanArgument(directory, _ -> false)) {
      try {
        InputFile input =
            files.readFile(file.requireReadablePath(), WorksheetFileReader.MAX_MEGABYTES);
        entries.add(new Entry(file.path(), factory.createFromHandout(input)));
      } catch (BadInputException e) {
        throw e.addLocation(file.path().displayName());
      }
    }
    Map<List<Deviates>, List<Entry>> entriesByDeviates =
        entries.stream().collect(groupingBy(Entry::getDeviates));
    return new HandoutDirectory(
        entries,
        entries.stream().collect(groupingBy(entry -> entry.path().getBaseName())),
        entriesByDeviates,
        HandoutIndex.createIndex(entriesByDeviates.keySet()));
  }

  /** Returns the handouts whose file name equals that of {@code submission}, extensions aside. */
  List<Entry> findByName(InputPath submission) {
    return entriesByBaseName.getOrDefault(submission.getBaseName(), List.of());
  }

  /**
   * Returns the handouts whose deviates a table of {@code file} has, sorted by name.
   *
   * @param excludedHandouts handouts whose deviates are not searched for
   */
  List<Entry> findByDeviates(WorksheetFile file, List<Entry> excludedHandouts) {
    List<List<Deviates>> excludedDeviates =
        excludedHandouts.stream().map(Entry::getDeviates).toList();
    return TableParser.parseTables(file, Requirements.DEFAULT).stream()
        .flatMap(table -> index.findHandouts(table.answers()).stream())
        .distinct()
        .filter(deviates -> !excludedDeviates.contains(deviates))
        .flatMap(deviates -> entriesByDeviates.getOrDefault(deviates, List.of()).stream())
        .sorted(Comparator.comparing(Entry::getName))
        .toList();
  }
}
