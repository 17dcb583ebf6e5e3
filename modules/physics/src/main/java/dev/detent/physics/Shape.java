package dev.detent.physics;

import dev.detent.physics.limits.Range;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The form of a body, centred on its actor. Sizes are from 1 mm to 10 km, or the constructor throws
 * {@link IllegalArgumentException}. Only the SDK implements it. Any kind beyond these three comes with a
 * {@link Capability}, so a backend is never given one that it does not know. Immutable, and safe on any thread.
 */
public sealed interface Shape {
    /** The shape on an actor with a scale. Mirroring changes nothing, and what is round takes the largest factor. */
    Shape scaled(Vector3fc scale);

    /** The distance from its centre to its furthest point. */
    float boundingRadius();

    /** A box, by its full size along each axis. Immutable, and safe on any thread. */
    record Box(float x, float y, float z) implements Shape {
        /** Checks the size. */
        public Box {
            Range.SIZE.require("the width of a box", x);
            Range.SIZE.require("the height of a box", y);
            Range.SIZE.require("the depth of a box", z);
        }

        @Override
        public Box scaled(Vector3fc scale) {
            return new Box(x * Math.abs(scale.x()), y * Math.abs(scale.y()), z * Math.abs(scale.z()));
        }

        @Override
        public float boundingRadius() {
            return Vector3f.length(x, y, z) / 2;
        }
    }

    /** A sphere. Immutable, and safe on any thread. */
    record Sphere(float radius) implements Shape {
        /** Checks the size. */
        public Sphere {
            Range.SIZE.require("the radius of a sphere", radius);
        }

        @Override
        public Sphere scaled(Vector3fc scale) {
            return new Sphere(radius * Math.abs(scale.get(scale.maxComponent())));
        }

        @Override
        public float boundingRadius() {
            return radius;
        }
    }

    /** A capsule along Y, whose height includes both caps. Immutable, and safe on any thread. */
    record Capsule(float radius, float height) implements Shape {
        /** Checks the size. */
        public Capsule {
            Range.SIZE.require("the radius of a capsule", radius);
            Range.SIZE.require("the height of a capsule", height);
            if (height < 2 * radius) {
                throw new IllegalArgumentException("the height of a capsule includes its caps, so it must be at least "
                        + 2 * radius + ", but is " + height);
            }
        }

        @Override
        public Capsule scaled(Vector3fc scale) {
            float wide = radius * Math.max(Math.abs(scale.x()), Math.abs(scale.z()));
            return new Capsule(wide, Math.max(2 * wide, height * Math.abs(scale.y())));
        }

        @Override
        public float boundingRadius() {
            return height / 2;
        }
    }
}
