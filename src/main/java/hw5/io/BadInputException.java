package hw5.io;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Optional;

/**
 * An error in user input. The message is shown to the user, without a stack trace, and states the
 * location, the problem and the fix.
 */
public class BadInputException extends RuntimeException {
  private final String description;
  private final Optional<String> commandHint;

  public BadInputException(String message) {
    this(message, Optional.empty());
  }

  /**
   * Creates an exception that can also be resolved by changing the command line.
   *
   * @param commandHint that alternative fix, which is of no use to a student who reads a feedback
   *     file
   */
  public BadInputException(String description, String commandHint) {
    this(description, Optional.of(commandHint));
  }

  /** Copies {@code original}, for a subclass that classifies it. */
  protected BadInputException(BadInputException original) {
    this(original.description, original.commandHint);
  }

  private BadInputException(String description, Optional<String> commandHint) {
    super(description, null, false, false);
    this.description = description;
    this.commandHint = commandHint;
  }

  /** Returns the description, followed by the command hint if there is one. */
  @Override
  public String getMessage() {
    return commandHint.isPresent() ? description + ", or " + commandHint.get() : description;
  }

  /** Returns the message without the command hint. */
  public String getDescription() {
    return description;
  }

  /** Returns a copy whose message is prefixed with {@code location}: a line, file or option. */
  public BadInputException withLocation(String location) {
    return new BadInputException(location + ": " + description, commandHint);
  }

  public static BadInputException fromReadFailure(Exception exception) {
    return new BadInputException(
        "cannot be read (" + describeFailure(exception) + "); check the path");
  }

  /** Returns the reason for {@code exception}. Most NIO exceptions have only a path as message. */
  static String describeFailure(Exception exception) {
    return switch (exception) {
      case NoSuchFileException _ -> "no such file or directory";
      case AccessDeniedException _ -> "permission denied";
      case FileAlreadyExistsException _ -> "file exists";
      case FileSystemException e -> String.valueOf(e.getReason());
      default -> String.valueOf(exception.getMessage());
    };
  }
}
