package hw5.spreadsheet;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import java.io.InputStream;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * A forward-only cursor over one XML part of a workbook. Namespaces vary by producer, and are
 * ignored. Malformed XML causes an {@link IllegalStateException}.
 */
final class XmlCursor {
  /** Aalto never fetches an external entity, and expands no entity that a file declares. */
  private static final XMLInputFactory FACTORY = new InputFactoryImpl();

  private final XMLStreamReader reader;
  private int depth;

  private XmlCursor(XMLStreamReader reader) {
    this.reader = reader;
  }

  static XmlCursor from(InputStream input) throws XMLStreamException {
    return new XmlCursor(FACTORY.createXMLStreamReader(input));
  }

  /**
   * Calls {@code action} with the local name of each descendant of the current element, with the
   * cursor at its start tag. Descendants that {@code action} consumes are not visited.
   */
  void forEachDescendant(Consumer<String> action) {
    for (int elementDepth = depth; advanceWithinElement(elementDepth); ) {
      if (reader.isStartElement()) {
        action.accept(reader.getLocalName());
      }
    }
  }

  /** Runs {@code action} at the start tag of each descendant named {@code elementName}. */
  void forEachDescendant(String elementName, Runnable action) {
    forEachDescendant(name -> {
      if (name.equals(elementName)) {
        action.run();
      }
    });
  }

  void skipElement() {
    forEachDescendant(_ -> {});
  }

  /** Consumes the current element, and returns the text of it and its descendants. */
  String readText() {
    return readText(_ -> "");
  }

  /**
   * Consumes the current element, and returns the text of it and its descendants.
   *
   * @param elementReader is called with the local name of each descendant, at its start tag, and
   *     returns the text to insert there; it may consume the descendant
   * @throws LimitExceededException if the text is longer than a row may be
   */
  String readText(UnaryOperator<String> elementReader) {
    StringBuilder text = new StringBuilder();
    for (int elementDepth = depth; advanceWithinElement(elementDepth); ) {
      if (reader.isCharacters() || reader.getEventType() == XMLStreamReader.CDATA) {
        text.append(reader.getText());
      } else if (reader.isStartElement()) {
        text.append(elementReader.apply(reader.getLocalName()));
      }
      Limit.ROW_LENGTH.requireWithin(text.length());
    }
    return text.toString();
  }

  /**
   * Returns the value of the current element's attribute {@code name}, or an empty string if it has
   * none.
   */
  String getAttribute(String name) {
    return Objects.requireNonNullElse(reader.getAttributeValue(null, name), "");
  }

  boolean isAttributeTrue(String name) {
    String value = getAttribute(name);
    return value.equals("1") || value.equals("true");
  }

  int getIntAttribute(String name, int defaultValue) {
    String digits = getAttribute(name);
    return digits.isEmpty() ? defaultValue : Integer.parseInt(digits);
  }

  /**
   * Moves to the next event, and returns whether it is inside the element at {@code elementDepth}.
   */
  private boolean advanceWithinElement(int elementDepth) {
    try {
      int event = reader.next();
      depth += reader.isStartElement() ? 1 : reader.isEndElement() ? -1 : 0;
      return depth >= elementDepth && event != XMLStreamReader.END_DOCUMENT;
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
  }
}
