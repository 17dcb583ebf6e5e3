package dev.detent.plugin.render.vulkan.draw;

import dev.detent.plugin.render.vulkan.device.Device;
import dev.detent.plugin.render.vulkan.device.Frames;
import dev.detent.plugin.render.vulkan.device.Scope;
import dev.detent.plugin.render.vulkan.pipeline.PipelineSpec;
import dev.detent.render.Batch;
import dev.detent.render.gpu.StockShader;
import org.lwjgl.vulkan.VkCommandBuffer;

/** A batch's instances, kept up to date, with all else that draws it. */
final class GpuBatch implements Batch.Changes {
    private final Scope scope;
    private final Batch batch;
    private final GrowingBuffer instances;
    private final PipelineSpec plain;
    private final PipelineSpec shadowed;
    private final PipelineSpec caster;
    private long version;

    GpuBatch(Device device, Scope scope, Frames frames, Batch batch) {
        this.scope = scope;
        this.batch = batch;
        instances = new GrowingBuffer(device, scope, frames);
        plain = PipelineSpec.surface(batch, false);
        shadowed = PipelineSpec.surface(batch, true);
        caster = PipelineSpec.plain(StockShader.SHADOW, StockShader.shadowVariant(batch.material()));
    }

    void update() {
        boolean emptied = instances.reserve((long) batch.count() * Batch.FLOATS_PER_INSTANCE);
        batch.forEachChange(emptied ? 0 : version, this);
        version = batch.version();
    }

    @Override
    public void changed(int first, int count) {
        batch.copyInstances(
                first,
                count,
                instances.upload((long) first * Batch.FLOATS_PER_INSTANCE, count * Batch.FLOATS_PER_INSTANCE));
    }

    PipelineSpec pipeline(Geometry.Role role) {
        return switch (role) {
            case PLAIN -> plain;
            case SHADOWED -> shadowed;
            case CASTER -> caster;
        };
    }

    void bind(VkCommandBuffer commands) {
        instances.bind(commands, 1);
    }

    Scope scope() {
        return scope;
    }
}
