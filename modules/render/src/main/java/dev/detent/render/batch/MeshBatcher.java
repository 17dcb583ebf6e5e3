package dev.detent.render.batch;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.Model;
import dev.detent.tick.TickControl;
import dev.detent.world.Actor;
import dev.detent.world.Level;
import dev.detent.world.pose.PoseList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** Keeps each shown part in the batch of its kind. A batch goes when its last instance does. */
public final class MeshBatcher {
    private final TickControl control;
    private final Map<MeshBatchKey, InstanceBatch> batches = new LinkedHashMap<>();
    private final List<InstanceBatch> shownBatches = new ArrayList<>();
    private final List<MeshInstance> mirrorChanged = new ArrayList<>();
    private final Matrix4f pose = new Matrix4f();
    private final Matrix4fc identity = new Matrix4f();

    /** These outlast their batches, since a change of colour can end a batch and start it again in every frame. */
    private final Map<Mesh, SortedTransparentMesh> oneSidedSortedMeshes = new WeakHashMap<>();

    private final Map<Mesh, SortedTransparentMesh> doubleSidedSortedMeshes = new WeakHashMap<>();
    private long nextSerial;

    /** The level is part of it, so that hiding one costs nothing for each instance. */
    record MeshBatchKey(Mesh mesh, Material material, MeshRenderOptions finish, Level level, boolean mirrored) {
        MeshBatchKey withOppositeMirroring() {
            return new MeshBatchKey(mesh, material, finish, level, !mirrored);
        }
    }

    /** The control is that of the world whose actors it shows. */
    public MeshBatcher(TickControl control) {
        this.control = control;
    }

    /** Shows a part, which has at least one triangle, on an actor until it is removed. */
    public MeshInstance add(Actor actor, Model.Part part, MeshRenderOptions options, Vector4fc color) {
        Matrix4fc placement = part.transform();
        InstanceBatch batch = batchFor(new MeshBatchKey(part.mesh(), part.material(), options, actor.level(), false));
        MeshInstance instance =
                new MeshInstance(actor, placement.equals(identity, 0) ? null : placement, color, batch, nextSerial++);
        batch.add(instance);
        return instance;
    }

    /** Call it once for each instance. */
    public void remove(MeshInstance instance) {
        InstanceBatch batch = instance.batch;
        batch.remove(instance);
        if (batch.size() == 0) {
            batches.remove(batch.key());
        }
    }

    /** The batches of the shown levels at their actors' drawn poses, oldest first. The next call reuses the list. */
    public List<InstanceBatch> update() {
        // A weak map lets go of an unloaded mesh's copies only when it is used.
        oneSidedSortedMeshes.remove(null);
        doubleSidedSortedMeshes.remove(null);
        listShownBatches();
        for (int i = 0; i < shownBatches.size(); i++) {
            shownBatches.get(i).updateTransforms(pose, mirrorChanged);
        }
        if (!mirrorChanged.isEmpty()) {
            mirrorChanged.forEach(this::moveToMirroredBatch);
            mirrorChanged.clear();
            listShownBatches();
        }
        return shownBatches;
    }

    private void moveToMirroredBatch(MeshInstance instance) {
        remove(instance);
        InstanceBatch twin = batchFor(instance.batch.key().withOppositeMirroring());
        twin.add(instance);
        twin.updateTransform(instance.slot, pose);
    }

    private void listShownBatches() {
        shownBatches.clear();
        for (InstanceBatch batch : batches.values()) {
            if (batch.key().level().isVisible()) {
                shownBatches.add(batch);
            }
        }
    }

    private InstanceBatch batchFor(MeshBatchKey key) {
        return batches.computeIfAbsent(
                key, absent -> new InstanceBatch(key, sortedMeshFor(key), new PoseList(control)));
    }

    private @Nullable SortedTransparentMesh sortedMeshFor(MeshBatchKey key) {
        Material material = key.finish().applyTo(key.material());
        if (material.alphaMode() != Material.AlphaMode.BLEND) {
            return null;
        }
        return (material.isDoubleSided() ? doubleSidedSortedMeshes : oneSidedSortedMeshes)
                .computeIfAbsent(
                        key.mesh(),
                        mesh -> SortedTransparentMesh.of(
                                mesh, material.isDoubleSided(), key.finish().convex()));
    }
}
