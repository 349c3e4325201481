package hw5.worksheet.parse;

import hw5.io.BadInputException;

/**
 * Thrown for input that has neither a table nor any other work, such as a receipt or an empty
 * directory.
 */
public final class NoWorkException extends BadInputException {
  public NoWorkException(BadInputException cause) {
    super(cause);
  }
}
