package dev.detent.state.save.file;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads what a {@link SaveEncoder} has written. Bytes that make no sense throw {@link IllegalArgumentException}, and
 * too few throw {@link BufferUnderflowException}.
 *
 * <p>One byte of a file can stand for an object of a hundred. So it adds up what each value will take in memory, with
 * what a load makes of it, and gives up before the heap is full.
 */
final class SaveDecoder {
    private static final int BYTES_PER_ITEM = 48;
    private static final int BYTES_PER_TEXT = 48;
    private static final int BYTES_PER_ARRAY = 16;
    private static final int BYTES_PER_LIST = 40;
    private static final int BYTES_PER_SECTION = 64;

    /** A reference and a boxed number. The name is counted apart, since most sections share their names. */
    private static final int BYTES_PER_NAMED_VALUE = 20;

    private static final int BYTES_PER_NAME = 8;
    private static final int BYTES_PER_INDEXED_NAME = 80;

    private final ByteBuffer bytes;
    private final List<String> texts = new ArrayList<>();

    /** The names of recent sections, by a hash code. */
    private final String[][] recentNames = new String[1024][0];

    private long budget;

    /** The values need more memory than the budget. */
    static final class OverBudgetException extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private SaveDecoder(ByteBuffer bytes, long budget) {
        this.bytes = bytes;
        this.budget = budget;
    }

    static SaveSection decode(ByteBuffer bytes, long budget) {
        if (new SaveDecoder(bytes, budget).value(0) instanceof SaveSection section && !bytes.hasRemaining()) {
            return section;
        }
        throw new IllegalArgumentException("a block is not one section");
    }

    private @Nullable Object value(int depth) {
        if (depth > SaveFormat.MAX_DEPTH) {
            throw new IllegalArgumentException("a value is nested too deeply");
        }
        int tag = bytes.get();
        return switch (tag) {
            case SaveFormat.NULL -> null;
            case SaveFormat.FALSE, SaveFormat.TRUE -> tag == SaveFormat.TRUE;
            case SaveFormat.BYTE -> (byte) whole();
            case SaveFormat.SHORT -> (short) whole();
            case SaveFormat.CHAR -> (char) whole();
            case SaveFormat.INT -> (int) whole();
            case SaveFormat.LONG -> whole();
            case SaveFormat.FLOAT -> bytes.getFloat();
            case SaveFormat.DOUBLE -> bytes.getDouble();
            case SaveFormat.STRING -> text();
            case SaveFormat.OBJECT -> new ObjectRef((int) unsigned());
            case SaveFormat.LIST -> list(depth + 1);
            case SaveFormat.SECTION -> section(depth + 1);
            case SaveFormat.ARRAY -> array();
            default -> throw new IllegalArgumentException("a value is of no known kind");
        };
    }

    private List<@Nullable Object> list(int depth) {
        spend(BYTES_PER_LIST);
        int count = count(1, BYTES_PER_ITEM);
        List<@Nullable Object> items = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            items.add(value(depth));
        }
        return items;
    }

    private SaveSection section(int depth) {
        spend(BYTES_PER_SECTION);
        int count = count(2, BYTES_PER_NAMED_VALUE);
        spend(count > SaveSection.MOST_SEARCHED ? (long) count * BYTES_PER_INDEXED_NAME : 0);
        String[] names = new String[count];
        @Nullable Object[] values = new Object[count];
        for (int i = 0; i < count; i++) {
            names[i] = text();
            values[i] = value(depth);
        }
        return new SaveSection(shared(names), values);
    }

    /** Equal texts of a block are one object, and comparing long ones would take time. */
    @SuppressWarnings("ReferenceEquality")
    private String[] shared(String[] names) {
        int slot = Math.floorMod(Arrays.hashCode(names), recentNames.length);
        if (!Arrays.equals(names, recentNames[slot], (one, other) -> one == other ? 0 : 1)) {
            spend((names.length + 2L) * BYTES_PER_NAME);
            recentNames[slot] = names;
        }
        return recentNames[slot];
    }

    private Object array() {
        int type = bytes.get();
        if (type < 0 || type >= PrimitiveArrays.TYPES.size()) {
            throw new IllegalArgumentException("an array is of no known kind");
        }
        int size = PrimitiveArrays.sizeOf(type);
        spend(BYTES_PER_ARRAY);
        int length = count(size, 2 * size);
        ByteBuffer elements = bytes.slice(bytes.position(), length * size);
        bytes.position(bytes.position() + length * size);
        return PrimitiveArrays.fromBytes(elements, type, length);
    }

    private String text() {
        long known = unsigned();
        if (known < 0 || known > texts.size()) {
            throw new IllegalArgumentException("a text is missing");
        }
        if (known > 0) {
            return texts.get((int) known - 1);
        }
        spend(BYTES_PER_TEXT);
        char[] units = new char[count(1, 2 * Character.BYTES)];
        for (int i = 0; i < units.length; i++) {
            units[i] = (char) unsigned();
        }
        String text = new String(units);
        texts.add(text);
        return text;
    }

    private int count(int leastBytesInFile, int bytesInMemory) {
        long count = unsigned();
        if (count < 0 || count > bytes.remaining() / leastBytesInFile) {
            throw new IllegalArgumentException("a length reaches past its block");
        }
        spend(count * bytesInMemory);
        return (int) count;
    }

    private void spend(long memory) {
        budget -= memory;
        if (budget < 0) {
            throw new OverBudgetException();
        }
    }

    private long whole() {
        long value = unsigned();
        return (value >>> 1) ^ -(value & 1);
    }

    private long unsigned() {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            byte next = bytes.get();
            value |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return value;
            }
        }
        throw new IllegalArgumentException("a number is too long");
    }
}
