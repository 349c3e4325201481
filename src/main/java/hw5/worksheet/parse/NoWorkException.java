package hw5.worksheet.parse;

import hw5.io.BadInputException;

/** Thrown for a text file that has neither a table nor any other work, such as a receipt. */
public final class NoWorkException extends BadInputException {
  NoWorkException(BadInputException cause) {
    super(cause);
  }
}
