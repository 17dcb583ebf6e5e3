package dev.detent.plugin.render.vulkan.pipeline;

import dev.detent.assets.Material;
import dev.detent.render.Batch;
import dev.detent.render.gpu.StockShader;

/** All that tells one pipeline of a render pass from another. */
public record VulkanPipelineKey(
        StockShader shader, int variant, boolean cullsBackFaces, boolean mirrored, boolean blends) {
    /** For a batch in view. */
    public static VulkanPipelineKey surface(Batch batch, boolean shadowed) {
        Material material = batch.material();
        return new VulkanPipelineKey(
                StockShader.SURFACE,
                StockShader.withReversedDepth(StockShader.surfaceVariant(material, shadowed)),
                !material.isDoubleSided(),
                batch.isMirrored(),
                material.alphaMode() == Material.AlphaMode.BLEND);
    }

    /** For both sides of each triangle, with no blending. */
    public static VulkanPipelineKey opaqueTwoSided(StockShader shader, int variant) {
        return new VulkanPipelineKey(shader, variant, false, false, false);
    }

    boolean drawsMeshes() {
        return shader == StockShader.SURFACE || shader == StockShader.SHADOW;
    }
}
