package dev.detent.render.batch;

import dev.detent.render.Batch;
import java.nio.FloatBuffer;
import java.util.Arrays;
import org.joml.Matrix4f;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/**
 * The transforms and colours of a batch's instances, in the layout that renderers upload. Each block of slots remembers
 * the version at which it last changed.
 */
final class InstanceBuffer {
    private static final int FLOATS = Batch.FLOATS_PER_INSTANCE;
    private static final int COLOR_OFFSET = 12;
    private static final int SLOTS_PER_BLOCK = 64;

    private float[] floats = {};
    private long[] blockVersions = {};
    private long version = 1;

    void resize(int slots) {
        floats = Arrays.copyOf(floats, slots * FLOATS);
        blockVersions = Arrays.copyOf(blockVersions, slots / SLOTS_PER_BLOCK + 1);
    }

    /** Starts the transform with NaN, so that the first {@link #setTransform} counts as a change. */
    void initSlot(int slot, Vector4fc color) {
        floats[slot * FLOATS] = Float.NaN;
        putRow(slot * FLOATS + COLOR_OFFSET, color.x(), color.y(), color.z(), color.w());
    }

    /** Writes a transform, and returns whether it differs from the old one. */
    boolean setTransform(int slot, Matrix4f m) {
        int at = slot * FLOATS;
        if (rowEquals(at, m.m00(), m.m10(), m.m20(), m.m30())
                && rowEquals(at + 4, m.m01(), m.m11(), m.m21(), m.m31())
                && rowEquals(at + 8, m.m02(), m.m12(), m.m22(), m.m32())) {
            return false;
        }
        putRow(at, m.m00(), m.m10(), m.m20(), m.m30());
        putRow(at + 4, m.m01(), m.m11(), m.m21(), m.m31());
        putRow(at + 8, m.m02(), m.m12(), m.m22(), m.m32());
        markChanged(slot);
        return true;
    }

    void swap(int slot, int other) {
        swap(floats, FLOATS, slot, other);
        markChanged(slot);
        markChanged(other);
    }

    static void swap(float[] values, int stride, int slot, int other) {
        for (int i = 0; i < stride; i++) {
            float kept = values[slot * stride + i];
            values[slot * stride + i] = values[other * stride + i];
            values[other * stride + i] = kept;
        }
    }

    /** Marks a slot as changed in the next version. */
    void markChanged(int slot) {
        blockVersions[slot / SLOTS_PER_BLOCK] = version + 1;
    }

    void nextVersion() {
        version++;
    }

    long version() {
        return version;
    }

    void forEachChange(long since, int count, Batch.Changes changes) {
        int first = 0;
        for (int slot = 0; first < count; slot += SLOTS_PER_BLOCK) {
            if (slot >= count || blockVersions[slot / SLOTS_PER_BLOCK] <= since) {
                if (slot > first) {
                    changes.changed(first, Math.min(slot, count) - first);
                }
                first = slot + SLOTS_PER_BLOCK;
            }
        }
    }

    Matrix4f transform(int slot, Matrix4f dest) {
        float[] f = floats;
        int at = slot * FLOATS;
        return dest.identity()
                .set(
                        f[at],
                        f[at + 4],
                        f[at + 8],
                        0,
                        f[at + 1],
                        f[at + 5],
                        f[at + 9],
                        0,
                        f[at + 2],
                        f[at + 6],
                        f[at + 10],
                        0,
                        f[at + 3],
                        f[at + 7],
                        f[at + 11],
                        1);
    }

    Vector4f color(int slot, Vector4f dest) {
        int at = slot * FLOATS + COLOR_OFFSET;
        return dest.set(floats[at], floats[at + 1], floats[at + 2], floats[at + 3]);
    }

    void copy(int first, int count, FloatBuffer dest) {
        dest.put(floats, first * FLOATS, count * FLOATS);
    }

    private boolean rowEquals(int at, float x, float y, float z, float w) {
        return floats[at] == x && floats[at + 1] == y && floats[at + 2] == z && floats[at + 3] == w;
    }

    private void putRow(int at, float x, float y, float z, float w) {
        floats[at] = x;
        floats[at + 1] = y;
        floats[at + 2] = z;
        floats[at + 3] = w;
    }
}
