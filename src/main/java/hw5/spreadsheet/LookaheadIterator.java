package hw5.spreadsheet;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** An iterator whose next elements can be inspected without consuming them. */
final class LookaheadIterator<T> implements Iterator<T> {
  private final Iterator<T> source;
  private final Predicate<T> filter;
  private final List<T> buffer = new ArrayList<>();

  LookaheadIterator(Iterator<T> source) {
    this(source, _ -> true);
  }

  /** Creates an iterator over the elements of {@code source} that satisfy {@code filter}. */
  LookaheadIterator(Iterator<T> source, Predicate<T> filter) {
    this.source = source;
    this.filter = filter;
  }

  /** Returns the element that {@link #next} will return after {@code offset} others, if any. */
  Optional<T> peekAt(int offset) {
    return fillBuffer(offset + 1) ? Optional.of(buffer.get(offset)) : Optional.empty();
  }

  @Override
  public boolean hasNext() {
    return fillBuffer(1);
  }

  @Override
  public T next() {
    fillBuffer(1);
    return buffer.removeFirst();
  }

  /** Returns whether the buffer could be filled with {@code elementCount} elements. */
  private boolean fillBuffer(int elementCount) {
    while (buffer.size() < elementCount && source.hasNext()) {
      T element = source.next();
      if (filter.test(element)) {
        buffer.add(element);
      }
    }
    return buffer.size() >= elementCount;
  }
}
