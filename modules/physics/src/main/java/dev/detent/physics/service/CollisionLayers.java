package dev.detent.physics.service;

import dev.detent.physics.validation.PhysicsRange;
import dev.detent.plugin.Data;
import java.util.ArrayList;
import java.util.List;

/** The names of the collision layers. "default" is layer 0, and the scene lists the others. */
public final class CollisionLayers {
    private static final String DEFAULT = "default";

    private final List<String> names = new ArrayList<>(List.of(DEFAULT));

    /** Reads the list under {@code physics.layers}, which may be absent. */
    CollisionLayers(Data list) {
        for (Data name : list.or(Data.list(List.of())).items()) {
            if (name.asString().equals(DEFAULT)) {
                continue;
            }
            if (names.contains(name.asString())) {
                throw name.error("the layer " + name + " is listed twice");
            }
            if (names.size() > PhysicsRange.LAYER.max()) {
                throw name.error("a scene can have at most 31 layers beside \"default\"");
            }
            names.add(name.asString());
        }
    }

    /** The number of a layer; that of "default" if the name is absent. */
    public int layer(Data name) {
        int layer = names.indexOf(name.or(DEFAULT).asString());
        if (layer < 0) {
            throw names.size() > 1
                    ? name.unknown("layer", names)
                    : name.error("unknown layer " + name + "; list it under \"layers\" in the scene's \"physics\"");
        }
        return layer;
    }

    /** The mask of a list of layers; that of all if the list is absent. */
    public int mask(Data list) {
        return list.isPresent()
                ? list.items().stream().mapToInt(name -> 1 << layer(name)).reduce(0, (a, b) -> a | b)
                : -1;
    }
}
