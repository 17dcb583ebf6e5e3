package dev.detent.plugin.physics.jolt;

import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.Vec3;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Converts between JOML's values and the binding's, which are plain Java objects too. */
final class JoltMath {
    private JoltMath() {}

    static Vec3 vector(Vector3fc value) {
        return new Vec3(value.x(), value.y(), value.z());
    }

    static RVec3 point(Vector3fc value) {
        return new RVec3(value.x(), value.y(), value.z());
    }

    static Quat quaternion(Quaternionfc value) {
        return new Quat(value.x(), value.y(), value.z(), value.w());
    }

    static Vector3f read(Vec3 value, Vector3f dest) {
        return dest.set(value.getX(), value.getY(), value.getZ());
    }

    static Quaternionf read(Quat value, Quaternionf dest) {
        return dest.set(value.getX(), value.getY(), value.getZ(), value.getW());
    }

    /** Gives a vector unit length. One that has no direction, as Jolt reports for degenerate contacts, points up. */
    static Vector3f toUnitLength(Vector3f vector) {
        double length = Vector3d.length(vector.x, vector.y, vector.z);
        return length > 0 && Double.isFinite(length)
                ? vector.set(vector.x / length, vector.y / length, vector.z / length)
                : vector.set(0, 1, 0);
    }
}
