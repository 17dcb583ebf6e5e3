package dev.detent.render.frame;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.render.Batch;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Objects;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/** A batch in one flat array, which keeps its room from frame to frame. */
final class InstanceBatch implements Batch {
    private static final int COLOR = 12;

    private final Mesh mesh;
    private final Material material;
    private final boolean mirrored;
    private final boolean convex;
    private float[] instances = new float[FLOATS_PER_INSTANCE];
    private int count;

    InstanceBatch(Mesh mesh, Material material, boolean mirrored, boolean convex) {
        this.mesh = mesh;
        this.material = material;
        this.mirrored = mirrored;
        this.convex = convex;
    }

    void clear() {
        count = 0;
    }

    void add(Matrix4fc transform, Vector3fc color) {
        int at = count++ * FLOATS_PER_INSTANCE;
        if (at == instances.length) {
            instances = Arrays.copyOf(instances, 2 * at);
        }
        put(at, transform.m00(), transform.m10(), transform.m20(), transform.m30());
        put(at + 4, transform.m01(), transform.m11(), transform.m21(), transform.m31());
        put(at + 8, transform.m02(), transform.m12(), transform.m22(), transform.m32());
        put(at + COLOR, color.x(), color.y(), color.z(), 1);
    }

    boolean isConvex() {
        return convex;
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
        int at = Objects.checkIndex(instance, count) * FLOATS_PER_INSTANCE;
        return dest.set(instances, at)
                .m03(0)
                .m13(0)
                .m23(0)
                .m33(1)
                .m30(0)
                .m31(0)
                .m32(0)
                .transpose3x3()
                .setTranslation(instances[at + 3], instances[at + 7], instances[at + 11])
                .determineProperties();
    }

    @Override
    public Vector4f color(int instance, Vector4f dest) {
        int at = Objects.checkIndex(instance, count) * FLOATS_PER_INSTANCE + COLOR;
        return dest.set(instances[at], instances[at + 1], instances[at + 2], instances[at + 3]);
    }

    @Override
    public void copyInstances(FloatBuffer dest) {
        dest.put(instances, 0, count * FLOATS_PER_INSTANCE);
    }

    private void put(int at, float x, float y, float z, float w) {
        instances[at] = x;
        instances[at + 1] = y;
        instances[at + 2] = z;
        instances[at + 3] = w;
    }
}
