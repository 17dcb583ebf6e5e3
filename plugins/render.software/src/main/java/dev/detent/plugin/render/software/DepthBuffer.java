package dev.detent.plugin.render.software;

import dev.detent.plugin.render.software.ScreenTriangle.PlaneEquation;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Rasterizes triangles, and keeps the nearest depth at each sample and, optionally, the triangle that has it. */
final class DepthBuffer {
    /** Triangles grow by this fraction of a sample, so that rounding opens no cracks between them. */
    private static final double OVERLAP = 1e-5;

    private final int width;
    private final int height;
    private final float[] depths;
    private final @Nullable ScreenTriangle @Nullable [] nearest;
    private final double[] vertex = new double[VertexLayout.INTERPOLATED_SIZE];
    private final Vector4f color = new Vector4f();

    DepthBuffer(int width, int height, @Nullable ScreenTriangle @Nullable [] nearest) {
        this.width = width;
        this.height = height;
        this.nearest = nearest;
        depths = new float[width * height];
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    /** The depth at a sample, in the range that {@link ScreenTriangle#depth} describes. */
    float depth(int x, int y) {
        return depths[y * width + x];
    }

    void rasterize(ScreenTriangle triangle) {
        PlaneEquation depth = triangle.depth();
        int lastRow = (int) Math.min(height - 1, Math.floor(triangle.bottom() + OVERLAP));
        for (int y = (int) Math.max(0, Math.ceil(triangle.top() - OVERLAP)); y <= lastRow; y++) {
            double left = 0;
            double right = width - 1;
            for (int corner = 0; corner < 3; corner++) {
                PlaneEquation weight = triangle.barycentric(corner);
                double crossing = -weight.at(0, y) / weight.perX();
                if (weight.perX() > 0) {
                    left = Math.max(left, crossing - OVERLAP);
                } else if (weight.perX() < 0) {
                    right = Math.min(right, crossing + OVERLAP);
                }
            }
            rasterizeRow(triangle, depth, y, (int) Math.ceil(left), (int) Math.floor(right));
        }
    }

    private void rasterizeRow(ScreenTriangle triangle, PlaneEquation plane, int y, int left, int right) {
        boolean masked = triangle.preparedDraw().isMasked();
        for (int x = left; x <= right; x++) {
            int sample = y * width + x;
            float depth = (float) plane.at(x, y);
            if (depth < depths[sample] && !(masked && isHole(triangle, x, y))) {
                depths[sample] = depth;
                if (nearest != null) {
                    nearest[sample] = triangle;
                }
            }
        }
    }

    private boolean isHole(ScreenTriangle triangle, int x, int y) {
        triangle.interpolate(x, y, vertex);
        return triangle.preparedDraw().baseColor(vertex, color).w
                < triangle.preparedDraw().material().alphaCutoff();
    }
}
