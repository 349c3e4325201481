package hw5.io;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/**
 * An error in user input. The message is shown to the user, without a stack trace, and states the
 * location, the problem and the fix.
 */
public class BadInputException extends RuntimeException {
  private final String message;

  public BadInputException(String message) {
    super(message, null, false, false);
    this.message = message;
  }

  /** Narrows the return type to non-null. */
  @Override
  public String getMessage() {
    return message;
  }

  /** Returns a copy whose message is prefixed with {@code location}: a line, file or option. */
  public BadInputException addLocation(String location) {
    return new BadInputException(location + ": " + getMessage());
  }

  public static BadInputException createForReadFailure(Exception exception) {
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
