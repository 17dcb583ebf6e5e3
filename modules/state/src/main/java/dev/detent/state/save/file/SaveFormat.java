package dev.detent.state.save.file;

/**
 * The layout of a save, format 1.
 *
 * <pre>
 * file     "DETENTSV", the format in 4 bytes, the header's block, and the body's block
 * block    the length of its content in 4 bytes, its content, and the CRC-32C of its content in 4 bytes
 * header   one section
 * body     one section, with the section "root" and the list "objects"
 * value    a tag in one byte, and what the tag's comment says
 * text     0, a length and that many UTF-16 units; or n, for the block's n-th text that was written in that way
 * </pre>
 *
 * Counts, units and whole numbers have seven bits in each byte, lowest first, and a whole number has its sign in its
 * lowest bit. All other numbers have their highest byte first.
 */
public final class SaveFormat {
    /** How deeply sections and lists can lie in one another. Objects refer to each other, and do not nest. */
    public static final int MAX_DEPTH = 256;

    static final String MAGIC = "DETENTSV";
    static final int VERSION = 1;
    static final int MAX_HEADER_BYTES = 16 << 10;
    static final int MAX_BODY_BYTES = 512 << 20;

    // These three have no further bytes.
    static final int NULL = 0;
    static final int FALSE = 1;
    static final int TRUE = 2;

    // These five have a whole number.
    static final int BYTE = 3;
    static final int SHORT = 4;
    static final int CHAR = 5;
    static final int INT = 6;
    static final int LONG = 7;

    /** 4 bytes. */
    static final int FLOAT = 8;

    /** 8 bytes. */
    static final int DOUBLE = 9;

    /** A text. */
    static final int STRING = 10;

    /** An index in the list of objects. */
    static final int OBJECT = 11;

    /** A count, and that many values. */
    static final int LIST = 12;

    /** A count, and that many pairs of a text and a value. */
    static final int SECTION = 13;

    /** An index in {@link PrimitiveArrays#TYPES} in one byte, a count, and that many elements at their full size. */
    static final int ARRAY = 14;

    private SaveFormat() {}
}
