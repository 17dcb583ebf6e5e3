package dev.detent.render.batch;

import dev.detent.world.Actor;
import org.joml.Matrix4fc;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** One part of a model on one actor. It knows its slot, which changes as its batch is put in order. */
public final class MeshInstance {
    final Actor actor;
    final Vector4fc color;

    /** From the mesh to the actor; null if they are the same. */
    final @Nullable Matrix4fc partTransform;

    private final long serial;

    InstanceBatch batch;
    int slot;

    MeshInstance(Actor actor, @Nullable Matrix4fc placement, Vector4fc color, InstanceBatch batch, long serial) {
        this.serial = serial;
        this.actor = actor;
        this.partTransform = placement;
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
}
