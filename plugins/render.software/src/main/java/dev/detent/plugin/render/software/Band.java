package dev.detent.plugin.render.software;

import dev.detent.render.Snapshot;
import dev.detent.render.Srgb;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Some rows of the picture. It finds the nearest triangle at each sample first, so that nothing hidden is shaded. */
final class Band {
    private final Snapshot snapshot;
    private final int top;
    private final int rows;
    private final int samplesAcross;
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
        samplesAcross = samplesAcross(snapshot);
        stride = snapshot.width() * samplesAcross;
        nearest = new Triangle[stride * rows * samplesAcross];
    }

    static int samplesAcross(Snapshot snapshot) {
        return snapshot.samples() > 1 ? 3 : 1;
    }

    void draw(List<Surface> surfaces, int[] pixels) {
        double height = snapshot.height();
        Matrix4d cropped = new Matrix4d()
                .scaling(1, height / rows, 1)
                .translate(0, (2 * top + rows) / height - 1, 0)
                .mul(new Matrix4d(snapshot.viewProjection()));
        DepthBuffer depths = new DepthBuffer(stride, rows * samplesAcross, nearest);
        new Projector(cropped, depths, true).draw(surfaces);
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < snapshot.width(); x++) {
                pixels[(top + y) * snapshot.width() + x] = pixel(x * samplesAcross, y * samplesAcross);
            }
        }
    }

    private int pixel(int left, int upper) {
        int samples = samplesAcross * samplesAcross;
        sum.zero();
        Triangle shaded = null;
        for (int i = 0; i < samples; i++) {
            // The centre comes first, since its shade stands in for the rest of its triangle, as on a GPU.
            int place = (i + samples / 2) % samples;
            int x = left + place % samplesAcross;
            int y = upper + place / samplesAcross;
            Triangle triangle = nearest[y * stride + x];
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
        return encode(sum.div(samples));
    }

    static int encode(Vector3f light) {
        return 0xff000000 | Srgb.fromLinear(light.x) << 16 | Srgb.fromLinear(light.y) << 8 | Srgb.fromLinear(light.z);
    }
}
