package dev.detent.render;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import java.nio.FloatBuffer;
import org.joml.Matrix4f;
import org.joml.Vector4f;

/**
 * The instances of one mesh with one material. It stays the same object from snapshot to snapshot, and its instances
 * keep their places as far as they can, so a renderer may keep a copy by identity and bring it up to date with {@link
 * #forEachChange}. Only the SDK implements it. Any thread may read it while its {@link Snapshot} is valid.
 */
public interface Batch {
    /** The floats that {@link #copyInstances} writes for each instance. */
    int FLOATS_PER_INSTANCE = 16;

    /** The triangles, of which there is at least one. They never change. */
    Mesh mesh();

    /** The surface. It never changes. */
    Material material();

    /** Whether the transforms mirror the mesh, which makes its front faces clockwise. It never changes. */
    boolean isMirrored();

    /** The number of instances that are in view or cast a shadow into it. It may be 0. */
    int count();

    /** Fills {@code dest} with an instance's transform from the mesh to the world, and returns it. */
    Matrix4f transform(int instance, Matrix4f dest);

    /** Fills {@code dest} with the colour that multiplies the material's for an instance, and returns it. */
    Vector4f color(int instance, Vector4f dest);

    /** Appends, for each of a run of instances, the top three rows of its transform and then its colour. */
    void copyInstances(int first, int count, FloatBuffer dest);

    /** Names the present state of its instances. It is above 0, and never goes down. */
    long version();

    /**
     * Tells of the runs of instances, in rising order, that a copy needs to be up to date.
     *
     * @param version the {@link #version} at which the copy was last up to date; 0 for an empty copy
     */
    void forEachChange(long version, Changes changes);

    /** Is told which instances to copy. Users implement it. It is called on the thread that asks. */
    interface Changes {
        /** Is told of one run, which is never empty. */
        void changed(int first, int count);
    }
}
