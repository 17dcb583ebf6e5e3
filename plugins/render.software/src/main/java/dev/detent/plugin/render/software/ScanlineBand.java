package dev.detent.plugin.render.software;

import dev.detent.render.Snapshot;
import dev.detent.render.Srgb;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Renders a horizontal band of the picture. It first finds the nearest triangle at each sample, and then shades only
 * those, so nothing hidden is shaded.
 */
final class ScanlineBand {
    private final Snapshot snapshot;
    private final int top;
    private final int rows;
    private final int samplesAcross;
    private final int stride;
    private final PixelShader shader;
    private final @Nullable ScreenTriangle[] nearest;
    private final Vector3f sample = new Vector3f();
    private final Vector3f sum = new Vector3f();

    ScanlineBand(Snapshot snapshot, int top, int rows, PixelShader shader) {
        this.snapshot = snapshot;
        this.top = top;
        this.rows = rows;
        this.shader = shader;
        samplesAcross = samplesAcross(snapshot);
        stride = snapshot.width() * samplesAcross;
        nearest = new ScreenTriangle[stride * rows * samplesAcross];
    }

    static int samplesAcross(Snapshot snapshot) {
        return snapshot.samples() > 1 ? 3 : 1;
    }

    void draw(List<PreparedDraw> draws, int[] pixels) {
        double height = snapshot.height();
        Matrix4d cropped = new Matrix4d()
                .scaling(1, height / rows, 1)
                .translate(0, (2 * top + rows) / height - 1, 0)
                .mul(new Matrix4d(snapshot.viewProjection()));
        DepthBuffer depths = new DepthBuffer(stride, rows * samplesAcross, nearest);
        new TriangleProjector(cropped, depths, true).draw(draws);
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < snapshot.width(); x++) {
                pixels[(top + y) * snapshot.width() + x] = resolvePixel(x * samplesAcross, y * samplesAcross);
            }
        }
    }

    private int resolvePixel(int left, int upper) {
        int samples = samplesAcross * samplesAcross;
        sum.zero();
        ScreenTriangle shaded = null;
        for (int i = 0; i < samples; i++) {
            // Start at the centre sample, whose colour is reused for other samples of its triangle, as on a GPU.
            int place = (i + samples / 2) % samples;
            int x = left + place % samplesAcross;
            int y = upper + place / samplesAcross;
            ScreenTriangle triangle = nearest[y * stride + x];
            if (triangle == null) {
                sum.add(snapshot.background());
                continue;
            }
            if (!triangle.equals(shaded)) {
                shader.shade(triangle, x, y, sample);
                shaded = triangle;
            }
            sum.add(sample);
        }
        return toSrgb(sum.div(samples));
    }

    static int toSrgb(Vector3f light) {
        return 0xff000000 | Srgb.fromLinear(light.x) << 16 | Srgb.fromLinear(light.y) << 8 | Srgb.fromLinear(light.z);
    }
}
