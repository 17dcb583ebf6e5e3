package dev.detent.render.batch;

import dev.detent.assets.Model;
import dev.detent.render.batch.MeshBatcher.MeshBatchKey;
import dev.detent.world.Actor;
import org.joml.Matrix4f;
import org.joml.Vector4fc;

/**
 * An instance that is given its transform and its box, where others follow their actors. Several threads may set those
 * at once, each for instances of its own, while nothing else uses the batches.
 */
public abstract class PosedInstance extends MeshInstance {
    /** The least thickness of a box for sorting, as a fraction of its size, so that a flat one still has six faces. */
    private static final float MIN_THICKNESS = 1e-5f;

    /** The bounds of its vertices after morphing and skinning, before its transform. */
    protected final BoundingBox posedBox = new BoundingBox();

    int jointRow;
    int weightRow;

    /** Pass it to {@link MeshBatcher#add(PosedInstance)} next. */
    protected PosedInstance(
            MeshBatcher batcher, Actor actor, Model.Part part, MeshRenderOptions options, Vector4fc color) {
        super(
                actor,
                null,
                color,
                batcher.batchFor(
                        new MeshBatchKey(part.unposedMesh(), part.material(), options, actor.level(), true, false)),
                batcher.nextSerial());
    }

    /** Sets the transform from its mesh to the world. */
    public final void setTransform(Matrix4f transform) {
        batch.buffer().setTransform(slot, transform);
    }

    /** Sets its bounds in the world. */
    public final void setBox(BoundingBox box) {
        batch.setBox(slot, box);
    }

    /** Sets what {@link InstanceBatch#copyPoseOffsets} gives for it. */
    public final void setPoseOffsets(int firstJoint, int firstWeight) {
        jointRow = firstJoint;
        weightRow = firstWeight;
        batch.buffer().markChanged(slot);
    }

    /** Changes its transform into one that puts the cube from -1 to 1 round its pose. */
    final Matrix4f fitUnitBox(Matrix4f transform) {
        BoundingBox box = posedBox;
        float least = MIN_THICKNESS * (box.halfX + box.halfY + box.halfZ);
        return transform
                .translate(box.x, box.y, box.z)
                .scale(Math.max(box.halfX, least), Math.max(box.halfY, least), Math.max(box.halfZ, least));
    }
}
