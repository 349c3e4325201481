package hw5.spreadsheet;

import hw5.io.BadInputException;

/** Thrown when a file exceeds a size limit, so that no other way of reading it should be tried. */
public final class LimitExceededException extends BadInputException {
  public LimitExceededException(String message) {
    super(message);
  }

  @Override
  public LimitExceededException withLocation(String location) {
    return new LimitExceededException(super.withLocation(location).getMessage());
  }
}
