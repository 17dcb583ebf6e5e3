package dev.detent.render.batch;

import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.assets.Model;
import dev.detent.world.Actor;
import dev.detent.world.Level;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** Groups mesh instances into batches that can each be drawn in one call. A batch ends with its last instance. */
public final class MeshBatcher {
    private final Map<MeshBatchKey, InstanceBatch> batches = new LinkedHashMap<>();
    private final List<InstanceBatch> shownBatches = new ArrayList<>();
    private final List<MeshInstance> mirrorChanged = new ArrayList<>();
    private final Matrix4f pose = new Matrix4f();
    private final Matrix4fc identity = new Matrix4f();

    /** Sorted meshes outlive their batches, since a change of colour can remove and recreate a batch in every frame. */
    private final Map<Mesh, SortedTransparentMesh> oneSidedSortedMeshes = new WeakHashMap<>();

    private final Map<Mesh, SortedTransparentMesh> doubleSidedSortedMeshes = new WeakHashMap<>();
    private long nextSerial;

    /**
     * What the instances of a batch have in common. It includes the level, so a level is hidden batch by batch.
     *
     * @param posed whether they are {@link PosedInstance}s
     */
    record MeshBatchKey(
            Mesh mesh, Material material, MeshRenderOptions options, Level level, boolean posed, boolean mirrored) {
        MeshBatchKey withOppositeMirroring() {
            return new MeshBatchKey(mesh, material, options, level, posed, !mirrored);
        }
    }

    /** Adds an instance of a model's part, which follows an actor. The part must have at least one triangle. */
    public MeshInstance add(Actor actor, Model.Part part, MeshRenderOptions options, Vector4fc color) {
        Matrix4fc transform = part.transform();
        InstanceBatch batch =
                batchFor(new MeshBatchKey(part.mesh(), part.material(), options, actor.level(), false, false));
        MeshInstance instance =
                new MeshInstance(actor, transform.equals(identity, 0) ? null : transform, color, batch, nextSerial());
        batch.add(instance);
        return instance;
    }

    /** Adds an instance that has just been made. */
    public void add(PosedInstance instance) {
        instance.batch.add(instance);
    }

    /** Moves an instance to the batch that is mirrored the other way. Its transform and box must then be set again. */
    public void flipMirroring(MeshInstance instance) {
        remove(instance);
        batchFor(instance.batch.key().withOppositeMirroring()).add(instance);
    }

    /** Removes an instance. Call it only once for each. */
    public void remove(MeshInstance instance) {
        InstanceBatch batch = instance.batch;
        batch.remove(instance);
        if (batch.size() == 0) {
            batches.remove(batch.key());
        }
    }

    /**
     * Updates the instances that have no pose from their actors' drawn poses, and returns the batches of the visible
     * levels, oldest first. The next call reuses the list.
     */
    public List<InstanceBatch> update() {
        // A WeakHashMap drops the entries of unloaded meshes only when it is accessed.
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

    long nextSerial() {
        return nextSerial++;
    }

    InstanceBatch batchFor(MeshBatchKey key) {
        return batches.computeIfAbsent(key, absent -> new InstanceBatch(key, sortedMeshFor(key)));
    }

    private void moveToMirroredBatch(MeshInstance instance) {
        flipMirroring(instance);
        instance.batch.updateTransform(instance.slot, pose);
    }

    private void listShownBatches() {
        shownBatches.clear();
        for (InstanceBatch batch : batches.values()) {
            if (batch.key().level().isVisible()) {
                shownBatches.add(batch);
            }
        }
    }

    private @Nullable SortedTransparentMesh sortedMeshFor(MeshBatchKey key) {
        Material material = key.options().applyTo(key.material());
        if (material.alphaMode() != Material.AlphaMode.BLEND) {
            return null;
        }
        return (material.isDoubleSided() ? doubleSidedSortedMeshes : oneSidedSortedMeshes)
                .computeIfAbsent(
                        key.mesh(),
                        mesh -> SortedTransparentMesh.of(
                                mesh, material.isDoubleSided(), key.options().convex()));
    }
}
