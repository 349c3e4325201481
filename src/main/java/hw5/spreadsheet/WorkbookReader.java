package hw5.spreadsheet;

import hw5.io.BadInputException;
import hw5.io.InputFile;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import java.util.zip.ZipFile;

/**
 * Reads the tabs of an .xlsx or .ods file. Cells hold the stored values, not the displayed ones.
 */
public final class WorkbookReader {
  static final String WORD_PROCESSOR_MESSAGE =
      "is a word processor document; paste its table into a spreadsheet, and save that";

  private WorkbookReader() {}

  /**
   * Reads the visible tabs, without their hidden columns. Hidden rows are read and flagged. A
   * merged range has its value in its first visible column, in each of its rows that has a cell of
   * its own; the cells that it covers are ignored.
   *
   * @param file a ZIP file; the workbook format is detected from its parts
   * @param revealsHiddenColumn a hidden column is read from the first cell whose text satisfies
   *     this
   * @return one grid for each tab, in workbook order
   * @throws LimitExceededException if {@code file} exceeds a size limit
   * @throws BadInputException if {@code file} is corrupt, encrypted or in another format
   */
  public static List<Grid> readVisibleTabs(InputFile file, Predicate<String> revealsHiddenColumn) {
    return readTabs(file, new Visibility(false, revealsHiddenColumn));
  }

  /** Reads {@code file} as {@link #readVisibleTabs} does, but with its hidden tabs and columns. */
  public static List<Grid> readAllTabs(InputFile file) {
    return readTabs(file, new Visibility(true, _ -> true));
  }

  private static List<Grid> readTabs(InputFile file, Visibility visibility) {
    try (ZipFile zipFile = file.openZip()) {
      ZipPackage zipPackage = ZipPackage.from(zipFile);
      requireSupportedFormat(zipPackage);
      return zipPackage.hasPart(OdsReader.CONTENT_PART)
          ? OdsReader.readTabs(zipPackage, visibility)
          : new XlsxReader(zipPackage, visibility).readTabs();
    } catch (BadInputException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      if (String.valueOf(e.getMessage()).contains("encrypted entry")) {
        throw createEncryptionException();
      }
      // Corrupt input can cause any exception type in the ZIP, XML and number parsers.
      throw new BadInputException(
          "is a damaged workbook or ZIP file; save it again, as .xlsx or CSV");
    }
  }

  private static void requireSupportedFormat(ZipPackage zipPackage) {
    zipPackage.forEachElement(
        "META-INF/manifest.xml",
        "encryption-data",
        _ -> {
          throw createEncryptionException();
        });
    if (zipPackage.hasPart("word/document.xml")) {
      throw new BadInputException(WORD_PROCESSOR_MESSAGE);
    }
    if (zipPackage.hasPart("Index/Document.iwa")
        || zipPackage.hasPart("Index.zip")
        || zipPackage.hasPart("xl/workbook.bin")) {
      throw new BadInputException("is a .numbers, .pages or .xlsb file; export it as .xlsx or CSV");
    }
  }

  private static BadInputException createEncryptionException() {
    return new BadInputException("is locked with a password; save it again without one");
  }
}
