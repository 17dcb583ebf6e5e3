package dev.detent.render.transparency;

import dev.detent.render.Batch;
import dev.detent.render.batch.InstanceBatch;
import dev.detent.render.batch.MeshInstance;
import dev.detent.render.batch.TransparentPiece;
import dev.detent.render.batch.TransparentSubBatch.TriangleSubset;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/**
 * Orders see-through instances so that each is drawn after all that it hides.
 *
 * <p>No key can do that: a pane is in front of the water below it whichever of their centres is nearer. So it takes the
 * instances from the furthest centre to the nearest, and before each one draws those still waiting that it hides (a
 * topological sort, depth first). What has been drawn leaves the tree that is searched, so a search finds little.
 *
 * <p>In a crowd every pair may overlap, so each search has a budget, and the budgets add up to a constant for each
 * instance. Pairs that no search reached, or that cross, stay in the order of their centres.
 */
public final class TransparencySorter {
    /** Budgets and costs are in visits to nodes of the tree. */
    private static final int BUDGET = 512;

    /** Shared out evenly, so that a small scene is searched in full. */
    private static final int SHARED_BUDGET = 1 << 17;

    /** For each instance, and shared out by area in the picture, since a large one overlaps many. */
    private static final int AREA_BUDGET = 64;

    private static final int SEPARATE_PAIR_COST = 8;
    private static final int INTERSECTING_PAIR_COST = 40;

    /** Like instances that cross, such as puffs of smoke, have no right order, so a crowd of them is given up early. */
    private static final int SIMILAR_CROSSING_PAIR_COST = 768;

    /** The greatest ratio of the squared sizes of like instances. */
    private static final int SIMILAR_SIZE_RATIO = 9;

    private final RadixSort sort = new RadixSort();
    private final ScreenSpaceBvh tree = new ScreenSpaceBvh();
    private final HullOcclusion occlusion = new HullOcclusion();
    private final Matrix4d worldToView = new Matrix4d();
    private final Matrix4d toView = new Matrix4d();
    private final Matrix4f transform = new Matrix4f();
    private final Vector3d scratch = new Vector3d();
    private TransparentVolume[] volumes = {};
    private TransparentVolume[] farToNear = {};
    private TransparentVolume[] stack = {};
    private TransparentVolume[] ordered = {};
    private int count;
    private int orderedCount;
    private float tanHalfFovX;
    private float tanHalfFovY;
    private double totalScreenArea;

    /** Starts a frame, whose view has some half width and height at a depth of 1. */
    public void start(Matrix4fc view, Vector3fc eye, float halfWidth, float halfHeight) {
        // The view's own translation is rounded to floats, which is coarse far from the origin.
        worldToView.set(view).setTranslation(0, 0, 0).translate(-eye.x(), -eye.y(), -eye.z());
        tanHalfFovX = halfWidth;
        tanHalfFovY = halfHeight;
        count = 0;
        orderedCount = 0;
        totalScreenArea = 0;
    }

    /** Adds the instances in view of a see-through batch. */
    public void add(InstanceBatch batch) {
        List<TransparentPiece> pieces = batch.pieces();
        for (int slot = 0; slot < batch.visibleCount(); slot++) {
            worldToView.mulAffine(toView.set(batch.pose(slot, transform)), toView);
            for (int i = 0; i < pieces.size(); i++) {
                add(batch.instance(slot), pieces.get(i), true);
                add(batch.instance(slot), pieces.get(i), false);
            }
        }
    }

    /** Gives each batch and slot in order. A batch's slots get the same order, so that neighbours share a draw. */
    public void sortInto(ObjIntConsumer<Batch> draws) {
        if (count == 0) {
            return;
        }
        sortByCentres();
        tree.build(volumes, count, sort);
        for (int i = 0; i < count; i++) {
            if (tree.contains(farToNear[i])) {
                appendAfterOccludedVolumes(farToNear[i]);
            }
        }
        for (int i = 0; i < orderedCount; i++) {
            MeshInstance instance = ordered[i].instance();
            TransparentPiece piece = ordered[i].piece();
            boolean sidesMeet = i + 1 < orderedCount && ordered[i + 1].isOtherSideOf(ordered[i]);
            boolean whole = sidesMeet || !piece.hasSide(!ordered[i].inward);
            TriangleSubset side = ordered[i].inward ? TriangleSubset.INWARD : TriangleSubset.OUTWARD;
            draws.accept(
                    piece.subBatch(whole ? TriangleSubset.ALL : side),
                    instance.batch().moveToNextSortedSlot(instance));
            i += sidesMeet ? 1 : 0;
        }
        for (int i = 0; i < count; i++) {
            volumes[i].clear();
        }
    }

    private void add(MeshInstance instance, TransparentPiece piece, boolean inward) {
        if (!piece.hasSide(inward)) {
            return;
        }
        if (count == volumes.length) {
            volumes = Arrays.copyOf(volumes, 2 * count + 1);
            for (int i = count; i < volumes.length; i++) {
                volumes[i] = new TransparentVolume();
            }
            farToNear = new TransparentVolume[volumes.length];
            stack = new TransparentVolume[volumes.length];
            ordered = new TransparentVolume[volumes.length];
        }
        TransparentVolume volume = volumes[count++];
        volume.set(instance, piece, toView, tanHalfFovX, tanHalfFovY, scratch);
        volume.inward = inward;
        totalScreenArea += volume.bounds.area();
    }

    /** Ties go by age and not by slot, since slots depend on which frames were drawn before. */
    private void sortByCentres() {
        sort.restart(count);
        for (int i = 0; i < count; i++) {
            sort.setKey(i, volumes[i].instance().serial());
        }
        sort.sort();
        // Volumes were added batch by batch. Keeping a batch's ties together saves draws.
        int batch = 0;
        for (int i = 0; i < count; i++) {
            InstanceBatch before = volumes[Math.max(0, i - 1)].instance().batch();
            batch += volumes[i].instance().batch().equals(before) ? 0 : 1;
            sort.setKey(i, RadixSort.sortableBits((float) volumes[i].centre.z) << Integer.SIZE | batch);
        }
        sort.sort();
        for (int i = 0; i < count; i++) {
            farToNear[i] = volumes[sort.indexAt(i)];
        }
    }

    /** A volume leaves the tree as its search begins, so a ring of volumes that hide each other ends by itself. */
    private void appendAfterOccludedVolumes(TransparentVolume first) {
        int depth = 0;
        stack[depth++] = beginSearch(first);
        while (depth > 0) {
            TransparentVolume front = stack[depth - 1];
            TransparentVolume back = tree.nextCandidateBehind(front);
            if (back == null) {
                ordered[orderedCount++] = front;
                depth--;
                continue;
            }
            HullOcclusion.DepthRelation relation = occlusion.compare(front, back);
            if (relation == HullOcclusion.DepthRelation.IN_FRONT) {
                // Each volume is found only once, so finding it can be free.
                front.budget += SEPARATE_PAIR_COST;
                stack[depth++] = beginSearch(back);
            } else {
                front.budget -= cost(relation, front.radiusSquared / back.radiusSquared);
            }
        }
    }

    private static int cost(HullOcclusion.DepthRelation relation, double sizeRatio) {
        if (relation == HullOcclusion.DepthRelation.CROSSING
                && sizeRatio < SIMILAR_SIZE_RATIO
                && sizeRatio * SIMILAR_SIZE_RATIO > 1) {
            return SIMILAR_CROSSING_PAIR_COST;
        }
        return relation == HullOcclusion.DepthRelation.CLEAR ? SEPARATE_PAIR_COST : INTERSECTING_PAIR_COST;
    }

    private TransparentVolume beginSearch(TransparentVolume volume) {
        tree.remove(volume);
        volume.nextSearchNode = ScreenSpaceBvh.ROOT;
        volume.budget =
                BUDGET + SHARED_BUDGET / count + (long) (volume.bounds.area() / totalScreenArea * AREA_BUDGET * count);
        return volume;
    }
}
