package dev.detent.plugin.render.vulkan.pipeline;

import dev.detent.assets.Material;
import dev.detent.render.Batch;
import dev.detent.render.gpu.DeformationInputs;
import dev.detent.render.gpu.StockShader;

/** The state that distinguishes one graphics pipeline from the others of the same render pass. */
public record VulkanPipelineKey(
        StockShader shader, int variant, boolean cullsBackFaces, boolean mirrored, boolean blends, boolean deformed) {
    /** The key that draws a batch's lit surface. */
    public static VulkanPipelineKey surface(Batch batch, boolean shadowed) {
        Material material = batch.material();
        int variant = StockShader.withOcclusion(StockShader.surfaceVariant(material, shadowed), material);
        return new VulkanPipelineKey(
                StockShader.SURFACE,
                StockShader.withReversedDepth(StockShader.withDeformation(variant, batch.mesh())),
                !material.isDoubleSided(),
                batch.isMirrored(),
                material.alphaMode() == Material.AlphaMode.BLEND,
                DeformationInputs.isDeformed(batch.mesh()));
    }

    /** The key that draws a batch into a shadow map. */
    public static VulkanPipelineKey caster(Batch batch) {
        int variant = StockShader.withDeformation(StockShader.shadowVariant(batch.material()), batch.mesh());
        return new VulkanPipelineKey(
                StockShader.SHADOW, variant, false, false, false, DeformationInputs.isDeformed(batch.mesh()));
    }

    /** A key without culling or blending. */
    public static VulkanPipelineKey opaqueTwoSided(StockShader shader, int variant) {
        return new VulkanPipelineKey(shader, variant, false, false, false, false);
    }

    /** The key that replaces this one of a batch's surface, in a picture in which a joint mirrors. */
    public VulkanPipelineKey withMirroringJoints(Batch batch) {
        return batch.mesh().jointsPerVertex() == 0
                ? this
                : new VulkanPipelineKey(
                        shader,
                        StockShader.withMirroringJoints(variant, batch.material()),
                        false,
                        mirrored,
                        blends,
                        deformed);
    }

    boolean drawsMeshes() {
        return shader == StockShader.SURFACE || shader == StockShader.SHADOW;
    }
}
