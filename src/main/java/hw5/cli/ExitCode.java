package hw5.cli;

/** The exit statuses of hw5, in ascending order. */
enum ExitCode {
  SUCCESS(0),
  /** {@code check} found an incorrect, unfinished or missing submission. */
  INCORRECT_SUBMISSION(1),
  /** Invalid input, an unreadable submission, or a failed write. */
  ERROR(2),
  /** Standard output is a broken pipe. Shells report 128 + 13 for a process killed by SIGPIPE. */
  BROKEN_PIPE(141);

  private final int value;

  ExitCode(int value) {
    this.value = value;
  }

  int getValue() {
    return value;
  }
}
