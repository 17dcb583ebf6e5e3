package dev.detent.render.snapshot;

import dev.detent.render.Light;
import dev.detent.render.ShadowMap;
import dev.detent.render.batch.BoundingBox;
import dev.detent.render.batch.InstanceBatch;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Matrix4f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * Fits a sun's shadow cascades to where the camera can see shadows, and selects the instances that cast them.
 *
 * <p>A shadow needs a caster and a receiver in line with the sun, and a convex shape cannot be both. So the largest
 * convex instance, usually the floor, is left out of the fit: every shadow on it or from it lies within the outline of
 * the other instances. The view is cut into slices by distance, and each slice's map covers only the overlap of the
 * slice and that outline. Each map spans the scene's whole depth, so it is right for any point that it covers.
 */
final class ShadowCascadeFitter {
    private static final double DISTANCE_RATIO_PER_MAP = 2.5;
    private static final float MAX_DISTANCE_RATIO = 200;

    private final List<InstanceBatch> batches;
    private final FrustumCuller culler;
    private final Matrix4f worldToSun;
    private final GrowingBounds scene = new GrowingBounds();
    private final BoundingBox box = new BoundingBox();
    private @Nullable InstanceBatch floorBatch;
    private int floorSlot;

    private ShadowCascadeFitter(List<InstanceBatch> batches, FrustumCuller culler, Vector3fc direction) {
        this.batches = batches;
        this.culler = culler;
        worldToSun = CameraView.lookingAlong(direction);
    }

    static List<ShadowMap> fit(List<InstanceBatch> batches, FrustumCuller culler, Vector3fc direction) {
        ShadowCascadeFitter fitter = new ShadowCascadeFitter(batches, culler, direction);
        fitter.measureScene();
        List<ShadowCascade> cascades = fitter.splitView();
        fitter.growCascades(cascades);
        cascades.removeIf(cascade -> !cascade.fit(fitter.scene, fitter.worldToSun));
        fitter.selectCasters(cascades);
        return List.copyOf(cascades);
    }

    private void measureScene() {
        float floorArea = 0;
        for (InstanceBatch batch : batches) {
            boolean convex = batch.options().convex();
            for (int slot = 0; slot < batch.size(); slot++) {
                scene.add(box.set(batch.box(slot, box), worldToSun));
                if (convex && box.halfX * box.halfY > floorArea) {
                    floorBatch = batch;
                    floorSlot = slot;
                    floorArea = box.halfX * box.halfY;
                }
            }
        }
    }

    /** Creates cascades for the range of depths in which the visible instances lie. */
    private List<ShadowCascade> splitView() {
        Vector4f ahead = culler.depthPlane();
        float nearest = Float.POSITIVE_INFINITY;
        float farthest = 0;
        for (InstanceBatch batch : batches) {
            int floor = floorSlotIn(batch);
            for (int slot = 0; slot < batch.visibleCount(); slot++) {
                float depth = batch.box(slot, box).centreDistance(ahead);
                float reach = box.extentAlong(ahead);
                if (slot != floor && depth - reach < nearest) {
                    nearest = depth - reach;
                }
                if (slot != floor && depth + reach > farthest) {
                    farthest = depth + reach;
                }
            }
        }
        return farthest > 0 ? splitView(nearest, farthest) : splitView(culler.near(), culler.far());
    }

    private List<ShadowCascade> splitView(float nearest, float farthest) {
        float start = Math.max(nearest, farthest / MAX_DISTANCE_RATIO);
        double ratio = Math.max(1, farthest / start);
        double wanted = Math.ceil(Math.log(ratio) / Math.log(DISTANCE_RATIO_PER_MAP));
        // With no perspective, what is near needs no more detail than what is far.
        int slices = culler.view().orthographic() ? 1 : Math.max(1, Math.min(Light.MAX_SHADOW_MAPS, (int) wanted));
        List<ShadowCascade> cascades = new ArrayList<>();
        float from = culler.near();
        for (int slice = 1; slice <= slices; slice++) {
            float to = slice == slices ? culler.far() : start * (float) Math.pow(ratio, (double) slice / slices);
            cascades.add(new ShadowCascade(culler.view(), from, to, worldToSun));
            from = to;
        }
        return cascades;
    }

    private void growCascades(List<ShadowCascade> cascades) {
        for (InstanceBatch batch : batches) {
            int floor = floorSlotIn(batch);
            for (int slot = 0; slot < batch.size(); slot++) {
                box.set(batch.box(slot, box), worldToSun);
                for (int i = 0; slot != floor && i < cascades.size(); i++) {
                    cascades.get(i).includeIfOverlapping(box);
                }
            }
        }
    }

    private void selectCasters(List<ShadowCascade> cascades) {
        Predicate<BoundingBox> isOnAMap = inWorld -> {
            box.set(inWorld, worldToSun);
            for (int i = 0; i < cascades.size(); i++) {
                if (cascades.get(i).covers(box)) {
                    return true;
                }
            }
            return false;
        };
        for (InstanceBatch batch : batches) {
            if (batch.options().castsShadows()) {
                batch.moveShadowCastersNext(isOnAMap);
            }
        }
    }

    private int floorSlotIn(InstanceBatch batch) {
        return batch.equals(floorBatch) ? floorSlot : -1;
    }
}
