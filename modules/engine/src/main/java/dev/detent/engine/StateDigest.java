package dev.detent.engine;

import dev.detent.plugin.Data;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Hashes exact bits. Every part is preceded by its length or kind, so that no two states give the same bytes. */
final class StateDigest {
    private static final int HASH_BYTES = 8;

    private final MessageDigest digest;
    private final ByteBuffer pending = ByteBuffer.allocate(4096);

    StateDigest() {
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every JDK has SHA-256.", e);
        }
    }

    void add(String text) {
        room().putInt(text.length());
        for (int i = 0; i < text.length(); i++) {
            room().putChar(text.charAt(i));
        }
    }

    void add(float... values) {
        room().putInt(values.length);
        for (float value : values) {
            room().putInt(Float.floatToIntBits(value));
        }
    }

    /** The order of the members is no part of the state. */
    void addMembers(Map<String, Data> members) {
        room().putInt(members.size());
        new TreeMap<>(members).forEach((key, value) -> {
            add(key);
            addValue(value);
        });
    }

    String finish() {
        digest.update(pending.flip());
        return HexFormat.of().formatHex(digest.digest(), 0, HASH_BYTES);
    }

    private void addValue(Data value) {
        add(value.kind().name());
        switch (value.kind()) {
            case ABSENT, NULL -> {}
            case BOOLEAN -> room().putInt(value.asBoolean() ? 1 : 0);
            case NUMBER -> addNumber(value);
            case STRING -> add(value.asString());
            case LIST -> {
                List<Data> items = value.items();
                room().putInt(items.size());
                items.forEach(this::addValue);
            }
            case OBJECT -> addMembers(value.keys().stream().collect(Collectors.toMap(key -> key, value::get)));
        }
    }

    private void addNumber(Data value) {
        double number = value.asDouble();
        room().putLong(Double.doubleToLongBits(number));
        // A double drops the low bits of a large whole number.
        if (!value.equals(Data.of(number)) && !Double.isNaN(number)) {
            room().putLong(value.asLong());
        }
    }

    private ByteBuffer room() {
        if (pending.remaining() < Long.BYTES) {
            digest.update(pending.flip());
            pending.clear();
        }
        return pending;
    }
}
