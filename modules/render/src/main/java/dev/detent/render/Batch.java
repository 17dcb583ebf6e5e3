package dev.detent.render;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.joml.Matrix4f;
import org.joml.Vector4f;

/**
 * All instances of one mesh with one material. A batch stays the same object from snapshot to snapshot, and its
 * instances keep their indices where possible. So a renderer can keep a copy of each batch, keyed by identity, and
 * update it with {@link #forEachChange}. Only the SDK implements it. Any thread may read it while its {@link Snapshot}
 * is valid.
 */
public interface Batch {
    /** The number of floats that {@link #copyInstances} writes for each instance. */
    int FLOATS_PER_INSTANCE = 16;

    /** The mesh, which has at least one triangle. It never changes. */
    Mesh mesh();

    /** The material. It never changes. */
    Material material();

    /** Whether the transforms mirror the mesh, which makes its front faces clockwise. It never changes. */
    boolean isMirrored();

    /** The number of instances that are in view or cast a shadow into it. It may be 0. */
    int count();

    /** Fills {@code dest} with an instance's transform from the mesh to the world, and returns it. */
    Matrix4f transform(int instance, Matrix4f dest);

    /** Fills {@code dest} with the colour that multiplies the material's for an instance, and returns it. */
    Vector4f color(int instance, Vector4f dest);

    /** Appends a range of instances: for each, the top three rows of its transform and then its colour. */
    void copyInstances(int first, int count, FloatBuffer dest);

    /**
     * Appends two indices of rows in {@link Snapshot#poses} for each of a range of instances: that of its first joint,
     * and that of its first morph weight. Call it only if the {@link #mesh} has joints or morph targets, which it can
     * have only with {@link RenderCapability#DEFORMATION}. Morph a vertex, then skin it, and then apply the instance's
     * transform. A change of these indices counts as a change of the instance.
     */
    default void copyPoseOffsets(int first, int count, IntBuffer dest) {
        throw new IllegalStateException("The batch's mesh has neither joints nor morph targets.");
    }

    /** A number that identifies the current state of the instances. It is above 0, and never decreases. */
    long version();

    /**
     * Reports, in ascending order, the ranges of instances that a copy must fetch to be up to date.
     *
     * @param version the {@link #version} at which the copy was last up to date; 0 for an empty copy
     */
    void forEachChange(long version, Changes changes);

    /** Receives the ranges of instances to copy. Users implement it. It is called on the thread that asks. */
    interface Changes {
        /** Receives one range, which is never empty. */
        void changed(int first, int count);
    }
}
