package dev.detent.engine;

import dev.detent.plugin.Data;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Hashes exact bits. Every part is preceded by its length or kind, so that no two states give the same words. It tells
 * states apart and guards against no forger: the JDK's digests would add a tenth to a server's start.
 */
final class StateDigest {
    private long hash;

    void add(String text) {
        mix(text.length());
        for (int i = 0; i < text.length(); i++) {
            mix(text.charAt(i));
        }
    }

    void add(float... values) {
        mix(values.length);
        for (float value : values) {
            mix(Float.floatToIntBits(value));
        }
    }

    /** The order of the members is no part of the state. */
    void addMembers(Map<String, Data> members) {
        mix(members.size());
        new TreeMap<>(members).forEach((key, value) -> {
            add(key);
            addValue(value);
        });
    }

    String finish() {
        return HexFormat.of().toHexDigits(hash);
    }

    private void addValue(Data value) {
        add(value.kind().name());
        switch (value.kind()) {
            case ABSENT, NULL -> {}
            case BOOLEAN -> mix(value.asBoolean() ? 1 : 0);
            case NUMBER -> addNumber(value);
            case STRING -> add(value.asString());
            case LIST -> {
                List<Data> items = value.items();
                mix(items.size());
                items.forEach(this::addValue);
            }
            case OBJECT -> addMembers(value.keys().stream().collect(Collectors.toMap(key -> key, value::get)));
        }
    }

    private void addNumber(Data value) {
        double number = value.asDouble();
        mix(Double.doubleToLongBits(number));
        // A double drops the low bits of a large whole number.
        if (!value.equals(Data.of(number)) && !Double.isNaN(number)) {
            mix(value.asLong());
        }
    }

    /** A step of SplitMix64, which is one to one, so that a change to any single word changes the hash. */
    private void mix(long word) {
        long bits = (hash ^ word) + 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        hash = bits ^ (bits >>> 31);
    }
}
