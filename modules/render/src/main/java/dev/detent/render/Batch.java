package dev.detent.render;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import java.nio.FloatBuffer;
import org.joml.Matrix4f;
import org.joml.Vector4f;

/**
 * The instances of one mesh with one material. Only the SDK implements it. Any thread may read it while its {@link
 * Snapshot} is valid.
 */
public interface Batch {
    /** The floats that {@link #copyInstances} writes for each instance. */
    int FLOATS_PER_INSTANCE = 16;

    /** The triangles. */
    Mesh mesh();

    /** The surface. */
    Material material();

    /** Whether the transforms mirror the mesh, which makes its front faces clockwise. */
    boolean isMirrored();

    /** The number of instances, at least one. */
    int count();

    /** Fills {@code dest} with an instance's transform from the mesh to the world, and returns it. */
    Matrix4f transform(int instance, Matrix4f dest);

    /** Fills {@code dest} with the colour that multiplies the material's for an instance, and returns it. */
    Vector4f color(int instance, Vector4f dest);

    /** Appends, for each instance, the top three rows of its transform and then its colour. */
    void copyInstances(FloatBuffer dest);
}
