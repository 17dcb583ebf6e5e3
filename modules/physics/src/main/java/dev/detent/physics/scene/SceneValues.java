package dev.detent.physics.scene;

import dev.detent.physics.validation.PhysicsRange;
import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import java.util.function.Supplier;
import org.joml.Vector3f;

/** Reads physical values from a scene. An error points to the number that is out of range. */
public final class SceneValues {
    private SceneValues() {}

    /** Reads a number. */
    public static float number(Data data, PhysicsRange range) {
        return data.asFloat(range.min(), range.max());
    }

    /** Reads a whole number. */
    public static int integer(Data data, PhysicsRange range) {
        return data.asInt((int) range.min(), (int) range.max());
    }

    /** Reads three numbers. */
    public static Vector3f vector(Data data, PhysicsRange range) {
        float[] parts = data.asFloats(3);
        data.items().forEach(part -> number(part, range));
        return new Vector3f(parts);
    }

    /** Reads degrees, and returns radians. */
    public static float angle(Data data, PhysicsRange radians) {
        return (float) Math.toRadians(
                data.asDouble(Math.ceil(Math.toDegrees(radians.min())), Math.floor(Math.toDegrees(radians.max()))));
    }

    /** Reads degrees a second, and returns radians a second. */
    public static Vector3f angularVelocity(Data data) {
        float[] parts = data.asFloats(3);
        data.items().forEach(part -> angle(part, PhysicsRange.ANGULAR_VELOCITY));
        return new Vector3f(parts).mul((float) Math.toRadians(1));
    }

    /** Makes something from a value, and turns an {@link IllegalArgumentException} into an error at that value. */
    public static <T> T withErrorsAt(Data value, Supplier<T> make) {
        try {
            return make.get();
        } catch (IllegalArgumentException e) {
            throw new InputException(value.location(), String.valueOf(e.getMessage()), e);
        }
    }
}
