package dev.detent.render.transparency;

import dev.detent.render.Batch;
import dev.detent.render.batch.InstanceBatch;
import dev.detent.render.batch.MeshInstance;
import dev.detent.render.batch.TransparentPiece;
import dev.detent.render.batch.TransparentSubBatch.TriangleSubset;
import dev.detent.render.transparency.HullOcclusion.DepthRelation;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/**
 * Sorts transparent instances from back to front, so that each is drawn after everything that it hides.
 *
 * <p>Sorting by distance is not enough: a pane is in front of the water below it, whichever of their centres is nearer.
 * So this is a depth-first topological sort. It visits the instances from the furthest centre to the nearest, and
 * before each one it outputs the remaining instances that it hides. It finds those in a {@link ScreenSpaceBvh}, from
 * which finished instances are removed, so most searches find little.
 *
 * <p>In a crowd every pair may overlap, so each search has a budget, which keeps the total cost linear. Pairs that no
 * search reached, and pairs that intersect, stay in the order of their centres.
 */
public final class TransparencySorter {
    /** The budget that every search gets. Budgets and costs are counted in visits to nodes of the tree. */
    private static final int BUDGET = 512;

    /** Divided evenly among the searches, so that a small scene is searched in full. */
    private static final int SHARED_BUDGET = 1 << 17;

    /** This much for each instance is divided by area on screen, since a large instance overlaps many others. */
    private static final int AREA_BUDGET = 64;

    private static final int SEPARATE_PAIR_COST = 8;
    private static final int INTERSECTING_PAIR_COST = 40;

    /**
     * Intersecting instances of similar size, such as puffs of smoke, have no right order, so the search ends early.
     */
    private static final int SIMILAR_CROSSING_PAIR_COST = 768;

    /** Two instances count as similar if the ratio of their squared sizes is below this. */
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
    private ViewExtent extent = new ViewExtent(1, 1, false);
    private double totalScreenArea;

    /** Starts a frame. */
    public void start(Matrix4fc view, Vector3fc eye, ViewExtent viewExtent) {
        // The view matrix's translation is rounded to floats, which is too coarse far from the origin.
        worldToView.set(view).setTranslation(0, 0, 0).translate(-eye.x(), -eye.y(), -eye.z());
        extent = viewExtent;
        occlusion.setOrthographic(extent.orthographic());
        count = 0;
        orderedCount = 0;
        totalScreenArea = 0;
    }

    /** Adds the visible instances of a transparent batch. */
    public void add(InstanceBatch batch) {
        List<TransparentPiece> pieces = batch.pieces();
        for (int slot = 0; slot < batch.visibleCount(); slot++) {
            worldToView.mulAffine(toView.set(batch.hullTransform(slot, transform)), toView);
            for (int i = 0; i < pieces.size(); i++) {
                add(batch.instance(slot), pieces.get(i), true);
                add(batch.instance(slot), pieces.get(i), false);
            }
        }
    }

    /**
     * Sorts, and passes each batch and slot to {@code draws} from back to front. The slots within a batch are put in
     * the same order, so that neighbours can share a draw call.
     */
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
            boolean sidesAdjacent = i + 1 < orderedCount && ordered[i + 1].isOtherSideOf(ordered[i]);
            boolean whole = sidesAdjacent || !piece.hasSide(!ordered[i].inward);
            TriangleSubset side = ordered[i].inward ? TriangleSubset.INWARD : TriangleSubset.OUTWARD;
            Batch own = instance.ownBatch();
            if (own != null) {
                draws.accept(own, 0);
            } else {
                draws.accept(
                        piece.subBatch(whole ? TriangleSubset.ALL : side),
                        instance.batch().moveToNextSortedSlot(instance));
            }
            i += sidesAdjacent ? 1 : 0;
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
        volume.set(instance, piece, toView, extent, scratch);
        volume.inward = inward;
        totalScreenArea += volume.bounds.area();
    }

    /** Ties are broken by serial number and not by slot, since slots depend on which frames were drawn before. */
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

    /** A volume is removed from the tree as its search begins, so a cycle of volumes cannot loop for ever. */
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
            DepthRelation relation = occlusion.compare(front, back);
            if (relation == DepthRelation.IN_FRONT) {
                // A hidden volume is found only once in the whole sort, so the cost of finding it is refunded.
                front.budget += SEPARATE_PAIR_COST;
                stack[depth++] = beginSearch(back);
            } else {
                front.budget -= cost(relation, front.radiusSquared / back.radiusSquared);
            }
        }
    }

    private static int cost(DepthRelation relation, double sizeRatio) {
        if (relation == DepthRelation.CROSSING
                && sizeRatio < SIMILAR_SIZE_RATIO
                && sizeRatio * SIMILAR_SIZE_RATIO > 1) {
            return SIMILAR_CROSSING_PAIR_COST;
        }
        return relation == DepthRelation.CLEAR ? SEPARATE_PAIR_COST : INTERSECTING_PAIR_COST;
    }

    private TransparentVolume beginSearch(TransparentVolume volume) {
        tree.remove(volume);
        volume.nextSearchNode = ScreenSpaceBvh.ROOT;
        volume.budget =
                BUDGET + SHARED_BUDGET / count + (long) (volume.bounds.area() / totalScreenArea * AREA_BUDGET * count);
        return volume;
    }
}
