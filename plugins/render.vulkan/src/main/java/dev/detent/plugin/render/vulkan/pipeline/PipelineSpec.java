package dev.detent.plugin.render.vulkan.pipeline;

import dev.detent.assets.Material;
import dev.detent.render.Batch;
import dev.detent.render.gpu.StockShader;

/** All that tells one pipeline of a render pass from another. */
public record PipelineSpec(StockShader shader, int variant, boolean culls, boolean mirrored, boolean blends) {
    /** For a batch in view. */
    public static PipelineSpec surface(Batch batch, boolean shadowed) {
        Material material = batch.material();
        return new PipelineSpec(
                StockShader.SURFACE,
                StockShader.withReversedDepth(StockShader.surfaceVariant(material, shadowed)),
                !material.isDoubleSided(),
                batch.isMirrored(),
                material.alphaMode() == Material.AlphaMode.BLEND);
    }

    /** For both sides of each triangle, with no blending. */
    public static PipelineSpec plain(StockShader shader, int variant) {
        return new PipelineSpec(shader, variant, false, false, false);
    }

    boolean drawsMeshes() {
        return shader == StockShader.SURFACE || shader == StockShader.SHADOW;
    }
}
