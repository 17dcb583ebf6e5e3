package dev.detent.state.recording;

import dev.detent.plugin.Data;
import dev.detent.world.input.CommandPayloads;
import java.io.ByteArrayOutputStream;
import java.util.zip.Checksum;

/** Collects the bytes of one block of a recording. {@link BlockDecoder} reads them. */
final class BlockEncoder extends ByteArrayOutputStream {
    // The first byte of each kind of value.
    static final int ABSENT = 0;
    static final int NULL = 1;
    static final int FALSE = 2;
    static final int TRUE = 3;
    static final int WHOLE = 4;
    static final int DOUBLE = 5;
    static final int STRING = 6;
    static final int LIST = 7;
    static final int OBJECT = 8;

    void unsigned(long value) {
        long rest = value;
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            write((int) (rest | 0x80));
        }
        write((int) rest);
    }

    /** The sign goes in the lowest bit, so that small negative numbers are short too. */
    void signed(long value) {
        unsigned((value << 1) ^ (value >> 63));
    }

    /** Writes the lowest bytes of a number, the highest of them first. */
    void fixed(long value, int bytes) {
        for (int i = bytes - 1; i >= 0; i--) {
            write((int) (value >>> (Byte.SIZE * i)));
        }
    }

    /** A length and each UTF-16 unit as a number. UTF-8 would lose half of a surrogate pair. */
    void text(String text) {
        unsigned(text.length());
        text.chars().forEach(this::unsigned);
    }

    void value(Data value) {
        switch (value.kind()) {
            case ABSENT -> write(ABSENT);
            case NULL -> write(NULL);
            case BOOLEAN -> write(value.asBoolean() ? TRUE : FALSE);
            case NUMBER -> number(value);
            case STRING -> {
                write(STRING);
                text(value.asString());
            }
            case LIST -> {
                write(LIST);
                unsigned(value.items().size());
                value.items().forEach(this::value);
            }
            case OBJECT -> {
                write(OBJECT);
                unsigned(value.keys().size());
                for (String key : value.keys()) {
                    text(key);
                    value(value.get(key));
                }
            }
        }
    }

    /** Adds its bytes to a checksum. */
    void update(Checksum checksum) {
        checksum.update(buf, 0, count);
    }

    private void number(Data number) {
        if (CommandPayloads.isWhole(number)) {
            write(WHOLE);
            signed(number.asLong());
        } else {
            write(DOUBLE);
            fixed(Double.doubleToRawLongBits(number.asDouble()), Double.BYTES);
        }
    }
}
