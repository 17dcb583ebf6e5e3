package dev.detent.cli.link.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Takes the table of internal symbols off a Linux library, as {@code strip} would; it is a sixth of the JVM's. Calling
 * that tool would make an image's bytes depend on whether, and in which version, it is installed.
 */
final class ElfSymbols {
    /** The magic number, 64 bits and little-endian, as the first six bytes. */
    private static final long IDENTITY = 0x0102_464C_457FL;

    private static final int FILE_HEADER_SIZE = 64;
    private static final int SECTIONS_AT = 0x28;
    private static final int SECTION_COUNT_AT = 0x3C;
    private static final int NAMES_INDEX_AT = 0x3E;

    private static final int SECTION_SIZE = 64;
    private static final int TYPE_AT = 4;
    private static final int OFFSET_AT = 24;
    private static final int SIZE_AT = 32;
    private static final int SYMBOL_TABLE = 2;

    private ElfSymbols() {}

    /** Linkers end a file with the symbols, their names, the sections' names and the sections; any other is kept. */
    static byte[] stripped(byte[] library) {
        ByteBuffer file = ByteBuffer.wrap(library).order(ByteOrder.LITTLE_ENDIAN);
        if (library.length < FILE_HEADER_SIZE || (file.getLong(0) & 0xFFFF_FFFF_FFFFL) != IDENTITY) {
            return library;
        }
        int count = file.getChar(SECTION_COUNT_AT);
        int sections = (int) file.getLong(SECTIONS_AT);
        int kept = count - 3;
        int symbols = sections + kept * SECTION_SIZE;
        if (kept < 1
                || sections + count * SECTION_SIZE != library.length
                || file.getChar(NAMES_INDEX_AT) != count - 1
                || file.getInt(symbols + TYPE_AT) != SYMBOL_TABLE) {
            return library;
        }
        int end = (int) file.getLong(symbols + OFFSET_AT);
        for (int section = sections; section < symbols; section += SECTION_SIZE) {
            if (file.getLong(section + OFFSET_AT) > end) {
                return library;
            }
        }

        int names = symbols + 2 * SECTION_SIZE;
        int namesSize = (int) file.getLong(names + SIZE_AT);
        int movedSections = (end + namesSize + Long.BYTES - 1) & -Long.BYTES;
        ByteBuffer result =
                ByteBuffer.allocate(movedSections + (kept + 1) * SECTION_SIZE).order(file.order());
        result.put(library, 0, end).put(library, (int) file.getLong(names + OFFSET_AT), namesSize);
        result.position(movedSections)
                .put(library, sections, kept * SECTION_SIZE)
                .put(library, names, SECTION_SIZE);
        return result.putLong(movedSections + kept * SECTION_SIZE + OFFSET_AT, end)
                .putLong(SECTIONS_AT, movedSections)
                .putChar(SECTION_COUNT_AT, (char) (kept + 1))
                .putChar(NAMES_INDEX_AT, (char) kept)
                .array();
    }
}
