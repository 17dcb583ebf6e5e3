package dev.detent.plugin.render.vulkan.draw;

import dev.detent.plugin.render.vulkan.device.VulkanDevice;
import dev.detent.plugin.render.vulkan.draw.VulkanSceneResources.DrawMode;
import dev.detent.plugin.render.vulkan.pipeline.VulkanPipelineKey;
import dev.detent.render.Batch;
import dev.detent.render.gpu.DeformationInputs;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;

/** A batch's instance buffers, and the keys of the pipelines that draw it. */
final class VulkanBatch implements Batch.Changes {
    private static final int OFFSETS_PER_INSTANCE = 2;

    private final Batch batch;
    private final GrowingVertexBuffer instances;
    private final @Nullable GrowingVertexBuffer poseOffsets;
    private final VulkanPipelineKey unshadowed;
    private final VulkanPipelineKey shadowed;
    private final VulkanPipelineKey unshadowedMirroring;
    private final VulkanPipelineKey shadowedMirroring;
    private final VulkanPipelineKey caster;
    private long version;

    VulkanBatch(VulkanDevice device, Batch batch) {
        this.batch = batch;
        instances = new GrowingVertexBuffer(device);
        poseOffsets = DeformationInputs.isDeformed(batch.mesh()) ? new GrowingVertexBuffer(device) : null;
        unshadowed = VulkanPipelineKey.surface(batch, false);
        shadowed = VulkanPipelineKey.surface(batch, true);
        unshadowedMirroring = unshadowed.withMirroringJoints(batch);
        shadowedMirroring = shadowed.withMirroringJoints(batch);
        caster = VulkanPipelineKey.caster(batch);
    }

    boolean isDeformed() {
        return poseOffsets != null;
    }

    void update() {
        boolean reallocated = instances.reserve((long) batch.count() * Batch.FLOATS_PER_INSTANCE);
        if (poseOffsets != null) {
            reallocated |= poseOffsets.reserve((long) batch.count() * OFFSETS_PER_INSTANCE);
        }
        batch.forEachChange(reallocated ? 0 : version, this);
        version = batch.version();
    }

    @Override
    public void changed(int first, int count) {
        batch.copyInstances(
                first,
                count,
                instances.upload((long) first * Batch.FLOATS_PER_INSTANCE, count * Batch.FLOATS_PER_INSTANCE));
        if (poseOffsets != null) {
            batch.copyPoseOffsets(
                    first,
                    count,
                    poseOffsets.uploadInts((long) first * OFFSETS_PER_INSTANCE, count * OFFSETS_PER_INSTANCE));
        }
    }

    VulkanPipelineKey pipeline(DrawMode mode, boolean anyJointMirrors) {
        return switch (mode) {
            case UNSHADOWED -> anyJointMirrors ? unshadowedMirroring : unshadowed;
            case SHADOWED -> anyJointMirrors ? shadowedMirroring : shadowed;
            case SHADOW_CASTER -> caster;
        };
    }

    void bind(VkCommandBuffer commands) {
        instances.bind(commands, 1);
        if (poseOffsets != null) {
            poseOffsets.bind(commands, 2);
        }
    }

    void free() {
        instances.free();
        if (poseOffsets != null) {
            poseOffsets.free();
        }
    }
}
