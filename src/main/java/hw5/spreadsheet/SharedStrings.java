package hw5.spreadsheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;

/** The shared-string table of an .xlsx file, packed in blocks because it may have millions. */
final class SharedStrings {
  /** A block is held twice while it is packed, so it is small. */
  private static final int BLOCK_SIZE = 16;

  private final List<PackedTexts> fullBlocks = new ArrayList<>();
  private final List<String> lastBlock = new ArrayList<>();
  private long byteCount;

  /** Appends {@code text}, or throws a {@link LimitExceededException}. */
  void addText(String text) {
    byteCount += text.getBytes(UTF_8).length;
    Limit.TEXT_BYTES.requireWithin(byteCount);
    lastBlock.add(text);
    Limit.SHARED_STRING_COUNT.requireWithin(
        (long) fullBlocks.size() * BLOCK_SIZE + lastBlock.size());
    if (lastBlock.size() == BLOCK_SIZE) {
      fullBlocks.add(PackedTexts.of(lastBlock));
      lastBlock.clear();
    }
  }

  String getText(int index) {
    int blockIndex = index / BLOCK_SIZE;
    return blockIndex == fullBlocks.size()
        ? lastBlock.get(index % BLOCK_SIZE)
        : fullBlocks.get(blockIndex).getText(index % BLOCK_SIZE);
  }
}
