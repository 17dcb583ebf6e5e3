package dev.detent.state.recording;

import dev.detent.plugin.Data;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads what a {@link BlockEncoder} has written. Bytes that make no sense throw {@link IllegalArgumentException}, and
 * too few throw {@link BufferUnderflowException}. It never allocates for more than the bytes that are there.
 */
final class BlockDecoder {
    private static final int MAX_DEPTH = 1000;

    private final ByteBuffer bytes;

    BlockDecoder(ByteBuffer bytes) {
        this.bytes = bytes;
    }

    long unsigned() {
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

    long signed() {
        long value = unsigned();
        return (value >>> 1) ^ -(value & 1);
    }

    String text() {
        char[] units = new char[count()];
        for (int i = 0; i < units.length; i++) {
            units[i] = (char) unsigned();
        }
        return new String(units);
    }

    Data value() {
        return value(0);
    }

    private Data value(int depth) {
        if (depth > MAX_DEPTH) {
            throw new IllegalArgumentException("a value is nested too deeply");
        }
        int kind = bytes.get();
        return switch (kind) {
            case BlockEncoder.ABSENT -> Data.absent();
            case BlockEncoder.NULL -> Data.ofNull();
            case BlockEncoder.FALSE, BlockEncoder.TRUE -> Data.of(kind == BlockEncoder.TRUE);
            case BlockEncoder.WHOLE -> Data.of(signed());
            case BlockEncoder.DOUBLE -> Data.of(bytes.getDouble());
            case BlockEncoder.STRING -> Data.of(text());
            case BlockEncoder.LIST -> list(depth + 1);
            case BlockEncoder.OBJECT -> object(depth + 1);
            default -> throw new IllegalArgumentException("a value is of no known kind");
        };
    }

    private Data list(int depth) {
        List<Data> items = new ArrayList<>();
        for (int left = count(); left > 0; left--) {
            items.add(value(depth));
        }
        return Data.list(items);
    }

    private Data object(int depth) {
        Data.ObjectBuilder members = Data.object();
        for (int left = count(); left > 0; left--) {
            members.put(text(), value(depth));
        }
        return members.build();
    }

    private int count() {
        long count = unsigned();
        if (count < 0 || count > bytes.remaining()) {
            throw new IllegalArgumentException("a length reaches past its block");
        }
        return (int) count;
    }
}
