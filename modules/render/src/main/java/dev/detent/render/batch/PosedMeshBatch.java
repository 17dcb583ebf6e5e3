package dev.detent.render.batch;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.render.Batch;
import java.nio.FloatBuffer;
import java.util.Objects;
import org.joml.Matrix4f;
import org.joml.Vector4f;

/** A batch of at most one instance, whose mesh the SDK has posed for a backend that cannot deform meshes. */
public final class PosedMeshBatch implements Batch {
    private final Mesh mesh;
    private final Material material;
    private final boolean mirrored;
    private final InstanceBuffer buffer = new InstanceBuffer();
    private int count;

    /** It has the material and the mirroring of another batch, and is empty until {@link #publish} is called. */
    public PosedMeshBatch(Mesh mesh, Batch original) {
        this.mesh = mesh;
        material = original.material();
        mirrored = original.isMirrored();
    }

    /** Takes the transform of the instance that it stands for, as a new version. */
    public void publish(MeshInstance instance, Matrix4f scratch) {
        if (count == 0) {
            count = 1;
            buffer.resize(1);
            buffer.initSlot(0, instance.color);
        }
        buffer.setTransform(0, instance.batch.buffer().transform(instance.slot, scratch));
        buffer.nextVersion();
    }

    @Override
    public Mesh mesh() {
        return mesh;
    }

    @Override
    public Material material() {
        return material;
    }

    @Override
    public boolean isMirrored() {
        return mirrored;
    }

    @Override
    public int count() {
        return count;
    }

    @Override
    public Matrix4f transform(int instance, Matrix4f dest) {
        return buffer.transform(Objects.checkIndex(instance, count), dest);
    }

    @Override
    public Vector4f color(int instance, Vector4f dest) {
        return buffer.color(Objects.checkIndex(instance, count), dest);
    }

    @Override
    public void copyInstances(int first, int wanted, FloatBuffer dest) {
        buffer.copy(Objects.checkFromIndexSize(first, wanted, count), wanted, dest);
    }

    @Override
    public long version() {
        return buffer.version();
    }

    @Override
    public void forEachChange(long version, Changes changes) {
        buffer.forEachChange(version, count, changes);
    }
}
