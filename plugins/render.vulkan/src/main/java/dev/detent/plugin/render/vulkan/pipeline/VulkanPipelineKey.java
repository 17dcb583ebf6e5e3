package dev.detent.plugin.render.vulkan.pipeline;

import dev.detent.assets.Material;
import dev.detent.render.Batch;
import dev.detent.render.gpu.StockShader;

/** The state that distinguishes one graphics pipeline from the others of the same render pass. */
public record VulkanPipelineKey(
        StockShader shader, int variant, boolean cullsBackFaces, boolean mirrored, boolean blends) {
    /** The key that draws a batch's lit surface. */
    public static VulkanPipelineKey surface(Batch batch, boolean shadowed) {
        Material material = batch.material();
        return new VulkanPipelineKey(
                StockShader.SURFACE,
                StockShader.withReversedDepth(StockShader.surfaceVariant(material, shadowed)),
                !material.isDoubleSided(),
                batch.isMirrored(),
                material.alphaMode() == Material.AlphaMode.BLEND);
    }

    /** A key without culling or blending. */
    public static VulkanPipelineKey opaqueTwoSided(StockShader shader, int variant) {
        return new VulkanPipelineKey(shader, variant, false, false, false);
    }

    boolean drawsMeshes() {
        return shader == StockShader.SURFACE || shader == StockShader.SHADOW;
    }
}
