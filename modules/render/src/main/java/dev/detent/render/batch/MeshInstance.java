package dev.detent.render.batch;

import dev.detent.render.Batch;
import dev.detent.world.Actor;
import org.joml.Matrix4fc;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** One part of a model, drawn at one actor. Its slot in its batch changes as the batch is culled and sorted. */
public class MeshInstance {
    final Actor actor;
    final Vector4fc color;

    /** The transform from the mesh's space to the actor's; null if it is the identity. */
    final @Nullable Matrix4fc partTransform;

    private final long serial;

    InstanceBatch batch;
    int slot;

    MeshInstance(Actor actor, @Nullable Matrix4fc partTransform, Vector4fc color, InstanceBatch batch, long serial) {
        this.serial = serial;
        this.actor = actor;
        this.partTransform = partTransform;
        this.color = color;
        this.batch = batch;
    }

    /** How many instances were added before it. */
    public long serial() {
        return serial;
    }

    /** The batch that it is in now. */
    public InstanceBatch batch() {
        return batch;
    }

    /** The batch that is drawn in its place, if the SDK has posed its vertices. */
    public @Nullable Batch ownBatch() {
        return null;
    }
}
