package dev.detent.animation.definition;

import dev.detent.plugin.Data;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * An {@code animation} entry, with the values that need no model checked.
 *
 * @param layers lowest first
 */
public record AnimationEntry(Data data, List<Data> files, List<LayerEntry> layers, RootMotionEntry rootMotion) {
    public static final List<String> KEYS = Stream.concat(
                    LayerEntry.KEYS.stream(), Stream.of("files", "blends", "layers", "events", "rootMotion"))
            .toList();

    private static final int MAX_LAYERS = 16;
    private static final List<String> LAYER_KEYS = Stream.concat(
                    LayerEntry.KEYS.stream(), Stream.of("name", "mask", "weight"))
            .toList();

    /** {@code node} is absent if there is no root motion. */
    public record RootMotionEntry(Data node, boolean vertical, boolean turns, boolean movesActor) {}

    public static AnimationEntry read(Data data) {
        List<LayerEntry> layers = new ArrayList<>(List.of(LayerEntry.read("", data)));
        Data upper = data.get("layers");
        if (upper.items().size() > MAX_LAYERS) {
            throw upper.expected("a list of at most " + MAX_LAYERS + " layers");
        }
        for (Data layer : upper.items()) {
            Data name = layer.get("name");
            if (name.asString().isEmpty()) {
                throw name.expected("a name that is not empty");
            }
            if (layers.stream().anyMatch(lower -> lower.name().equals(name.asString()))) {
                throw name.error("two layers have the name " + name);
            }
            layers.add(LayerEntry.read(name.asString(), layer.allowKeys("layer " + name, LAYER_KEYS)));
        }
        return new AnimationEntry(
                data, data.get("files").items(), List.copyOf(layers), readRootMotion(data.get("rootMotion")));
    }

    private static RootMotionEntry readRootMotion(Data value) {
        if (!value.isPresent() || value.kind() == Data.Kind.STRING) {
            return new RootMotionEntry(value, false, false, true);
        }
        if (value.kind() != Data.Kind.OBJECT) {
            throw value.expected("the name of a node, or an object with a \"node\"");
        }
        value.allowKeys("rootMotion", List.of("node", "vertical", "turn", "moveActor"));
        value.get("node").asString();
        return new RootMotionEntry(
                value.get("node"),
                value.get("vertical").or(false).asBoolean(),
                value.get("turn").or(false).asBoolean(),
                value.get("moveActor").or(true).asBoolean());
    }
}
