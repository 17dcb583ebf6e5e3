package dev.detent.state.save.file;

import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns a section into the content of one block; see {@link SaveFormat}. */
final class SaveEncoder {
    private final Map<String, Integer> texts = new HashMap<>();
    private final int limit;
    private ByteBuffer bytes = ByteBuffer.allocate(256);

    private SaveEncoder(int limit) {
        this.limit = limit;
    }

    /** @throws IOException if it takes more bytes than the limit */
    static ByteBuffer encode(SaveSection section, int limit) throws IOException {
        SaveEncoder encoder = new SaveEncoder(limit);
        encoder.value(section);
        return encoder.bytes.flip();
    }

    private void value(@Nullable Object value) throws IOException {
        if (value == null) {
            unsigned(SaveFormat.NULL);
        } else if (value instanceof Boolean flag) {
            unsigned(flag ? SaveFormat.TRUE : SaveFormat.FALSE);
        } else if (value instanceof String text) {
            unsigned(SaveFormat.STRING);
            text(text);
        } else if (value instanceof ObjectRef ref) {
            unsigned(SaveFormat.OBJECT);
            unsigned(ref.id());
        } else if (value instanceof Number number) {
            number(number);
        } else if (value instanceof Character unit) {
            whole(SaveFormat.CHAR, unit);
        } else if (value instanceof SaveSection section) {
            unsigned(SaveFormat.SECTION);
            unsigned(section.size());
            for (int i = 0; i < section.size(); i++) {
                text(section.nameAt(i));
                value(section.valueAt(i));
            }
        } else if (value instanceof List<?> list) {
            unsigned(SaveFormat.LIST);
            unsigned(list.size());
            for (Object item : list) {
                value(item);
            }
        } else {
            int type = PrimitiveArrays.TYPES.indexOf(value.getClass().getComponentType());
            unsigned(SaveFormat.ARRAY);
            unsigned(type);
            unsigned(Array.getLength(value));
            room((long) Array.getLength(value) * PrimitiveArrays.sizeOf(type))
                    .put(PrimitiveArrays.toBytes(value, type));
        }
    }

    private void number(Number number) throws IOException {
        if (number instanceof Float) {
            unsigned(SaveFormat.FLOAT);
            room(Float.BYTES).putFloat(number.floatValue());
        } else if (number instanceof Double) {
            unsigned(SaveFormat.DOUBLE);
            room(Double.BYTES).putDouble(number.doubleValue());
        } else if (number instanceof Long || number instanceof Integer) {
            whole(number instanceof Long ? SaveFormat.LONG : SaveFormat.INT, number.longValue());
        } else {
            whole(number instanceof Short ? SaveFormat.SHORT : SaveFormat.BYTE, number.longValue());
        }
    }

    private void whole(int tag, long value) throws IOException {
        unsigned(tag);
        unsigned((value << 1) ^ (value >> 63));
    }

    /** UTF-8 would lose half of a surrogate pair. */
    private void text(String text) throws IOException {
        Integer known = texts.putIfAbsent(text, texts.size() + 1);
        unsigned(known == null ? 0 : known);
        if (known == null) {
            unsigned(text.length());
            for (int i = 0; i < text.length(); i++) {
                unsigned(text.charAt(i));
            }
        }
    }

    private void unsigned(long value) throws IOException {
        long rest = value;
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            room(1).put((byte) (rest | 0x80));
        }
        room(1).put((byte) rest);
    }

    private ByteBuffer room(long count) throws IOException {
        if (count > bytes.remaining()) {
            long needed = bytes.position() + count;
            if (needed > limit) {
                throw new IOException("the save would be larger than the limit of " + (limit >> 10) + " KiB");
            }
            bytes = ByteBuffer.allocate((int) Math.min(limit, 2 * needed)).put(bytes.flip());
        }
        return bytes;
    }
}
