package hw5.gradebook;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the student that a path names. The words of a name must occur in the path consecutively and
 * as whole words, in any rotation, with or without separators.
 */
public final class NameIndex {
  /** One rotation of a name. */
  private record Rotation(StudentName name, List<String> words) {
    /** Returns whether each of {@code pathWords} consists of whole words of this rotation. */
    boolean isSeparatedAs(List<String> pathWords) {
      return computeEndOffsets(words).containsAll(computeEndOffsets(pathWords));
    }
  }

  private final Map<String, List<Rotation>> rotationsByJoinedWords = new HashMap<>();

  public void add(StudentName name) {
    for (List<String> words : name.listRotations()) {
      rotationsByJoinedWords
          .computeIfAbsent(String.join("", words), _ -> new ArrayList<>())
          .add(new Rotation(name, words));
    }
  }

  /** Finds an added name that some path could not distinguish from {@code name}. */
  public Optional<StudentName> findEquivalent(StudentName name) {
    return name.listRotations().stream()
        .flatMap(words -> listRotations(words).stream())
        .map(Rotation::name)
        .findFirst();
  }

  /**
   * Finds the name that occurs earliest in {@code path}; of several, the longest. A name within one
   * element of the path is preferred to one that spans two.
   */
  Optional<StudentName> findInPath(String path) {
    return Stream.concat(Stream.of(path.split("[/\\\\]", -1)), Stream.of(path))
        .flatMap(text -> findInText(text).stream())
        .findFirst();
  }

  private Optional<StudentName> findInText(String text) {
    List<String> words = StudentName.splitIntoWords(text);
    for (int startIndex = 0; startIndex < words.size(); startIndex++) {
      for (int endIndex = words.size(); endIndex > startIndex; endIndex--) {
        List<String> pathWords = words.subList(startIndex, endIndex);
        for (Rotation rotation : listRotations(pathWords)) {
          if (rotation.isSeparatedAs(pathWords)) {
            return Optional.of(rotation.name());
          }
        }
      }
    }
    return Optional.empty();
  }

  /** Returns the rotations that have the letters of {@code words}, however they are separated. */
  private List<Rotation> listRotations(List<String> words) {
    return rotationsByJoinedWords.getOrDefault(String.join("", words), List.of());
  }

  private static Set<Integer> computeEndOffsets(List<String> words) {
    Set<Integer> offsets = new HashSet<>();
    int offset = 0;
    for (String word : words) {
      offset += word.length();
      offsets.add(offset);
    }
    return offsets;
  }
}
