package dev.detent.animation.definition;

import dev.detent.plugin.Data;
import java.util.List;

/**
 * How a layer starts, as an entry says.
 *
 * @param name empty for the lowest layer
 * @param clip a name or an index; absent if nothing plays
 */
public record LayerEntry(
        String name, Data mask, Data clip, boolean loop, float speed, Data time, float blendValue, float weight) {
    public static final float MAX_SPEED = 1000;

    static final List<String> KEYS = List.of("clip", "loop", "speed", "time", "blendValue");

    static LayerEntry read(String name, Data data) {
        data.get("time").or(0).asDouble(0, 1e9);
        return new LayerEntry(
                name,
                data.get("mask"),
                data.get("clip"),
                data.get("loop").or(true).asBoolean(),
                data.get("speed").or(1).asFloat(-MAX_SPEED, MAX_SPEED),
                data.get("time"),
                data.get("blendValue").or(0).asFloat(),
                data.get("weight").or(1).asFloat(0, 1));
    }
}
