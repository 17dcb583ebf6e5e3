package dev.detent.render.frame;

import dev.detent.render.Light;
import dev.detent.render.ShadowMap;
import dev.detent.render.batch.Box;
import dev.detent.render.batch.InstanceBatch;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Matrix4f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * Spends a sun's shadow texels where the camera can see shadows, and keeps the instances that cast them.
 *
 * <p>A shadow needs a caster and a receiver in line with the sun, and a convex shape cannot be both. So the largest
 * convex instance, most often the floor, is left out of the fit: every shadow on it or from it lies within the outline
 * of the others. The view is cut into slices by distance, and each slice's map covers only where its outline and theirs
 * overlap. Each map spans the scene's whole depth, so it is right for any point that it covers.
 */
final class ShadowFitter {
    private static final double DISTANCE_RATIO_PER_MAP = 2.5;
    private static final float MAX_DISTANCE_RATIO = 200;

    private final List<InstanceBatch> batches;
    private final Culler culler;
    private final Matrix4f worldToSun;
    private final Extent scene = new Extent();
    private final Box box = new Box();
    private @Nullable InstanceBatch floorBatch;
    private int floorSlot;

    private ShadowFitter(List<InstanceBatch> batches, Culler culler, Vector3fc direction) {
        this.batches = batches;
        this.culler = culler;
        worldToSun = View.lookingAlong(direction);
    }

    static List<ShadowMap> fit(List<InstanceBatch> batches, Culler culler, Vector3fc direction) {
        ShadowFitter fitter = new ShadowFitter(batches, culler, direction);
        fitter.measureScene();
        List<Cascade> cascades = fitter.cascades();
        fitter.fill(cascades);
        cascades.removeIf(cascade -> !cascade.fit(fitter.scene, fitter.worldToSun));
        fitter.keepCasters(cascades);
        return List.copyOf(cascades);
    }

    private void measureScene() {
        float floorArea = 0;
        for (InstanceBatch batch : batches) {
            boolean convex = batch.finish().convex();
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

    /** Slices the depths over which the instances in view lie. */
    private List<Cascade> cascades() {
        Vector4f ahead = culler.ahead();
        float nearest = Float.POSITIVE_INFINITY;
        float farthest = 0;
        for (InstanceBatch batch : batches) {
            int floor = floorIn(batch);
            for (int slot = 0; slot < batch.visible(); slot++) {
                float depth = batch.box(slot, box).distance(ahead);
                float reach = box.reach(ahead);
                if (slot != floor && depth - reach < nearest) {
                    nearest = depth - reach;
                }
                if (slot != floor && depth + reach > farthest) {
                    farthest = depth + reach;
                }
            }
        }
        return farthest > 0 ? cascades(nearest, farthest) : cascades(culler.near(), culler.far());
    }

    private List<Cascade> cascades(float nearest, float farthest) {
        float start = Math.max(nearest, farthest / MAX_DISTANCE_RATIO);
        double ratio = Math.max(1, farthest / start);
        double wanted = Math.ceil(Math.log(ratio) / Math.log(DISTANCE_RATIO_PER_MAP));
        int slices = Math.max(1, Math.min(Light.MAX_SHADOW_MAPS, (int) wanted));
        List<Cascade> cascades = new ArrayList<>();
        float from = culler.near();
        for (int slice = 1; slice <= slices; slice++) {
            float to = slice == slices ? culler.far() : start * (float) Math.pow(ratio, (double) slice / slices);
            cascades.add(new Cascade(culler.view(), from, to, worldToSun));
            from = to;
        }
        return cascades;
    }

    private void fill(List<Cascade> cascades) {
        for (InstanceBatch batch : batches) {
            int floor = floorIn(batch);
            for (int slot = 0; slot < batch.size(); slot++) {
                box.set(batch.box(slot, box), worldToSun);
                for (int i = 0; slot != floor && i < cascades.size(); i++) {
                    cascades.get(i).offer(box);
                }
            }
        }
    }

    private void keepCasters(List<Cascade> cascades) {
        Predicate<Box> isOnAMap = inWorld -> {
            box.set(inWorld, worldToSun);
            for (int i = 0; i < cascades.size(); i++) {
                if (cascades.get(i).covers(box)) {
                    return true;
                }
            }
            return false;
        };
        for (InstanceBatch batch : batches) {
            if (batch.finish().castsShadows()) {
                batch.keepCasters(isOnAMap);
            }
        }
    }

    private int floorIn(InstanceBatch batch) {
        return batch.equals(floorBatch) ? floorSlot : -1;
    }
}
