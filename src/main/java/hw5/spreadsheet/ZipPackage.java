package hw5.spreadsheet;

import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLStreamException;

/** The ZIP container of an .xlsx or .ods file. Its parts are found by name, ignoring case. */
final class ZipPackage {
  private static final int BUFFER_SIZE = 16_384;

  private final ZipFile zipFile;
  private final Map<String, ZipEntry> entriesByPartName;

  private ZipPackage(ZipFile zipFile, Map<String, ZipEntry> entriesByPartName) {
    this.zipFile = zipFile;
    this.entriesByPartName = entriesByPartName;
  }

  /**
   * Indexes the entries of {@code zipFile}, which the caller closes. Every entry is decompressed
   * once, to verify its CRC-32 and to measure it, because its declared size may be wrong.
   *
   * @throws LimitExceededException if the total uncompressed size exceeds the limit
   * @throws IOException if an entry cannot be decompressed or has the wrong CRC-32
   */
  static ZipPackage from(ZipFile zipFile) throws IOException {
    Map<String, ZipEntry> entriesByPartName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    byte[] buffer = new byte[BUFFER_SIZE];
    long byteCount = 0;
    for (ZipEntry entry : Collections.list(zipFile.entries())) {
      entriesByPartName.put(entry.getName().replace('\\', '/'), entry);
      CRC32 checksum = new CRC32();
      try (InputStream input = zipFile.getInputStream(entry)) {
        for (int length = input.read(buffer); length >= 0; length = input.read(buffer)) {
          checksum.update(buffer, 0, length);
          byteCount += length;
          Limit.UNCOMPRESSED_BYTES.requireWithin(byteCount);
        }
      }
      if (checksum.getValue() != entry.getCrc()) {
        throw new ZipException("wrong CRC-32 for " + entry.getName());
      }
    }
    return new ZipPackage(zipFile, entriesByPartName);
  }

  boolean hasPart(String partName) {
    return entriesByPartName.containsKey(partName);
  }

  /**
   * Calls {@code reader} with a cursor at the start of the XML part {@code partName}, which must
   * exist.
   *
   * @throws IllegalStateException if the part cannot be read or is not well-formed XML
   */
  void readPart(String partName, Consumer<XmlCursor> reader) {
    ZipEntry entry = Objects.requireNonNull(entriesByPartName.get(partName));
    try (InputStream input = zipFile.getInputStream(entry)) {
      reader.accept(XmlCursor.from(input));
    } catch (IOException | XMLStreamException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Calls {@code reader} at each element {@code elementName} of the part, if the part exists. */
  void forEachElement(String partName, String elementName, Consumer<XmlCursor> reader) {
    if (hasPart(partName)) {
      readPart(partName, xml -> xml.forEachDescendant(elementName, () -> reader.accept(xml)));
    }
  }
}
