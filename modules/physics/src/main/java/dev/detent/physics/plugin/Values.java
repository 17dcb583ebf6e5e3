package dev.detent.physics.plugin;

import dev.detent.physics.limits.Range;
import dev.detent.plugin.Data;
import org.joml.Vector3f;

/** Reads physical values from a scene, with errors at the very number that is out of range. */
final class Values {
    private Values() {}

    static float number(Data data, Range range) {
        return data.asFloat(range.min(), range.max());
    }

    static int whole(Data data, Range range) {
        return data.asInt((int) range.min(), (int) range.max());
    }

    static Vector3f vector(Data data, Range range) {
        float[] parts = data.asFloats(3);
        data.items().forEach(part -> number(part, range));
        return new Vector3f(parts);
    }

    /** Reads degrees a second, and returns radians a second. */
    static Vector3f angularVelocity(Data data) {
        float[] parts = data.asFloats(3);
        double limit = Math.floor(Math.toDegrees(Range.ANGULAR_VELOCITY.max()));
        data.items().forEach(part -> part.asDouble(-limit, limit));
        return new Vector3f(parts).mul((float) Math.toRadians(1));
    }
}
