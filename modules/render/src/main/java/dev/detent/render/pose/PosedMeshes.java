package dev.detent.render.pose;

import dev.detent.assets.Mesh;
import dev.detent.render.Batch;
import dev.detent.render.batch.InstanceBatch;
import dev.detent.render.batch.PosedMeshBatch;
import dev.detent.tick.api.workers.ParallelLoop;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;

/**
 * Poses vertices on the workers, for a backend that cannot deform meshes. The batches of deformed parts are culled and
 * sorted as usual, but the backend never sees them. It gets a batch for each of their needed instances instead. A posed
 * mesh is kept until its joints or weights change, or until a picture does not need it.
 */
public final class PosedMeshes {
    private final ParallelLoop workers;
    private final ParallelLoop.Body posing = (thread, from, to) -> pose(from, to);
    private final List<Entry> entries = new ArrayList<>();
    private final List<Entry> toPose = new ArrayList<>();
    private final Matrix4f scratch = new Matrix4f();

    /** An empty batch for each deformed one, so that a backend keeps the textures of models that are out of view. */
    private final List<Batch> emptyBatches = new ArrayList<>();

    private Map<InstanceBatch, Batch> emptyByOriginal = new IdentityHashMap<>();
    private Map<InstanceBatch, Batch> spareMap = new IdentityHashMap<>();
    private long picture;

    /** One part's posed mesh, and the numbers that it was posed with. */
    static final class Entry {
        PosedMeshBatch batch;
        private final PosedPart part;
        private final float[] jointMatrices;
        private final float[] morphWeights;
        private Batch original;
        private boolean stale = true;
        private long neededIn;

        Entry(PosedPart part, Batch original) {
            this.part = part;
            this.original = original;
            batch = new PosedMeshBatch(part.defaultMesh, original);
            jointMatrices = new float[12 * part.layout.jointCount()];
            morphWeights = new float[part.layout.targetCount()];
        }
    }

    public PosedMeshes(ParallelLoop workers) {
        this.workers = workers;
    }

    /** Gives each needed instance of the deformed batches a batch of its own. Their poses must have been sampled. */
    public void update(List<InstanceBatch> batches) {
        picture++;
        toPose.clear();
        emptyBatches.clear();
        for (int i = 0; i < batches.size(); i++) {
            if (batches.get(i).isDeformed()) {
                visit(batches.get(i));
            }
        }
        Map<InstanceBatch, Batch> old = emptyByOriginal;
        emptyByOriginal = spareMap;
        spareMap = old;
        old.clear();
        dropUnneeded();
        workers.run(toPose.size(), 1, posing);
        for (int i = 0; i < entries.size(); i++) {
            entries.get(i).batch.publish(entries.get(i).part, scratch);
        }
    }

    /** Appends the batches that a snapshot has in place of the deformed ones. */
    public void addBatchesTo(List<Batch> dest) {
        for (int i = 0; i < emptyBatches.size(); i++) {
            dest.add(emptyBatches.get(i));
        }
        for (int i = 0; i < entries.size(); i++) {
            dest.add(entries.get(i).batch);
        }
    }

    private void visit(InstanceBatch batch) {
        Batch original = batch.wholeInstances();
        Batch empty = emptyByOriginal.get(batch);
        if (empty == null) {
            empty = new PosedMeshBatch(((PosedPart) batch.instance(0)).defaultMesh, original);
        }
        spareMap.put(batch, empty);
        emptyBatches.add(empty);
        for (int slot = 0; slot < batch.neededCount(); slot++) {
            need((PosedPart) batch.instance(slot), original);
        }
    }

    private void need(PosedPart part, Batch original) {
        Entry entry = part.posedMesh;
        if (entry == null) {
            entry = new Entry(part, original);
            part.posedMesh = entry;
            entries.add(entry);
        }
        entry.neededIn = picture;
        entry.stale |= copy(part.model.rows, part.layout.jointRow(), entry.jointMatrices);
        entry.stale |= copy(part.model.rows, part.layout.weightRow(), entry.morphWeights);
        if (!entry.original.equals(original)) {
            entry.original = original;
            entry.batch = new PosedMeshBatch(entry.batch.mesh(), original);
        }
        if (entry.stale) {
            toPose.add(entry);
        }
    }

    private void dropUnneeded() {
        int kept = 0;
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            if (entry.neededIn == picture) {
                entries.set(kept++, entry);
            } else {
                entry.part.posedMesh = null;
            }
        }
        while (entries.size() > kept) {
            entries.remove(entries.size() - 1);
        }
    }

    private void pose(int from, int to) {
        for (int i = from; i < to; i++) {
            Entry entry = toPose.get(i);
            Mesh posed = entry.original.mesh().posed(entry.jointMatrices, entry.morphWeights);
            entry.batch = new PosedMeshBatch(posed, entry.original);
            entry.stale = false;
        }
    }

    /** Fills an array from some rows, and returns whether that changed it. */
    private static boolean copy(float[] rows, int firstRow, float[] dest) {
        int from = 4 * firstRow;
        if (Arrays.equals(rows, from, from + dest.length, dest, 0, dest.length)) {
            return false;
        }
        System.arraycopy(rows, from, dest, 0, dest.length);
        return true;
    }
}
