package dev.detent.physics;

import dev.detent.physics.geometry.TriangleMesh;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A convex hull. Bodies that share one share the backend's copy of it. Immutable, and safe on any thread.
 */
public final class HullShape implements Shape {
    private final TriangleMesh triangles;
    private final Vector3f centre = new Vector3f();
    private final float volume;
    private final ScaledShapeCache lastScaled = new ScaledShapeCache();

    HullShape(float[] points) {
        this(TriangleMesh.hull(points));
    }

    HullShape(TriangleMesh triangles) {
        this.triangles = triangles;
        volume = triangles.volumeAndCentroid(centre);
    }

    /** A new array with three coordinates for each of its corners. */
    public float[] points() {
        return triangles.points();
    }

    /** A new array with three corners for each triangle of its surface, counter-clockwise from outside. */
    public int[] indices() {
        return triangles.indices();
    }

    @Override
    public Shape scaled(Vector3fc scale) {
        return lastScaled.get(scale, () -> new HullShape(triangles.scaledPoints(scale)));
    }

    @Override
    public float boundingRadius() {
        return triangles.radius();
    }

    @Override
    public float volume() {
        return volume;
    }

    @Override
    public Vector3f centerOfMass(Vector3f dest) {
        return dest.set(centre);
    }
}
