package hw5.spreadsheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;

/**
 * An immutable sequence of strings in one UTF-8 array. Each string has 4 bytes of overhead, where a
 * {@link String} has about 45.
 */
final class PackedTexts {
  private final byte[] bytes;
  private final int[] endOffsets;

  private PackedTexts(byte[] bytes, int[] endOffsets) {
    this.bytes = bytes;
    this.endOffsets = endOffsets;
  }

  static PackedTexts of(List<String> texts) {
    String joinedText = String.join("", texts);
    byte[] bytes = joinedText.getBytes(UTF_8);
    boolean isAscii = bytes.length == joinedText.length();
    int[] endOffsets = new int[texts.size()];
    int byteCount = 0;
    for (int i = 0; i < endOffsets.length; i++) {
      byteCount += isAscii ? texts.get(i).length() : texts.get(i).getBytes(UTF_8).length;
      endOffsets[i] = byteCount;
    }
    return new PackedTexts(bytes, endOffsets);
  }

  String getText(int index) {
    int startOffset = index == 0 ? 0 : endOffsets[index - 1];
    return new String(bytes, startOffset, endOffsets[index] - startOffset, UTF_8);
  }

  int getTextCount() {
    return endOffsets.length;
  }

  int getByteCount() {
    return bytes.length;
  }
}
