package hw5.gradebook;

import static java.nio.charset.StandardCharsets.UTF_8;

import hw5.io.BadInputException;
import hw5.io.TextSanitizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The list of students.
 *
 * @param names in file order. Each is a valid file name, and no path can name two of them.
 */
public record Roster(List<StudentName> names) {
  public static final int MAX_MEGABYTES = 1;

  /** A file name has at most 255 bytes, and a feedback file adds .xlsx.txt to the name. */
  private static final int MAX_NAME_BYTES = 246;

  private static final Pattern FORBIDDEN_CHARACTER = Pattern.compile("[<>:\"/\\\\|?*\\p{Cc}]");

  /** The device names of Windows, and the names of the hidden files that check skips. */
  private static final Pattern RESERVED_NAME =
      Pattern.compile("(?i)(CON|PRN|AUX|NUL|(COM|LPT)[0-9¹²³]) *(\\..*)?|(\\.|~\\$).*");

  /** A spreadsheet program saves a name that has a comma in quotes. */
  private static final Pattern QUOTED_FIELD = Pattern.compile("^\\h*\"(.*)\"\\h*$");

  /**
   * Parses {@code text}, which has one name on each line that is not blank.
   *
   * @throws BadInputException if there is no name, a name is not a valid file name on Windows or
   *     Linux, or two names cannot be distinguished in a path
   */
  public static Roster parse(String text) {
    SequencedMap<StudentName, Integer> lineNumbersByName = new LinkedHashMap<>();
    NameIndex index = new NameIndex();
    List<String> errors = new ArrayList<>();
    List<String> lines = text.lines().toList();
    for (int lineNumber = 1; lineNumber <= lines.size(); lineNumber++) {
      StudentName name = parseName(lines.get(lineNumber - 1));
      if (name.text().isEmpty()) {
        continue;
      }
      Optional<String> error =
          findFileNameError(name)
              .or(() ->
                  index
                      .findEquivalent(name)
                      .map(other ->
                          "cannot be distinguished in a path from %s in line %s"
                              .formatted(
                                  TextSanitizer.quote(other.text()),
                                  lineNumbersByName.get(other))));
      if (error.isPresent()) {
        errors.add(
            "line %s: %s %s".formatted(lineNumber, TextSanitizer.quote(name.text()), error.get()));
      } else {
        index.add(name);
        lineNumbersByName.put(name, lineNumber);
      }
    }
    if (!errors.isEmpty()) {
      throw new BadInputException(
          TextSanitizer.formatList(errors, error -> error)
              + "; write one distinct name or user ID on each line");
    }
    if (lineNumbersByName.isEmpty()) {
      throw new BadInputException("has no names; write one name on each line");
    }
    return new Roster(List.copyOf(lineNumbersByName.sequencedKeySet()));
  }

  private static StudentName parseName(String line) {
    String visibleText = TextSanitizer.removeInvisibleCharacters(line);
    return StudentName.of(
        TextSanitizer.stripSpaces(QUOTED_FIELD.matcher(visibleText).replaceFirst("$1")));
  }

  private static Optional<String> findFileNameError(StudentName name) {
    String text = name.text();
    Matcher forbiddenCharacter = FORBIDDEN_CHARACTER.matcher(text);
    if (text.contains("\ufffd")) {
      return Optional.of("is not UTF-8 (save the roster with that encoding)");
    }
    if (forbiddenCharacter.find()) {
      return Optional.of(
          "contains "
              + TextSanitizer.quote(forbiddenCharacter.group())
              + ", which a file name cannot");
    }
    if (RESERVED_NAME.matcher(text).matches()) {
      return Optional.of("is a reserved or hidden file name");
    }
    if (text.getBytes(UTF_8).length > MAX_NAME_BYTES) {
      return Optional.of("is longer than " + MAX_NAME_BYTES + " bytes");
    }
    return name.words().isEmpty() ? Optional.of("has no letter or digit") : Optional.empty();
  }
}
