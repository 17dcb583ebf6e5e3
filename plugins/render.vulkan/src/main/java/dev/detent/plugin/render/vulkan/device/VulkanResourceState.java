package dev.detent.plugin.render.vulkan.device;

import static org.lwjgl.system.MemoryStack.stackPush;

import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.KHRSwapchain;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkMemoryBarrier;

/** How a buffer or an image is being used: the pipeline stages, the access and the image layout for a barrier. */
public enum VulkanResourceState {
    /** The content may be discarded. The stage is transfer, because that is where a swap chain's image is awaited. */
    UNDEFINED(VK10.VK_PIPELINE_STAGE_TRANSFER_BIT, 0, VK10.VK_IMAGE_LAYOUT_UNDEFINED),
    COPY_SOURCE(
            VK10.VK_PIPELINE_STAGE_TRANSFER_BIT,
            VK10.VK_ACCESS_TRANSFER_READ_BIT,
            VK10.VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL),
    COPY_TARGET(
            VK10.VK_PIPELINE_STAGE_TRANSFER_BIT,
            VK10.VK_ACCESS_TRANSFER_WRITE_BIT,
            VK10.VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL),
    /** Read as vertices, indices, uniforms or a storage buffer. */
    DRAW_INPUT(
            VK10.VK_PIPELINE_STAGE_VERTEX_INPUT_BIT
                    | VK10.VK_PIPELINE_STAGE_VERTEX_SHADER_BIT
                    | VK10.VK_PIPELINE_STAGE_FRAGMENT_SHADER_BIT,
            VK10.VK_ACCESS_VERTEX_ATTRIBUTE_READ_BIT
                    | VK10.VK_ACCESS_INDEX_READ_BIT
                    | VK10.VK_ACCESS_UNIFORM_READ_BIT
                    | VK10.VK_ACCESS_SHADER_READ_BIT,
            VK10.VK_IMAGE_LAYOUT_UNDEFINED),
    SAMPLED(
            VK10.VK_PIPELINE_STAGE_FRAGMENT_SHADER_BIT,
            VK10.VK_ACCESS_SHADER_READ_BIT,
            VK10.VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL),
    COLOR_TARGET(
            VK10.VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT,
            VK10.VK_ACCESS_COLOR_ATTACHMENT_READ_BIT | VK10.VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT,
            VK10.VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL),
    DEPTH_TARGET(
            VK10.VK_PIPELINE_STAGE_EARLY_FRAGMENT_TESTS_BIT | VK10.VK_PIPELINE_STAGE_LATE_FRAGMENT_TESTS_BIT,
            VK10.VK_ACCESS_DEPTH_STENCIL_ATTACHMENT_READ_BIT | VK10.VK_ACCESS_DEPTH_STENCIL_ATTACHMENT_WRITE_BIT,
            VK10.VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL),
    READ_BY_CPU(VK10.VK_PIPELINE_STAGE_HOST_BIT, VK10.VK_ACCESS_HOST_READ_BIT, VK10.VK_IMAGE_LAYOUT_UNDEFINED),
    PRESENT(VK10.VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, 0, KHRSwapchain.VK_IMAGE_LAYOUT_PRESENT_SRC_KHR),
    ANY(
            VK10.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
            VK10.VK_ACCESS_MEMORY_READ_BIT | VK10.VK_ACCESS_MEMORY_WRITE_BIT,
            VK10.VK_IMAGE_LAYOUT_GENERAL);

    private final int stages;
    private final int access;
    private final int layout;

    VulkanResourceState(int stages, int access, int layout) {
        this.stages = stages;
        this.access = access;
        this.layout = layout;
    }

    public int stages() {
        return stages;
    }

    public int access() {
        return access;
    }

    public int layout() {
        return layout;
    }

    /** Records a memory barrier: all earlier work in this state ends before any later work in {@code next} starts. */
    public void barrierBefore(VulkanResourceState next, VkCommandBuffer commands) {
        try (MemoryStack stack = stackPush()) {
            VkMemoryBarrier.Buffer barrier = VkMemoryBarrier.calloc(1, stack)
                    .sType$Default()
                    .srcAccessMask(access)
                    .dstAccessMask(next.access);
            VK10.vkCmdPipelineBarrier(commands, stages, next.stages, 0, barrier, null, null);
        }
    }
}
