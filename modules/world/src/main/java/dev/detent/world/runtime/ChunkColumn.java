package dev.detent.world.runtime;

import dev.detent.world.pose.BulkPoseAccess;
import dev.detent.world.pose.LocalTransform;
import dev.detent.world.pose.PoseStore;
import java.util.Arrays;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * The positions or the rotations of one {@link PoseChunk}. Actors that were created together have adjacent pose slots,
 * and those are copied a run at a time. An actor that has a parent, children or listeners is asked itself.
 */
final class ChunkColumn {
    static final int POSES = 512;

    private final BulkPoseAccess bulk;
    private final boolean rotations;
    private final int width;
    private final float[] values;

    /** The values as they were read, to tell which ones the action changed. */
    private final float[] original;

    private final float[] products = new float[3 * POSES];
    private final float[] zeros = new float[3 * POSES];
    private final int[] runEnds = new int[POSES];
    private final Vector3f position = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();
    private boolean filled;

    ChunkColumn(PoseStore store, boolean rotations) {
        this.rotations = rotations;
        bulk = new BulkPoseAccess(store, rotations);
        width = rotations ? 4 : 3;
        values = new float[width * POSES];
        original = new float[width * POSES];
    }

    void reset() {
        filled = false;
    }

    float[] read(PoseChunk<?> chunk) {
        if (filled) {
            return values;
        }
        filled = true;
        int size = chunk.size();
        for (int from = 0, run = 0; from < size; from = runEnds[run++]) {
            int slot = chunk.poseSlot(from);
            int to = chunk.endOfRun(from, Math.min(size, from + PoseStore.slotsLeftInPage(slot)));
            runEnds[run] = to;
            if (!bulk.read(slot, to - from, values, from * width)) {
                readEach(chunk, from, to);
            }
        }
        System.arraycopy(values, 0, original, 0, size * width);
        return values;
    }

    /** Returns whether the action changed anything, and throws if it left a value that no actor can have. */
    boolean checkChanges(PoseChunk<?> chunk) {
        int length = chunk.size() * width;
        if (!filled || BulkPoseAccess.same(values, 0, original, 0, length)) {
            return false;
        }
        if (rotations) {
            normalize(chunk);
        } else if (!areFinite(length)) {
            for (int at = 0; at < length; at += 3) {
                LocalTransform.requireFinite(chunk.actor(at / 3), values[at], values[at + 1], values[at + 2]);
            }
        }
        return true;
    }

    void write(PoseChunk<?> chunk) {
        for (int from = 0, run = 0; from < chunk.size(); from = runEnds[run++]) {
            int to = runEnds[run];
            if (!bulk.write(chunk.poseSlot(from), to - from, values, original, from * width)) {
                writeEach(chunk, from, to);
            }
        }
    }

    /** Both steps are vectorised, which a loop that tests each value would not be. */
    private boolean areFinite(int length) {
        for (int i = 0; i < length; i++) {
            // Zero for a finite value, and otherwise NaN. The sum turns a negative zero into a positive one.
            products[i] = values[i] * 0f + 0f;
        }
        return Arrays.equals(products, 0, length, zeros, 0, length);
    }

    private void normalize(PoseChunk<?> chunk) {
        for (int at = 0; at < 4 * chunk.size(); at += 4) {
            if (!LocalTransform.isUnit(values[at], values[at + 1], values[at + 2], values[at + 3])
                    && !BulkPoseAccess.same(values, at, original, at, 4)) {
                float factor = LocalTransform.normalizingFactor(
                        chunk.actor(at / 4), values[at], values[at + 1], values[at + 2], values[at + 3]);
                for (int i = at; i < at + 4; i++) {
                    values[i] *= factor;
                }
            }
        }
    }

    private void readEach(PoseChunk<?> chunk, int from, int to) {
        for (int index = from; index < to; index++) {
            int at = index * width;
            if (rotations) {
                chunk.actor(index).rotation(rotation);
                position.set(rotation.x, rotation.y, rotation.z);
                values[at + 3] = rotation.w;
            } else {
                chunk.actor(index).position(position);
            }
            values[at] = position.x;
            values[at + 1] = position.y;
            values[at + 2] = position.z;
        }
    }

    private void writeEach(PoseChunk<?> chunk, int from, int to) {
        for (int index = from; index < to; index++) {
            int at = index * width;
            if (BulkPoseAccess.same(values, at, original, at, width)) {
                continue;
            }
            if (rotations) {
                chunk.actor(index)
                        .setRotation(rotation.set(values[at], values[at + 1], values[at + 2], values[at + 3]));
            } else {
                chunk.actor(index).setPosition(position.set(values[at], values[at + 1], values[at + 2]));
            }
        }
    }
}
