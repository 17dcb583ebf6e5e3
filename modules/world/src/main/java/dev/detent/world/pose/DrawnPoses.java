package dev.detent.world.pose;

import dev.detent.tick.api.state.StateVisitor;
import java.util.Arrays;
import org.joml.Matrix4f;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Works out the drawn poses of one {@link PosePage}. A pose is drawn from the first of these that it has:
 *
 * <ol>
 *   <li>a pose that this presentation has set;
 *   <li>in a presentation, a blend of the last two frames' drawn poses;
 *   <li>a drawn pose that a frame has set;
 *   <li>its simulated pose.
 * </ol>
 *
 * Poses that were set are in world space. The others are relative to the parent, so a hierarchy stays rigid.
 */
final class DrawnPoses {
    /** A position and a rotation. */
    static final int FLOATS = 7;

    private static final float[] NO_FLOATS = {};

    private final PosePage page;
    private final BlendState blend;

    // Most pages never need these.
    private float[] drawn = NO_FLOATS;
    private transient float[] presented = NO_FLOATS;
    private transient long @Nullable [] presentedInEpoch;
    private transient @Nullable PreviousPoses previous;

    /** Whether the page may differ from {@link #previous}. */
    private transient boolean changed = true;

    /** The latest frame that any pose snaps in, while there is no {@link #previous} to note it in. */
    private transient long snapFrame;

    DrawnPoses(PosePage page, BlendState blend) {
        this.page = page;
        this.blend = blend;
    }

    void noteChange() {
        changed = true;
    }

    /** Keeps the poses that the frame before has left, for blending. */
    void keepPrevious() {
        if (changed) {
            changed = false;
            previous = previous == null ? new PreviousPoses(snapFrame) : previous;
            previous.copyFrom(page, drawn);
            page.positions.reportNextWrite();
            page.rotations.reportNextWrite();
            page.scales.reportNextWrite();
        }
    }

    /** Has a pose drawn where it is, and not on its way there. */
    void snap(int index) {
        if (previous == null) {
            snapFrame = blend.snapFrame;
        } else {
            previous.snapFrames[index] = blend.snapFrame;
        }
    }

    /** Has every pose drawn where it is until the next frame. */
    void snapAll() {
        changed = true;
        if (previous != null) {
            Arrays.fill(previous.snapFrames, blend.frame);
        }
    }

    /** Forgets all that an earlier actor has left in a slot. */
    void reset(int index) {
        snap(index);
        forgetPresented(index);
    }

    void forgetPresented(int index) {
        if (presentedInEpoch != null) {
            presentedInEpoch[index] = -1;
        }
    }

    void setDrawn(int index, Vector3fc position, Quaternionfc rotation) {
        drawn = write(drawn, index, position, rotation);
        page.set(index, PosePage.DRAWN, true);
        forgetPresented(index);
        changed = true;
    }

    void setPresented(int index, Vector3fc position, Quaternionfc rotation) {
        presented = write(presented, index, position, rotation);
        presentedInEpoch = presentedInEpoch == null ? new long[page.flags.length] : presentedInEpoch;
        presentedInEpoch[index] = blend.epoch;
    }

    /** Whether {@link #matrix} gives a pose in world space, even for a child. */
    boolean isInWorldSpace(int index) {
        return page.has(index, PosePage.DRAWN) || isPresented(index);
    }

    /** The position and the rotation that a frame has set. */
    float[] setByFrame(int index) {
        return Arrays.copyOfRange(drawn, index * FLOATS, (index + 1) * FLOATS);
    }

    void visitState(int index, StateVisitor visitor) {
        int at = index * FLOATS;
        visitor.vector("drawnPosition", drawn[at], drawn[at + 1], drawn[at + 2]);
        visitor.quaternion("drawnRotation", drawn[at + 3], drawn[at + 4], drawn[at + 5], drawn[at + 6]);
    }

    /** The drawn pose with the actor's own scale. That is the whole transform of an actor with no parent. */
    Matrix4f matrix(int index, Matrix4f dest) {
        PreviousPoses from = blendedFrom(index);
        if (page.scales.hasOnlyDefaults()) {
            return matrix(index, from, 1, 1, 1, dest);
        }
        float[] to = page.scales.live;
        int at = 3 * index;
        if (from == null) {
            return matrix(index, null, to[at], to[at + 1], to[at + 2], dest);
        }
        float[] old = from.scales == null ? page.store.defaultScales : from.scales;
        return matrix(index, from, scale(old, to, at), scale(old, to, at + 1), scale(old, to, at + 2), dest);
    }

    /** The drawn pose with another scale. */
    Matrix4f matrix(int index, Vector3fc scale, Matrix4f dest) {
        return matrix(index, blendedFrom(index), scale.x(), scale.y(), scale.z(), dest);
    }

    /** The drawn pose that a frame has set, with a scale. */
    Matrix4f matrixSetByFrame(int index, Vector3fc scale, Matrix4f dest) {
        int at = index * FLOATS;
        return dest.translationRotateScale(
                drawn[at],
                drawn[at + 1],
                drawn[at + 2],
                drawn[at + 3],
                drawn[at + 4],
                drawn[at + 5],
                drawn[at + 6],
                scale.x(),
                scale.y(),
                scale.z());
    }

    private Matrix4f matrix(
            int index, @Nullable PreviousPoses from, float scaleX, float scaleY, float scaleZ, Matrix4f dest) {
        boolean exact = isPresented(index);
        boolean own = exact || page.has(index, PosePage.DRAWN);
        float[] p = !own ? page.positions.live : exact ? presented : drawn;
        float[] r = own ? p : page.rotations.live;
        int at = index * (own ? FLOATS : 3);
        int turn = own ? at + 3 : 4 * index;
        float x = p[at];
        float y = p[at + 1];
        float z = p[at + 2];
        float qx = r[turn];
        float qy = r[turn + 1];
        float qz = r[turn + 2];
        float qw = r[turn + 3];
        if (from != null && !exact) {
            // Measured back from the new pose, so that one which has not changed keeps its bits.
            float back = 1 - blend.fraction;
            float[] old = from.positions;
            x += (old[3 * index] - x) * back;
            y += (old[3 * index + 1] - y) * back;
            z += (old[3 * index + 2] - z) * back;
            float ox = from.rotations[4 * index];
            float oy = from.rotations[4 * index + 1];
            float oz = from.rotations[4 * index + 2];
            float ow = from.rotations[4 * index + 3];
            if (ox != qx || oy != qy || oz != qz || ow != qw) {
                // The sign takes the shorter way round.
                float share = ox * qx + oy * qy + oz * qz + ow * qw < 0 ? -back : back;
                qx = qx * blend.fraction + ox * share;
                qy = qy * blend.fraction + oy * share;
                qz = qz * blend.fraction + oz * share;
                qw = qw * blend.fraction + ow * share;
                float unit = 1 / (float) Math.sqrt(qx * qx + qy * qy + qz * qz + qw * qw);
                qx *= unit;
                qy *= unit;
                qz *= unit;
                qw *= unit;
            }
        }
        return dest.translationRotateScale(x, y, z, qx, qy, qz, qw, scaleX, scaleY, scaleZ);
    }

    /** What to blend a pose from; null if it is not blended. */
    private @Nullable PreviousPoses blendedFrom(int index) {
        PreviousPoses from = previous;
        if (from == null || !changed || blend.fraction == 1 || from.snapFrames[index] >= blend.frame) {
            return null;
        }
        // A child's pose in world space cannot be blended with one that is relative to its parent.
        byte flags = page.flags[index];
        return (flags & PosePage.CHILD) != 0 && ((flags ^ from.flags[index]) & PosePage.DRAWN) != 0 ? null : from;
    }

    private boolean isPresented(int index) {
        return presentedInEpoch != null && presentedInEpoch[index] == blend.epoch;
    }

    /** A scale that changes its sign is not blended, since the actor would be flat on the way. */
    private float scale(float[] from, float[] to, int at) {
        return from[at] * to[at] > 0 ? to[at] + (from[at] - to[at]) * (1 - blend.fraction) : to[at];
    }

    private float[] write(float[] poses, int index, Vector3fc position, Quaternionfc rotation) {
        float[] dest = poses.length == 0 ? new float[page.flags.length * FLOATS] : poses;
        int at = index * FLOATS;
        dest[at] = position.x();
        dest[at + 1] = position.y();
        dest[at + 2] = position.z();
        dest[at + 3] = rotation.x();
        dest[at + 4] = rotation.y();
        dest[at + 5] = rotation.z();
        dest[at + 6] = rotation.w();
        return dest;
    }
}
