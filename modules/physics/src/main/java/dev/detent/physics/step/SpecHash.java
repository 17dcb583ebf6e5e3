package dev.detent.physics.step;

import dev.detent.physics.BodySpec;
import dev.detent.physics.CompoundShape;
import dev.detent.physics.HeightField;
import dev.detent.physics.HullShape;
import dev.detent.physics.MeshShape;
import dev.detent.physics.Shape;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Map;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/**
 * A hash of bodies' specs, the same in every process. A save takes most specs from the scene, and a later build of the
 * game may have changed them. The backend's saved state then no longer fits.
 */
public final class SpecHash {
    private final Map<Shape, Long> ofShapes = new IdentityHashMap<>();
    private long value;

    SpecHash() {}

    public static boolean differOnlyInShape(BodySpec one, BodySpec other) {
        return ofProperties(one) == ofProperties(other);
    }

    long value() {
        return value;
    }

    void add(BodySpec spec) {
        value = mix(mix(value, ofShapes.computeIfAbsent(spec.shape(), SpecHash::of)), ofProperties(spec));
    }

    /** The velocities that a body starts with have no later effect. */
    private static long ofProperties(BodySpec spec) {
        long hash = mix(spec.motion().name().hashCode(), spec.layer());
        hash = mix(mix(hash, spec.mask()), spec.locks().toString().hashCode());
        hash = mix(hash, Arrays.hashCode(new boolean[] {spec.hasContinuousCollision(), spec.maySleep(), spec.isTrigger()
        }));
        return mixAll(
                hash,
                spec.mass(),
                spec.friction(),
                spec.restitution(),
                spec.damping(),
                spec.angularDamping(),
                spec.gravityScale());
    }

    private static long of(Shape shape) {
        if (shape instanceof Shape.Box box) {
            return mixAll(1, box.x(), box.y(), box.z());
        }
        if (shape instanceof Shape.Sphere sphere) {
            return mixAll(2, sphere.radius());
        }
        if (shape instanceof Shape.Capsule capsule) {
            return mixAll(3, capsule.radius(), capsule.height());
        }
        if (shape instanceof Shape.Cylinder cylinder) {
            return mixAll(4, cylinder.radius(), cylinder.height());
        }
        if (shape instanceof HullShape hull) {
            return mixAll(5, hull.points());
        }
        if (shape instanceof CompoundShape compound) {
            long hash = 6;
            for (CompoundShape.Part part : compound.parts()) {
                Vector3fc at = part.position();
                Quaternionfc turn = part.rotation();
                hash = mixAll(
                        mix(hash, of(part.shape())), at.x(), at.y(), at.z(), turn.x(), turn.y(), turn.z(), turn.w());
            }
            return hash;
        }
        MeshShape mesh = shape instanceof HeightField field ? field.toMesh() : (MeshShape) shape;
        return mixAll(Arrays.hashCode(mesh.indices()), mesh.points());
    }

    private static long mixAll(long start, float... numbers) {
        long hash = start;
        for (float number : numbers) {
            hash = mix(hash, Float.floatToIntBits(number));
        }
        return hash;
    }

    private static long mix(long hash, long number) {
        return Long.rotateLeft((hash + number) * 0x9E3779B97F4A7C15L, 29);
    }
}
