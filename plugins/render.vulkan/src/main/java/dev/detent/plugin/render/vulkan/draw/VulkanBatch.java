package dev.detent.plugin.render.vulkan.draw;

import dev.detent.plugin.render.vulkan.device.VulkanDevice;
import dev.detent.plugin.render.vulkan.draw.VulkanSceneResources.DrawMode;
import dev.detent.plugin.render.vulkan.pipeline.VulkanPipelineKey;
import dev.detent.render.Batch;
import dev.detent.render.gpu.StockShader;
import org.lwjgl.vulkan.VkCommandBuffer;

/** A batch's instance buffer, and the keys of the pipelines that draw it. */
final class VulkanBatch implements Batch.Changes {
    private final Batch batch;
    private final GrowingVertexBuffer instances;
    private final VulkanPipelineKey unshadowed;
    private final VulkanPipelineKey shadowed;
    private final VulkanPipelineKey caster;
    private long version;

    VulkanBatch(VulkanDevice device, Batch batch) {
        this.batch = batch;
        instances = new GrowingVertexBuffer(device);
        unshadowed = VulkanPipelineKey.surface(batch, false);
        shadowed = VulkanPipelineKey.surface(batch, true);
        caster = VulkanPipelineKey.opaqueTwoSided(StockShader.SHADOW, StockShader.shadowVariant(batch.material()));
    }

    void update() {
        boolean reallocated = instances.reserve((long) batch.count() * Batch.FLOATS_PER_INSTANCE);
        batch.forEachChange(reallocated ? 0 : version, this);
        version = batch.version();
    }

    @Override
    public void changed(int first, int count) {
        batch.copyInstances(
                first,
                count,
                instances.upload((long) first * Batch.FLOATS_PER_INSTANCE, count * Batch.FLOATS_PER_INSTANCE));
    }

    VulkanPipelineKey pipeline(DrawMode mode) {
        return switch (mode) {
            case UNSHADOWED -> unshadowed;
            case SHADOWED -> shadowed;
            case SHADOW_CASTER -> caster;
        };
    }

    void bind(VkCommandBuffer commands) {
        instances.bind(commands, 1);
    }

    void free() {
        instances.free();
    }
}
