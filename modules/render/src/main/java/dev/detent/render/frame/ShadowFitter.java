package dev.detent.render.frame;

import dev.detent.render.Light;
import dev.detent.render.ShadowMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Spends a sun's shadow texels where the camera can see shadows.
 *
 * <p>A shadow needs a caster and a receiver in line with the sun, and a convex shape cannot be both. So the largest
 * convex instance, most often the floor, is left out of the fit: every shadow on it or from it lies within the outline
 * of the others. The view is cut into slices by distance, and each slice's map covers only where its outline and theirs
 * overlap. Each map spans the scene's whole depth, so it is right for any point that it covers.
 */
final class ShadowFitter {
    private static final int SIZE = 2048;
    private static final double DISTANCE_RATIO_PER_MAP = 2.5;
    private static final float MAX_DISTANCE_RATIO = 200;

    private final List<InstanceBatch> batches;
    private final View view;
    private final Matrix4fc worldToSun;
    private final Extent scene = new Extent();
    private @Nullable InstanceBatch floorBatch;
    private int floorInstance;
    private float floorArea;

    private record Fitted(int size, Matrix4fc viewProjection, float texelSize) implements ShadowMap {}

    private ShadowFitter(List<InstanceBatch> batches, View view, Vector3fc direction) {
        this.batches = batches;
        this.view = view;
        worldToSun = View.lookingAlong(direction);
        Extent.ofEach(batches, worldToSun, (batch, instance, box) -> {
            scene.add(box);
            float area = (box.max.x - box.min.x) * (box.max.y - box.min.y);
            if (batch.isConvex() && area > floorArea) {
                floorBatch = batch;
                floorInstance = instance;
                floorArea = area;
            }
        });
    }

    static List<ShadowMap> fit(List<InstanceBatch> batches, View view, Vector3fc direction) {
        return new ShadowFitter(batches, view, direction).maps();
    }

    private List<ShadowMap> maps() {
        Extent seen = seenBesidesFloor();
        float farthest = seen.isEmpty() ? view.far() : -seen.min.z;
        float nearest = Math.max(seen.isEmpty() ? view.near() : -seen.max.z, farthest / MAX_DISTANCE_RATIO);
        double ratio = Math.max(1, farthest / nearest);
        double wanted = Math.ceil(Math.log(ratio) / Math.log(DISTANCE_RATIO_PER_MAP));
        int slices = Math.max(1, Math.min(Light.MAX_SHADOW_MAPS, (int) wanted));
        List<ShadowMap> maps = new ArrayList<>();
        float from = view.near();
        for (int slice = 1; slice <= slices; slice++) {
            float to = slice == slices ? view.far() : nearest * (float) Math.pow(ratio, (double) slice / slices);
            cover(outline(from, to)).ifPresent(maps::add);
            from = to;
        }
        return maps;
    }

    /** The box, in the camera's space, round the instances in view. */
    private Extent seenBesidesFloor() {
        Extent seen = new Extent();
        FrustumIntersection frustum = new FrustumIntersection(
                new Matrix4f().setPerspective(view.fov(), view.aspect(), view.near(), view.far()));
        Extent.ofEach(batches, view.worldToView(), (batch, instance, box) -> {
            if (!isFloor(batch, instance) && frustum.testAab(box.min, box.max)) {
                seen.add(box);
            }
        });
        return seen;
    }

    /** The box, in the sun's space, round the part of the view between two distances. */
    private Extent outline(float from, float to) {
        Matrix4f viewToSun = worldToSun.mul(view.worldToView().invertAffine(new Matrix4f()), new Matrix4f());
        Extent outline = new Extent();
        for (int corner = 0; corner < 8; corner++) {
            float x = view.slope() * view.aspect() * ((corner & 1) == 0 ? -1 : 1);
            float y = view.slope() * ((corner & 2) == 0 ? -1 : 1);
            outline.add(viewToSun.transformPosition(new Vector3f(x, y, -1).mul(corner < 4 ? from : to)));
        }
        return outline;
    }

    private Optional<ShadowMap> cover(Extent slice) {
        Extent area = new Extent();
        Extent.ofEach(batches, worldToSun, (batch, instance, box) -> {
            if (!isFloor(batch, instance) && box.overlapsInXy(slice)) {
                area.add(box);
            }
        });
        if (area.isEmpty()) {
            return Optional.empty();
        }
        area.min.max(slice.min);
        area.max.min(slice.max);
        // Look-ups are moved off their surface and then filtered, and neither may leave the map.
        int margin = 3 * ShadowMap.BORDER;
        float texel = Math.max(area.max.x - area.min.x, area.max.y - area.min.y) / (SIZE - 2 * margin);
        if (!(texel > 0)) {
            return Optional.empty();
        }
        float pad = margin * texel;
        Matrix4f projection = new Matrix4f()
                .setOrtho(
                        area.min.x - pad,
                        area.max.x + pad,
                        area.min.y - pad,
                        area.max.y + pad,
                        -scene.max.z - pad,
                        -scene.min.z + pad);
        // Depths are floats: a look-up must move further than their rounding error.
        float rounding = 4 * Math.ulp(scene.max.z - scene.min.z);
        return Optional.of(new Fitted(SIZE, projection.mul(worldToSun), Math.max(texel, rounding)));
    }

    private boolean isFloor(InstanceBatch batch, int instance) {
        return instance == floorInstance && batch.equals(floorBatch);
    }
}
