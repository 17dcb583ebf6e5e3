package dev.detent.physics;

import dev.detent.physics.geometry.TriangleMesh;
import org.joml.Vector3fc;

/**
 * A triangle mesh for a static body. A triangle is solid only from its front. Bodies that share one share the backend's
 * copy of it. Immutable, and safe on any thread.
 */
public final class MeshShape implements Shape {
    private final TriangleMesh triangles;
    private final ScaledShapeCache lastScaled = new ScaledShapeCache();

    MeshShape(TriangleMesh triangles) {
        this.triangles = triangles;
    }

    /** A new array with three coordinates for each point. */
    public float[] points() {
        return triangles.points();
    }

    /** A new array with three points for each triangle, counter-clockwise from its front. Each has an area. */
    public int[] indices() {
        return triangles.indices();
    }

    @Override
    public Shape scaled(Vector3fc scale) {
        return lastScaled.get(scale, () -> new MeshShape(triangles.scaledMesh(scale)));
    }

    @Override
    public float boundingRadius() {
        return triangles.radius();
    }

    @Override
    public float volume() {
        return 0;
    }

    @Override
    public boolean isConvex() {
        return false;
    }
}
