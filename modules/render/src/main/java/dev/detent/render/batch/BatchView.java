package dev.detent.render.batch;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.render.Batch;
import java.nio.FloatBuffer;
import org.joml.Matrix4f;
import org.joml.Vector4f;

/**
 * The instances of a see-through batch, with triangles from a {@link BlendPiece} in place of its own.
 *
 * @param counted true for just one of the views in which an instance is drawn
 */
public record BatchView(Batch whole, Mesh mesh, Material material, boolean counted) implements Batch {
    /** Which triangles a view has. Only an instance that has another inside it is drawn one side at a time. */
    public enum Triangles {
        ALL,
        INWARD,
        OUTWARD
    }

    @Override
    public boolean isMirrored() {
        return whole.isMirrored();
    }

    @Override
    public int count() {
        return whole.count();
    }

    @Override
    public Matrix4f transform(int instance, Matrix4f dest) {
        return whole.transform(instance, dest);
    }

    @Override
    public Vector4f color(int instance, Vector4f dest) {
        return whole.color(instance, dest);
    }

    @Override
    public void copyInstances(int first, int count, FloatBuffer dest) {
        whole.copyInstances(first, count, dest);
    }

    @Override
    public long version() {
        return whole.version();
    }

    @Override
    public void forEachChange(long version, Changes changes) {
        whole.forEachChange(version, changes);
    }
}
