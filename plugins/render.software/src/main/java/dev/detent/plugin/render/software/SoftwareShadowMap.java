package dev.detent.plugin.render.software;

import dev.detent.render.ShadowMap;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Renders one shadow map's depths on the CPU, and samples them with a filter. */
final class SoftwareShadowMap {
    /** What {@link #shadowFactor} gives for a point that this map does not cover. */
    static final float OUTSIDE = -1;

    private static final int TAPS = 4;

    private final ShadowMap map;
    private final DepthBuffer depths;

    SoftwareShadowMap(ShadowMap map, List<PreparedDraw> casters) {
        this.map = map;
        depths = new DepthBuffer(map.size(), map.size(), null);
        new TriangleProjector(new Matrix4d(map.viewProjection()), depths, false).draw(casters);
    }

    /**
     * The fraction of the sun's light that reaches a point.
     *
     * @param normalOffset how many texels to move along the normal first, so that the surface does not shadow itself
     */
    float shadowFactor(Vector3fc position, Vector3fc normal, float normalOffset, Vector3f scratch) {
        map.viewProjection().transformPosition(position.fma(normalOffset * map.texelSize(), normal, scratch));
        float inner = 1 - 2f * ShadowMap.BORDER / map.size();
        if (!(Math.abs(scratch.x) < inner && Math.abs(scratch.y) < inner)) {
            return OUTSIDE;
        }
        float x = (1 + scratch.x) * map.size() / 2 - 0.5f;
        float y = (1 - scratch.y) * map.size() / 2 - 0.5f;
        float depth = Math.min(0, scratch.z - 1);
        float lit = 0;
        for (int row = 0; row < TAPS; row++) {
            for (int column = 0; column < TAPS; column++) {
                if (depth <= depths.depth((int) x - 1 + column, (int) y - 1 + row)) {
                    lit += weight(column, x - (int) x) * weight(row, y - (int) y);
                }
            }
        }
        return lit / ((TAPS - 1) * (TAPS - 1));
    }

    /** The filter is a box three texels wide, so it covers the two outer taps only in part. */
    private static float weight(int tap, float fraction) {
        return tap == 0 ? 1 - fraction : tap == TAPS - 1 ? fraction : 1;
    }
}
