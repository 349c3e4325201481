package hw5.spreadsheet;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** An iterator whose next elements can be inspected without consuming them. */
final class LookaheadIterator<T> implements Iterator<T> {
  private final Iterator<T> source;
  private final List<T> buffer = new ArrayList<>();

  LookaheadIterator(Iterator<T> source) {
    this.source = source;
  }

  /** Returns the element that {@link #next} will return after {@code offset} others, if any. */
  Optional<T> peekAt(int offset) {
    while (buffer.size() <= offset && source.hasNext()) {
      buffer.add(source.next());
    }
    return offset < buffer.size() ? Optional.of(buffer.get(offset)) : Optional.empty();
  }

  @Override
  public boolean hasNext() {
    return !buffer.isEmpty() || source.hasNext();
  }

  @Override
  public T next() {
    return buffer.isEmpty() ? source.next() : buffer.removeFirst();
  }
}
