package dev.detent.world.pose;

import java.util.Arrays;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A copy of an actor's position, rotation and scale relative to its parent, to be changed and then stored. Its setters
 * refuse values that would break the simulation, such as NaN, and name the {@code actor} that they are given.
 */
public final class LocalTransform {
    static final int POSITION = 1;
    static final int ROTATION = 2;
    static final int SCALE = 4;

    final Vector3f position = new Vector3f();
    final Quaternionf rotation = new Quaternionf();
    final Vector3f scale = new Vector3f(1);

    /** The parts that have been set since it was loaded or stored. */
    int changed;

    /** Whether any part has been set since it was loaded or stored. */
    public boolean isChanged() {
        return changed != 0;
    }

    /** Forgets that any part has been set. */
    public void discardChanges() {
        changed = 0;
    }

    /** Becomes a copy of another, with its record of changes. */
    public void set(LocalTransform other) {
        position.set(other.position);
        rotation.set(other.rotation);
        scale.set(other.scale);
        changed = other.changed;
    }

    /** Reads the position. */
    public Vector3f position(Vector3f dest) {
        return dest.set(position);
    }

    /** Reads the rotation. */
    public Quaternionf rotation(Quaternionf dest) {
        return dest.set(rotation);
    }

    /** Reads the scale. */
    public Vector3f scale(Vector3f dest) {
        return dest.set(scale);
    }

    /** Sets the position. */
    public void setPosition(Object actor, Vector3fc value) {
        requireFinite(actor, value.x(), value.y(), value.z());
        position.set(value);
        changed |= POSITION;
    }

    /** Sets the rotation, normalised. */
    public void setRotation(Object actor, Quaternionfc value) {
        float factor = normalizingFactor(actor, value.x(), value.y(), value.z(), value.w());
        rotation.set(value.x() * factor, value.y() * factor, value.z() * factor, value.w() * factor);
        changed |= ROTATION;
    }

    /** Multiplies the rotation by a turn about its own axes. */
    public void rotate(Object actor, Quaternionfc turn) {
        setRotation(actor, multiply(rotation, turn));
    }

    /** Sets the scale. */
    public void setScale(Object actor, Vector3fc value) {
        if (!value.isFinite() || value.x() == 0 || value.y() == 0 || value.z() == 0) {
            throw invalidMove(
                    actor, "a scale must be finite and have no part that is zero", value.x(), value.y(), value.z());
        }
        scale.set(value);
        changed |= SCALE;
    }

    Matrix4f matrix(Matrix4f dest) {
        return dest.translationRotateScale(position, rotation, scale);
    }

    /** The one formula for a further turn, so that every way to make it gives the same bits. */
    static Quaternionf multiply(Quaternionf q, Quaternionfc turn) {
        return q.set(
                q.w * turn.x() + q.x * turn.w() + q.y * turn.z() - q.z * turn.y(),
                q.w * turn.y() - q.x * turn.z() + q.y * turn.w() + q.z * turn.x(),
                q.w * turn.z() + q.x * turn.y() - q.y * turn.x() + q.z * turn.w(),
                q.w * turn.w() - q.x * turn.x() - q.y * turn.y() - q.z * turn.z());
    }

    /** Refuses a position that is not finite. */
    public static void requireFinite(Object actor, float x, float y, float z) {
        // One test for all three: a finite value times zero is zero, and any other gives NaN.
        if (!(x * 0 + y * 0 + z * 0 == 0)) {
            throw invalidMove(actor, "a position must be finite", x, y, z);
        }
    }

    /** Rounding drifts slowly, so most rotations pass this test and need no square root. A NaN fails it. */
    public static boolean isUnit(float x, float y, float z, float w) {
        return Math.abs(x * x + y * y + z * z + w * w - 1) < 1e-6f;
    }

    /** What to multiply a rotation by to give it a length of 1. Refuses a rotation that is zero or not finite. */
    public static float normalizingFactor(Object actor, float x, float y, float z, float w) {
        if (isUnit(x, y, z, w)) {
            return 1;
        }
        float lengthSquared = x * x + y * y + z * z + w * w;
        if (!(lengthSquared > 0 && Float.isFinite(lengthSquared))) {
            throw invalidMove(actor, "a rotation must be finite and not zero", x, y, z, w);
        }
        return (float) (1 / Math.sqrt(lengthSquared));
    }

    private static IllegalArgumentException invalidMove(Object actor, String rule, float... values) {
        return new IllegalArgumentException(
                "Cannot move " + actor + ": " + rule + ", but is " + Arrays.toString(values) + ".");
    }
}
