package dev.detent.world.pose;

import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A local pose under a parent, read and written in world space, with an optional drawn pose. Actors extend it rather
 * than hold one, which saves a cache miss on every access.
 */
public abstract class NestedPose extends LocalPose {
    /** A change of size by a share this small is rounding. */
    private static final float ROUNDING = 5e-7f;

    private final @Nullable NestedPose parent;

    /** Takes a slot of the store. */
    protected NestedPose(PoseStore store, @Nullable NestedPose parent) {
        super(store);
        this.parent = parent;
        if (parent == null) {
            page().setRoot(offset(), this);
        }
    }

    /** Reads the world-space position. */
    protected final Vector3f worldPosition(PoseView view, Vector3f dest) {
        readPosition(view, dest);
        for (NestedPose above = parent; above != null; above = above.parent) {
            dest.mul(above.readScale(view, new Vector3f()))
                    .rotate(above.readRotation(view, new Quaternionf()))
                    .add(above.readPosition(view, new Vector3f()));
        }
        return dest;
    }

    /** Reads the world-space rotation. With the world-space scale it makes up the transform, unless that is sheared. */
    protected final Quaternionf worldRotation(PoseView view, Quaternionf dest) {
        readRotation(view, dest);
        return parent == null ? dest : parent.turnToWorld(view, dest);
    }

    /** Reads the lengths of its own axes in the world, with the signs of the product of the scales. */
    protected final Vector3f worldScale(PoseView view, Vector3f dest) {
        readScale(view, dest);
        int kinds = 0;
        for (NestedPose above = parent; above != null; above = above.parent) {
            kinds |= above.scaleKind(view);
            above.mulScale(view, dest);
        }
        return (kinds & ParentScale.STRETCHES) == 0
                ? dest
                : ParentScale.resize(dest, worldMatrix(view, new Matrix4f()));
    }

    /** Whether an ancestor's stretch leaves its axes no longer perpendicular. For the game thread. */
    public final boolean isSheared() {
        return parent != null
                && (parent.worldScaleKind(PoseView.LIVE) & ParentScale.STRETCHES) != 0
                && ParentScale.isSheared(liveMatrix(new Matrix4f()));
    }

    /**
     * Has a check run after each move of it or of an ancestor, before anything else hears of the move. If the check
     * throws, the move is undone. A move of its own by the simulation is not checked. For the game thread.
     */
    public abstract void guardMoves(Runnable check);

    /** Reads the world-space transform. */
    protected final Matrix4f worldMatrix(PoseView view, Matrix4f dest) {
        readMatrix(view, dest);
        for (NestedPose above = parent; above != null; above = above.parent) {
            dest.mulLocalAffine(above.readMatrix(view, new Matrix4f()));
        }
        return dest;
    }

    /**
     * Reads the transform to draw with, which starts from the nearest drawn pose among it and its ancestors. A renderer
     * asks for each mesh in each frame, so it allocates nothing.
     */
    protected final Matrix4f drawnWorldMatrix(Matrix4f dest) {
        if (hasDrawn()) {
            return drawnWithAllScales(dest) ? drawnWithOwnLengths(dest) : dest;
        }
        if (parent == null) {
            return readMatrix(PoseView.LIVE, dest);
        }
        appendPose(parent.drawnWorldMatrix(dest));
        return dest;
    }

    /** Writes the local position that gives a world-space one. */
    protected final void writeWorldPosition(Vector3fc position) {
        writePosition(parent == null ? position : parent.positionFromWorld(position));
    }

    /** Writes the local rotation that gives a world-space one. */
    protected final void writeWorldRotation(Quaternionfc rotation) {
        writeRotation(
                parent == null ? rotation : parent.rotationFromWorld(rotation, parent.worldScaleKind(PoseView.LIVE)));
    }

    /** Writes both or neither. It keeps its size: under a stretched parent, its own scale makes up for a turn. */
    protected final void writeWorldPose(Vector3fc position, Quaternionfc rotation) {
        if (parent == null) {
            writePose(position, rotation);
            return;
        }
        int kind = parent.worldScaleKind(PoseView.LIVE);
        Vector3f size = (kind & ParentScale.STRETCHES) == 0 ? null : worldScale(PoseView.LIVE, new Vector3f());
        writePose(parent.positionFromWorld(position), parent.rotationFromWorld(rotation, kind));
        if (size != null) {
            Vector3f factor = size.div(worldScale(PoseView.LIVE, new Vector3f()));
            if (factor.distance(1, 1, 1) > ROUNDING && factor.isFinite()) {
                writeScale(factor.mul(readScale(PoseView.LIVE, new Vector3f())));
            }
        }
    }

    /** Sets the drawn pose, in world space. */
    protected final void writeDrawn(Vector3fc position, Quaternionfc rotation) {
        page().setDrawn(offset(), position, rotation);
    }

    /** Draws it where it is simulated again. */
    protected final void resetDrawn() {
        if (hasDrawn()) {
            page().resetDrawn(offset());
        }
    }

    /** Turns a child's rotation into the world's. */
    private Quaternionf turnToWorld(PoseView view, Quaternionf rotation) {
        float x = rotation.x;
        float y = rotation.y;
        float z = rotation.z;
        float w = rotation.w;
        int stretches = 0;
        for (NestedPose pose = this; pose != null; pose = pose.parent) {
            if (pose.isScaled(view)) {
                int kind = pose.scaleKind(view);
                ParentScale.mirror(rotation, kind);
                stretches += (kind & ParentScale.STRETCHES) == 0 ? 0 : 1;
            }
            pose.premulRotation(view, rotation);
        }
        if (stretches < 2) {
            return rotation;
        }
        // Two stretches along different axes make a turn of their own.
        int kind = worldScaleKind(view);
        return ParentScale.mirror(rotation.set(x, y, z, w), kind)
                .premul(ParentScale.rotationOf(worldMatrix(view, new Matrix4f()), kind));
    }

    /** Undoes {@link #turnToWorld}, given its {@link #worldScaleKind}. */
    private Quaternionf rotationFromWorld(Quaternionfc rotation, int kind) {
        Quaternionf local =
                turnToWorld(PoseView.LIVE, new Quaternionf()).conjugate().mul(rotation);
        return kind == 0 ? local : ParentScale.mirror(local, kind);
    }

    private Vector3f positionFromWorld(Vector3fc position) {
        return worldMatrix(PoseView.LIVE, new Matrix4f()).invertAffine().transformPosition(position, new Vector3f());
    }

    private int worldScaleKind(PoseView view) {
        int kind = 0;
        for (NestedPose pose = this; pose != null; pose = pose.parent) {
            kind = ParentScale.both(kind, pose.scaleKind(view));
        }
        return kind;
    }

    /** Reads the drawn pose with the product of the scales, and says whether an ancestor's is a stretch. */
    private boolean drawnWithAllScales(Matrix4f dest) {
        page().drawnMatrix(offset(), dest);
        int kinds = 0;
        for (NestedPose pose = parent; pose != null; pose = pose.parent) {
            if (pose.isScaled(PoseView.LIVE)) {
                kinds |= pose.scaleKind(PoseView.LIVE);
                pose.appendScale(dest);
            }
        }
        return (kinds & ParentScale.STRETCHES) != 0;
    }

    private Matrix4f drawnWithOwnLengths(Matrix4f dest) {
        liveMatrix(dest);
        float x = ParentScale.length(dest, 0);
        float y = ParentScale.length(dest, 1);
        float z = ParentScale.length(dest, 2);
        drawnWithAllScales(dest);
        return dest.scale(
                x / ParentScale.length(dest, 0), y / ParentScale.length(dest, 1), z / ParentScale.length(dest, 2));
    }

    /** The simulated transform, without allocating. */
    private Matrix4f liveMatrix(Matrix4f dest) {
        if (parent == null) {
            return readMatrix(PoseView.LIVE, dest);
        }
        appendPose(parent.liveMatrix(dest));
        return dest;
    }
}
