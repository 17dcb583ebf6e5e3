package dev.detent.plugin.render.software;

import dev.detent.assets.Material;
import dev.detent.render.Batch;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** A batch with its material made ready for sampling. */
final class Surface {
    private final Batch batch;
    private final @Nullable Sampler sampler;

    Surface(Batch batch) {
        this.batch = batch;
        sampler = batch.material().baseColorTexture().map(Sampler::new).orElse(null);
    }

    Batch batch() {
        return batch;
    }

    Material material() {
        return batch.material();
    }

    boolean isTextured() {
        return sampler != null;
    }

    boolean isMasked() {
        return material().alphaMode() != Material.AlphaMode.OPAQUE;
    }

    Vector4f baseColor(double[] vertex, Vector4f dest) {
        if (sampler == null) {
            dest.set(1);
        } else {
            sampler.sample(vertex[Vertex.TEX_COORD], vertex[Vertex.TEX_COORD + 1], dest);
        }
        int at = Vertex.COLOR;
        return dest.mul((float) vertex[at], (float) vertex[at + 1], (float) vertex[at + 2], (float) vertex[at + 3]);
    }
}
