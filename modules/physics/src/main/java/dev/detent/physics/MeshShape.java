package dev.detent.physics;

import dev.detent.physics.geometry.Triangles;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.joml.Vector3fc;

/**
 * Triangles for a static body, solid from their front. Bodies that share one share the backend's copy of it. Its
 * buffers are on the heap, as a {@link HullShape}'s are. Immutable, and safe on any thread.
 */
public final class MeshShape implements Shape {
    private final Triangles triangles;
    private final LastScaled lastScaled = new LastScaled();

    MeshShape(Triangles triangles) {
        this.triangles = triangles;
    }

    /** Three coordinates for each point, read-only. */
    public FloatBuffer points() {
        return triangles.points();
    }

    /** Three points for each triangle, counter-clockwise from its front, read-only. Each triangle has an area. */
    public IntBuffer indices() {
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
