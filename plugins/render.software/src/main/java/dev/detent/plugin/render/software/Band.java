package dev.detent.plugin.render.software;

import dev.detent.render.Snapshot;
import dev.detent.render.Srgb;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Some rows of the picture. It finds the nearest triangle at each sample first, so that nothing hidden is shaded. */
final class Band {
    private static final int SAMPLES_ACROSS = 3;
    private static final int SAMPLES = SAMPLES_ACROSS * SAMPLES_ACROSS;

    private final Snapshot snapshot;
    private final int top;
    private final int rows;
    private final int stride;
    private final Shader shader;
    private final @Nullable Triangle[] nearest;
    private final Vector3f sample = new Vector3f();
    private final Vector3f sum = new Vector3f();

    Band(Snapshot snapshot, int top, int rows, Shader shader) {
        this.snapshot = snapshot;
        this.top = top;
        this.rows = rows;
        this.shader = shader;
        stride = snapshot.width() * SAMPLES_ACROSS;
        nearest = new Triangle[stride * rows * SAMPLES_ACROSS];
    }

    void draw(List<Surface> surfaces, int[] pixels) {
        double height = snapshot.height();
        Matrix4d cropped = new Matrix4d()
                .scaling(1, height / rows, 1)
                .translate(0, (2 * top + rows) / height - 1, 0)
                .mul(new Matrix4d(snapshot.viewProjection()));
        DepthBuffer depths = new DepthBuffer(stride, rows * SAMPLES_ACROSS, nearest);
        new Projector(cropped, depths, true).draw(surfaces);
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < snapshot.width(); x++) {
                pixels[(top + y) * snapshot.width() + x] = pixel(x * SAMPLES_ACROSS, y * SAMPLES_ACROSS);
            }
        }
    }

    private int pixel(int left, int upper) {
        sum.zero();
        Triangle shaded = null;
        for (int i = 0; i < SAMPLES; i++) {
            // The centre comes first, since its shade stands in for the rest of a plain triangle.
            int place = (i + SAMPLES / 2) % SAMPLES;
            int x = left + place % SAMPLES_ACROSS;
            int y = upper + place / SAMPLES_ACROSS;
            Triangle triangle = nearest[y * stride + x];
            if (triangle == null) {
                sum.add(snapshot.background());
                continue;
            }
            if (!triangle.equals(shaded) || triangle.surface().isTextured()) {
                shader.shade(triangle, x, y, sample);
                shaded = triangle;
            }
            sum.add(sample);
        }
        sum.div(SAMPLES);
        return 0xff000000 | Srgb.fromLinear(sum.x) << 16 | Srgb.fromLinear(sum.y) << 8 | Srgb.fromLinear(sum.z);
    }
}
