package hw5.cli.options;

import hw5.io.BadInputException;
import hw5.io.InputFile;
import hw5.io.OutputFile;
import hw5.plot.PngRenderer;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Tracks the files of one invocation, so that no output overwrites an input or another output. */
public final class FileRegistry {
  /** The file name that denotes standard input or standard output. */
  public static final String STANDARD_STREAM_NAME = "-";

  private final InputStream standardInput;

  /** Inputs are identified only on demand, which most calls never need. */
  private final List<Path> unidentifiedInputs = new ArrayList<>();

  private final Set<Object> registeredIdentities = new HashSet<>();
  private final Map<String, Optional<Object>> identitiesByStreamName = new HashMap<>();
  private boolean isStandardInputOpen;

  FileRegistry(InputStream standardInput) {
    this.standardInput = standardInput;
  }

  /**
   * Returns standard input.
   *
   * @throws BadInputException if it has already been opened
   */
  public InputStream openStandardInput() {
    if (isStandardInputOpen) {
      throw new BadInputException(
          "standard input (-) can be read only once; specify a file for the other input");
    }
    isStandardInputOpen = true;
    return standardInput;
  }

  /** Protects {@code path} from being reserved as an output. */
  public void registerInput(Path path) {
    unidentifiedInputs.add(path);
  }

  /**
   * Registers {@code path} as an input and reads it; {@code -} is standard input.
   *
   * @throws BadInputException if it is unreadable or larger than {@code maxMegabytes}
   */
  public InputFile readFile(Path path, int maxMegabytes) {
    registerInput(path);
    return isStandardInput(path)
        ? InputFile.read(openStandardInput(), maxMegabytes)
        : InputFile.read(path, maxMegabytes);
  }

  /**
   * Applies {@code parser} to the result of {@link #readFile}, and prefixes the message of any
   * {@link BadInputException} with the file name.
   */
  public <T> T parseFile(Path path, int maxMegabytes, Function<InputFile, T> parser) {
    try {
      return parser.apply(readFile(path, maxMegabytes));
    } catch (BadInputException e) {
      throw e.withLocation(isStandardInput(path) ? "standard input" : path.toString());
    }
  }

  /**
   * Registers {@code path} as an output, without writing it. Call this after the inputs are read
   * and before any long computation.
   *
   * @param force whether an existing file may be replaced
   * @throws BadInputException if {@code path} is already registered, is a redirected standard
   *     stream, exists and {@code force} is false, or is not writable
   */
  public OutputFile reserveOutputFile(Path path, boolean force) {
    OutputFile file = registerOutput(path, force);
    file.requireWritableDirectory();
    return file;
  }

  /**
   * As {@link #reserveOutputFile}, for a file that is written at once, which tests its directory.
   */
  public OutputFile registerOutput(Path path, boolean force) {
    OutputFile file = new OutputFile(path);
    if (isRegistered(path)) {
      throw file.createError(
          "is also used as an input or another output; move it, or specify another file");
    }
    if (isRedirected(path, List.of("/dev/stdin", "/dev/stdout", "/dev/stderr"))) {
      throw file.createError(
          "is redirected to or from this command by the shell; specify another file (for a trace log on standard output, --log -)");
    }
    if (!force && file.isExistingFile()) {
      throw file.createError(
          "already exists; add --force to overwrite it, or specify another file");
    }
    file.requireWritable();
    OutputFile.findIdentity(path).ifPresent(registeredIdentities::add);
    return file;
  }

  /** Returns whether {@code path} is a file that was read, registered as an input, or reserved. */
  public boolean isRegistered(Path path) {
    unidentifiedInputs.forEach(
        input -> OutputFile.findIdentity(input).ifPresent(registeredIdentities::add));
    unidentifiedInputs.clear();
    return OutputFile.findIdentity(path).filter(registeredIdentities::contains).isPresent();
  }

  /** Returns whether the shell redirects standard output or standard error to {@code path}. */
  public boolean isRedirectedOutput(Path path) {
    return isRedirected(path, List.of("/dev/stdout", "/dev/stderr"));
  }

  private boolean isRedirected(Path path, List<String> streamNames) {
    Optional<Object> identity = OutputFile.findIdentity(path);
    return identity.isPresent()
        && streamNames.stream()
            .map(streamName ->
                identitiesByStreamName.computeIfAbsent(
                    streamName, _ -> OutputFile.findIdentity(Path.of(streamName))))
            .anyMatch(identity::equals);
  }

  /**
   * As {@link #reserveOutputFile}, for a PNG image.
   *
   * @throws BadInputException also if the extension is not .png, or the JVM cannot render text
   */
  public OutputFile reserveImageFile(Path path, boolean force) {
    if (!path.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
      throw new BadInputException(path + ": only PNG images are supported; use the extension .png");
    }
    OutputFile file = reserveOutputFile(path, force);
    System.setProperty("java.awt.headless", "true");
    if (ModuleLayer.boot().findModule("java.desktop").isEmpty() || !PngRenderer.hasFonts()) {
      throw new BadInputException(
          "cannot render the image, because this Java runtime finds no fonts; install fontconfig and a font such as DejaVu, or use another machine");
    }
    return file;
  }

  static boolean isStandardInput(Path path) {
    return path.toString().equals(STANDARD_STREAM_NAME) || path.toString().equals("/dev/stdin");
  }
}
