package dev.detent.render.snapshot;

import dev.detent.render.ShadowMap;
import dev.detent.render.batch.BoundingBox;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** One cascade of a sun's shadows: the shadow map of one slice of the view. All boxes here are in light space. */
final class ShadowCascade implements ShadowMap {
    private static final int SIZE = 2048;

    /** Spare texels at each edge, since a look-up is offset along the normal and then filtered. */
    private static final int MARGIN = 3 * BORDER + 1;

    private static final int TEXEL_STEPS_PER_DOUBLING = 4;

    private final GrowingBounds frustumSlice = new GrowingBounds();
    private final GrowingBounds area = new GrowingBounds();
    private final Matrix4f viewProjection = new Matrix4f();
    private float texelSize;

    ShadowCascade(CameraView view, float from, float to, Matrix4fc worldToSun) {
        Matrix4f viewToSun = worldToSun.mul(view.worldToView().invertAffine(new Matrix4f()), new Matrix4f());
        Vector3f point = new Vector3f();
        for (int corner = 0; corner < 8; corner++) {
            float x = view.halfWidth() * ((corner & 1) == 0 ? -1 : 1);
            float y = view.halfHeight() * ((corner & 2) == 0 ? -1 : 1);
            float depth = corner < 4 ? from : to;
            viewToSun.transformPosition(point.set(x * view.scaleAt(depth), y * view.scaleAt(depth), -depth));
            frustumSlice.add(point.x, point.y, point.z);
        }
    }

    /** Grows the area to cover an instance, if the instance overlaps the slice as the sun sees them. */
    void includeIfOverlapping(BoundingBox box) {
        if (frustumSlice.overlapsInXy(box)) {
            area.add(box);
        }
    }

    /** Fits the map's projection to the included instances, and returns whether there is anything to draw. */
    boolean fit(GrowingBounds scene, Matrix4fc worldToSun) {
        area.min.max(frustumSlice.min);
        area.max.min(frustumSlice.max);
        float width = area.max.x - area.min.x;
        float height = area.max.y - area.min.y;
        if (!(width >= 0 && height >= 0 && width + height > 0)) {
            return false;
        }
        // Texel sizes come in fixed steps and snap to a grid in the world, so that still shadows do not shimmer.
        float least = Math.max(width, height) / 16;
        float texelX = quantizeTexelSize(Math.max(width, least));
        float texelY = quantizeTexelSize(Math.max(height, least));
        area.min.x = ((float) Math.floor(area.min.x / texelX) - MARGIN + 1) * texelX;
        area.min.y = ((float) Math.floor(area.min.y / texelY) - MARGIN + 1) * texelY;
        area.max.x = area.min.x + SIZE * texelX;
        area.max.y = area.min.y + SIZE * texelY;
        // Depths are floats, so the offset of a look-up must exceed their rounding error.
        texelSize = Math.max(Math.max(texelX, texelY), 4 * Math.ulp(scene.max.z - scene.min.z));
        float pad = MARGIN * texelSize;
        return viewProjection
                .setOrtho(area.min.x, area.max.x, area.min.y, area.max.y, -scene.max.z - pad, -scene.min.z + pad)
                .mul(worldToSun)
                .isFinite();
    }

    /** Whether any of an instance lies on the fitted map. */
    boolean covers(BoundingBox box) {
        return area.overlapsInXy(box);
    }

    @Override
    public int size() {
        return SIZE;
    }

    @Override
    public Matrix4fc viewProjection() {
        return viewProjection;
    }

    @Override
    public float texelSize() {
        return texelSize;
    }

    private static float quantizeTexelSize(float length) {
        double steps = Math.log(length / (SIZE - 2 * MARGIN)) / Math.log(2) * TEXEL_STEPS_PER_DOUBLING;
        return (float) Math.pow(2, Math.ceil(steps) / TEXEL_STEPS_PER_DOUBLING);
    }
}
