package dev.detent.render;

import dev.detent.plugin.Data;
import java.util.HexFormat;
import org.joml.Vector3fc;

/** Builds the scene entries in which specs keep their values, so that one reader checks both files and code. */
final class SpecEntries {
    static final Data EMPTY = Data.object().build();

    private SpecEntries() {}

    static Data with(Data entry, String key, Data value) {
        return Data.object().putAll(entry).put(key, value).build();
    }

    static Data color(int rgb) {
        return Data.of("#" + HexFormat.of().toHexDigits(rgb, 6));
    }

    static Data vector(Vector3fc vector) {
        return Data.numbers(vector.x(), vector.y(), vector.z());
    }
}
