package dev.detent.physics;

import dev.detent.assets.Model;
import dev.detent.physics.geometry.ModelTriangles;
import dev.detent.physics.geometry.TriangleMesh;
import dev.detent.physics.validation.PhysicsRange;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The collision shape of a body, in its actor's space. Sizes are from 1 mm to 10 km; making a shape from anything else
 * throws {@link IllegalArgumentException}. Only the SDK implements it. Each kind that a later version adds comes with a
 * {@link PhysicsCapability}, so a backend is never given one that it does not know. Immutable, and safe on any thread.
 */
public sealed interface Shape
        permits Shape.Box,
                Shape.Sphere,
                Shape.Capsule,
                Shape.Cylinder,
                HullShape,
                MeshShape,
                HeightField,
                CompoundShape {
    /**
     * The convex hull of some points, given as three coordinates each. It keeps the 128 corners that matter most.
     *
     * @throws IllegalArgumentException if they lie in one plane
     */
    static HullShape hull(float... points) {
        return new HullShape(points);
    }

    /** Triangles, each as three indices into the points, counter-clockwise from its front. Both arrays are copied. */
    static MeshShape mesh(float[] points, int[] indices) {
        return new MeshShape(TriangleMesh.mesh(points, indices));
    }

    /**
     * A terrain, centred on its actor. Each row of heights runs along X, and the rows follow each other along Z. There
     * are from 2 to 1,025 rows, and as many heights in each, at least 1 mm apart. The heights are copied.
     */
    static HeightField heightField(float sizeX, float sizeZ, float[][] heights) {
        return new HeightField(sizeX, sizeZ, heights);
    }

    /** The convex hull of a model, as {@link #hull} makes it. */
    static HullShape hullOf(Model model) {
        return hull(new ModelTriangles(model).points);
    }

    /** All the triangles of a model. */
    static MeshShape meshOf(Model model) {
        ModelTriangles all = new ModelTriangles(model);
        return mesh(all.points, all.indices);
    }

    /** From 1 to 256 convex parts. */
    static CompoundShape compound(List<CompoundShape.Part> parts) {
        return new CompoundShape(parts);
    }

    /**
     * The shape as it is on an actor with a scale. A sphere cannot stretch, so it uses the largest of the three
     * factors, and the radius of a capsule or a cylinder uses the larger of X and Z.
     */
    Shape scaled(Vector3fc scale);

    /** The radius of a sphere about its origin that contains it. */
    float boundingRadius();

    /** In cubic metres; zero for a mesh or a height field. */
    float volume();

    /** Fills {@code dest} with the centre of its volume, and returns it. */
    default Vector3f centerOfMass(Vector3f dest) {
        return dest.zero();
    }

    /** Whether it is one convex piece, as the parts of a compound and the shapes of queries must be. */
    default boolean isConvex() {
        return true;
    }

    /** A box, by its full size along each axis. Immutable, and safe on any thread. */
    record Box(float x, float y, float z) implements Shape {
        /** Checks the size. */
        public Box {
            PhysicsRange.SIZE.require("the width of a box", x);
            PhysicsRange.SIZE.require("the height of a box", y);
            PhysicsRange.SIZE.require("the depth of a box", z);
        }

        @Override
        public Box scaled(Vector3fc scale) {
            return new Box(x * Math.abs(scale.x()), y * Math.abs(scale.y()), z * Math.abs(scale.z()));
        }

        @Override
        public float boundingRadius() {
            return Vector3f.length(x, y, z) / 2;
        }

        @Override
        public float volume() {
            return x * y * z;
        }
    }

    /** A sphere. Immutable, and safe on any thread. */
    record Sphere(float radius) implements Shape {
        /** Checks the size. */
        public Sphere {
            PhysicsRange.SIZE.require("the radius of a sphere", radius);
        }

        @Override
        public Sphere scaled(Vector3fc scale) {
            return new Sphere(radius * Math.abs(scale.get(scale.maxComponent())));
        }

        @Override
        public float boundingRadius() {
            return radius;
        }

        @Override
        public float volume() {
            return (float) (Math.PI * 4 / 3 * radius * radius * radius);
        }
    }

    /** A capsule along Y, whose height includes both caps. Immutable, and safe on any thread. */
    record Capsule(float radius, float height) implements Shape {
        /** Checks the size. */
        public Capsule {
            PhysicsRange.SIZE.require("the radius of a capsule", radius);
            PhysicsRange.SIZE.require("the height of a capsule", height);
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

        @Override
        public float volume() {
            return (float) (Math.PI * radius * radius * (height - radius * 2 / 3));
        }
    }

    /** A cylinder along Y. Immutable, and safe on any thread. */
    record Cylinder(float radius, float height) implements Shape {
        /** Checks the size. */
        public Cylinder {
            PhysicsRange.SIZE.require("the radius of a cylinder", radius);
            PhysicsRange.SIZE.require("the height of a cylinder", height);
        }

        /**
         * A new prism of 64 sides whose corners lie on its rims, for a library that has no cylinders. The prism is at
         * most 0.12% of the radius thinner.
         */
        public HullShape toHull() {
            return new HullShape(TriangleMesh.prism(radius, height));
        }

        @Override
        public Cylinder scaled(Vector3fc scale) {
            return new Cylinder(
                    radius * Math.max(Math.abs(scale.x()), Math.abs(scale.z())), height * Math.abs(scale.y()));
        }

        @Override
        public float boundingRadius() {
            return Vector3f.length(radius, height / 2, 0);
        }

        @Override
        public float volume() {
            return (float) (Math.PI * radius * radius * height);
        }
    }
}
