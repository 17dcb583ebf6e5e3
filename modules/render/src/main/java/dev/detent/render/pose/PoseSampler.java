package dev.detent.render.pose;

import dev.detent.assets.Model;
import dev.detent.assets.pose.PoseLimits;
import dev.detent.assets.pose.PoseSource;
import dev.detent.render.PoseBuffer;
import dev.detent.render.batch.BoundingBox;
import dev.detent.render.batch.InstanceBatch;
import dev.detent.render.batch.MeshBatcher;
import dev.detent.render.batch.MeshRenderOptions;
import dev.detent.tick.api.workers.ParallelLoop;
import dev.detent.world.Actor;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/**
 * The posed models of a scene. For each picture it samples, on the workers, those that are needed and have changed:
 * first those that may be in view, and then those that only cast shadows into it.
 *
 * <p>It is also the snapshot's {@link PoseBuffer}. Each model keeps its own rows, and a renderer copies those of the
 * needed models one after another. So rows are copied only once, and those of other models not at all.
 */
public final class PoseSampler implements PoseBuffer {
    /** Enough characters to be worth waking a worker for. */
    private static final int MODELS_PER_CHUNK = 16;

    private final MeshBatcher batcher;
    private final ParallelLoop workers;
    private final boolean publishesRows;
    private final Map<Model, PoseLayout> layouts = new WeakHashMap<>();
    private final List<PosedModel> models = new ArrayList<>();
    private final List<PosedModel> withRows = new ArrayList<>();
    private final List<PosedModel> toUpdate = new ArrayList<>();
    private final @Nullable PoseScratch[] scratches;
    private final ParallelLoop.Body updating = this::update;
    private volatile boolean anyInWrongBatch;
    private float blend;
    private long picture;
    private int rowCount;
    private int lastRowCount;
    private long version = 1;

    /** With {@code publishesRows} false, the pose buffer stays empty. */
    public PoseSampler(MeshBatcher batcher, ParallelLoop workers, boolean publishesRows) {
        this.batcher = batcher;
        this.workers = workers;
        this.publishesRows = publishesRows;
        scratches = new PoseScratch[workers.threadCount()];
    }

    /** Whether a part has something to draw, and a pose can change it. */
    public static boolean canMove(Model.Part part) {
        return part.node() >= 0 && part.unposedMesh().triangleCount() > 0;
    }

    /** Whether poses within some limits have a model's numbers of nodes and of morph weights. */
    public boolean fits(Model model, PoseLimits limits) {
        PoseLayout layout = layouts.computeIfAbsent(model, PoseLayout::new);
        return limits.nodeCount() == layout.nodeCount && limits.morphWeightCount() == layout.weightCount;
    }

    /** Shows those parts of a model that {@link #canMove} and are listed, in poses that {@link #fits fit} it. */
    public PosedModel add(
            Actor actor,
            Model model,
            PoseSource source,
            List<Model.Part> parts,
            List<LightNode> lights,
            MeshRenderOptions options,
            Vector4fc color) {
        PosedModel posed = new PosedModel(actor, layouts.computeIfAbsent(model, PoseLayout::new), source, lights);
        posed.parts = new PosedPart[parts.size()];
        for (int i = 0; i < parts.size(); i++) {
            posed.parts[i] = new PosedPart(batcher, posed, parts.get(i), options, color);
            batcher.add(posed.parts[i]);
        }
        posed.index = models.size();
        models.add(posed);
        return posed;
    }

    /** Removes a model. Call it only once for each. */
    public void remove(PosedModel model) {
        PosedModel last = models.remove(models.size() - 1);
        if (!last.equals(model)) {
            last.index = model.index;
            models.set(last.index, last);
        }
        for (PosedPart part : model.parts) {
            batcher.remove(part);
        }
    }

    /** Starts a picture, and brings the models up to date whose outer boxes or lights pass a test. */
    public void sampleInView(float newBlend, Predicate<BoundingBox> maySee) {
        // A WeakHashMap drops the entries of unloaded models only when it is accessed.
        layouts.remove(null);
        blend = newBlend;
        picture++;
        rowCount = 0;
        withRows.clear();
        toUpdate.clear();
        PoseScratch scratch = scratch(0);
        for (int i = 0; i < models.size(); i++) {
            PosedModel model = models.get(i);
            if (model.level.isVisible() && model.cull(maySee, scratch)) {
                need(model);
            }
        }
        workers.run(toUpdate.size(), MODELS_PER_CHUNK, updating);
        if (anyInWrongBatch) {
            anyInWrongBatch = false;
            toUpdate.forEach(this::correctMirroring);
        }
        toUpdate.clear();
    }

    /**
     * Brings the models up to date that have been chosen as shadow casters. Shadows are cast by both sides of a
     * triangle, so a part that becomes mirrored can stay in its batch until it comes into view.
     */
    public void sampleShadowCasters(List<InstanceBatch> batches) {
        for (int i = 0; i < batches.size(); i++) {
            InstanceBatch batch = batches.get(i);
            for (int slot = batch.visibleCount(); batch.isPosed() && slot < batch.neededCount(); slot++) {
                PosedModel model = ((PosedPart) batch.instance(slot)).model;
                if (model.neededIn != picture) {
                    need(model);
                }
            }
        }
        workers.run(toUpdate.size(), MODELS_PER_CHUNK, updating);
        toUpdate.clear();
        if (rowCount != lastRowCount) {
            lastRowCount = rowCount;
            version++;
        }
    }

    @Override
    public int rowCount() {
        return rowCount;
    }

    @Override
    public void copyRows(FloatBuffer dest) {
        for (int i = 0; i < withRows.size(); i++) {
            dest.put(withRows.get(i).rows);
        }
    }

    @Override
    public boolean hasMirroringJoints() {
        for (int i = 0; i < withRows.size(); i++) {
            if (withRows.get(i).hasMirroringJoints) {
                return true;
            }
        }
        return false;
    }

    @Override
    public long version() {
        return version;
    }

    private void need(PosedModel model) {
        boolean changed = model.choosePose(blend);
        if (changed || !model.isPlaced()) {
            toUpdate.add(model);
        }
        if (publishesRows && model.layout.rowCount > 0) {
            if (changed || model.firstRow != rowCount || model.neededIn != picture - 1) {
                version++;
            }
            if (model.firstRow != rowCount) {
                moveRows(model, rowCount);
            }
            withRows.add(model);
            rowCount += model.layout.rowCount;
        }
        model.neededIn = picture;
    }

    private static void moveRows(PosedModel model, int firstRow) {
        model.firstRow = firstRow;
        for (PosedPart part : model.parts) {
            if (part.batch().isDeformed()) {
                part.setPoseOffsets(firstRow + part.layout.jointRow(), firstRow + part.layout.weightRow());
            }
        }
    }

    private void update(int thread, int from, int to) {
        PoseScratch scratch = scratch(thread);
        for (int i = from; i < to; i++) {
            if (toUpdate.get(i).update(scratch)) {
                anyInWrongBatch = true;
            }
        }
    }

    private void correctMirroring(PosedModel model) {
        boolean moved = false;
        for (PosedPart part : model.parts) {
            if (model.isInView() && part.isInWrongBatch()) {
                batcher.flipMirroring(part);
                moved = true;
            }
        }
        if (moved) {
            model.update(scratch(0));
        }
    }

    /** Each thread allocates its own, which keeps them in separate cache lines. */
    private PoseScratch scratch(int thread) {
        PoseScratch scratch = scratches[thread];
        if (scratch == null) {
            scratch = new PoseScratch();
            scratches[thread] = scratch;
        }
        return scratch;
    }
}
