package dev.detent.physics;

import dev.detent.physics.validation.PhysicsRange;
import dev.detent.physics.validation.UnitLength;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A rigid shape made of convex parts, all of the same density. Immutable, and safe on any thread. */
public final class CompoundShape implements Shape {
    private static final int MAX_PARTS = 256;

    /** A convex shape, placed in the compound's space. Immutable, and safe on any thread. */
    public static final class Part {
        private final Shape shape;
        private final Vector3fc position;
        private final Quaternionf rotation;

        /** Throws {@link IllegalArgumentException} if the shape is not convex, or the pose is out of range. */
        public Part(Shape shape, Vector3fc position, Quaternionfc rotation) {
            if (!shape.isConvex()) {
                throw new IllegalArgumentException(
                        "a part of a compound must be a box, sphere, capsule, cylinder or hull");
            }
            this.shape = shape;
            this.position = PhysicsRange.OFFSET.require("the position of a part", new Vector3f(position));
            this.rotation = UnitLength.rotation("the rotation of a part", rotation, new Quaternionf());
        }

        /** For a rotation from a save, whose last bit would change if it were normalised again. */
        static Part withUnitRotation(Shape shape, Vector3fc position, Quaternionfc rotation) {
            Part part = new Part(shape, position, rotation);
            part.rotation.set(rotation);
            return part;
        }

        /** Its shape. */
        public Shape shape() {
            return shape;
        }

        /** Where its origin is. */
        public Vector3fc position() {
            return position;
        }

        /** How it is turned. */
        public Quaternionfc rotation() {
            return rotation;
        }

        /** A part cannot shear, so it is scaled by how much each of its own axes is stretched. */
        private Part scaled(Vector3fc scale) {
            Vector3f signs = new Vector3f(Math.signum(scale.x()), Math.signum(scale.y()), Math.signum(scale.z()));
            Vector3f own = new Vector3f();
            for (int axis = 0; axis < 3; axis++) {
                Vector3f along = rotation.transform(new Vector3f().setComponent(axis, 1));
                own.setComponent(axis, along.mul(scale).length() * signs.get(axis));
            }
            Quaternionf mirrored = new Quaternionf(
                    rotation.x() * signs.y * signs.z,
                    rotation.y() * signs.x * signs.z,
                    rotation.z() * signs.x * signs.y,
                    rotation.w());
            return new Part(shape.scaled(own), position.mul(scale, new Vector3f()), mirrored);
        }
    }

    private final List<Part> parts;
    private final Vector3f centre = new Vector3f();
    private final float volume;
    private final float radius;
    private final ScaledShapeCache lastScaled = new ScaledShapeCache();

    CompoundShape(List<Part> parts) {
        if (parts.isEmpty() || parts.size() > MAX_PARTS) {
            throw new IllegalArgumentException(
                    "a compound must have from 1 to " + MAX_PARTS + " parts, but has " + parts.size());
        }
        this.parts = List.copyOf(parts);
        float total = 0;
        float furthest = 0;
        for (Part part : this.parts) {
            Vector3f own = part.shape.centerOfMass(new Vector3f()).rotate(part.rotation);
            centre.fma(part.shape.volume(), own.add(part.position));
            total += part.shape.volume();
            furthest = Math.max(furthest, part.position.length() + part.shape.boundingRadius());
        }
        centre.div(total);
        volume = total;
        radius = furthest;
    }

    /** Its parts. */
    public List<Part> parts() {
        return parts;
    }

    @Override
    public Shape scaled(Vector3fc scale) {
        return lastScaled.get(
                scale,
                () -> new CompoundShape(
                        parts.stream().map(part -> part.scaled(scale)).toList()));
    }

    @Override
    public float boundingRadius() {
        return radius;
    }

    /** The sum of its parts' volumes. Where parts overlap, that space counts more than once. */
    @Override
    public float volume() {
        return volume;
    }

    @Override
    public Vector3f centerOfMass(Vector3f dest) {
        return dest.set(centre);
    }

    @Override
    public boolean isConvex() {
        return false;
    }
}
