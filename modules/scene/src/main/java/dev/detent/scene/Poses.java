package dev.detent.scene;

import dev.detent.plugin.Data;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Reads positions and scales. */
final class Poses {
    private Poses() {}

    static Vector3fc vector(Data value) {
        return new Vector3f(value.asFloats(3));
    }

    static Vector3fc scale(Data value) {
        Vector3fc scale = value.kind() == Data.Kind.NUMBER ? new Vector3f(value.asFloat()) : vector(value);
        if (scale.x() == 0 || scale.y() == 0 || scale.z() == 0) {
            throw value.error("no part of \"scale\" can be 0");
        }
        return scale;
    }
}
