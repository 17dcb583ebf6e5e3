package dev.detent.render.batch;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.render.Batch;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.joml.Matrix4f;
import org.joml.Vector4f;

/**
 * A batch that shares the instances of a transparent batch, but draws the sorted triangles of one
 * {@link TransparentPiece} in place of the original mesh.
 */
public record TransparentSubBatch(Batch parent, Mesh mesh, Material material) implements Batch {
    /** Which triangles it draws. The two sides are drawn separately only if something lies between them. */
    public enum TriangleSubset {
        ALL,
        INWARD,
        OUTWARD
    }

    @Override
    public boolean isMirrored() {
        return parent.isMirrored();
    }

    @Override
    public int count() {
        return parent.count();
    }

    @Override
    public Matrix4f transform(int instance, Matrix4f dest) {
        return parent.transform(instance, dest);
    }

    @Override
    public Vector4f color(int instance, Vector4f dest) {
        return parent.color(instance, dest);
    }

    @Override
    public void copyInstances(int first, int count, FloatBuffer dest) {
        parent.copyInstances(first, count, dest);
    }

    @Override
    public void copyPoseOffsets(int first, int count, IntBuffer dest) {
        parent.copyPoseOffsets(first, count, dest);
    }

    @Override
    public long version() {
        return parent.version();
    }

    @Override
    public void forEachChange(long version, Changes changes) {
        parent.forEachChange(version, changes);
    }
}
