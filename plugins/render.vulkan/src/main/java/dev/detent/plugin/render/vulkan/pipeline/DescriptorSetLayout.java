package dev.detent.plugin.render.vulkan.pipeline;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryStack.stackPush;

import dev.detent.plugin.render.vulkan.device.ResourceScope;
import dev.detent.plugin.render.vulkan.device.VulkanBuffer;
import dev.detent.plugin.render.vulkan.device.VulkanDevice;
import dev.detent.plugin.render.vulkan.device.VulkanErrors;
import dev.detent.plugin.render.vulkan.device.VulkanResourceState;
import java.nio.LongBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** The layout of a descriptor set with at most one uniform block or storage buffer, followed by some textures. */
public final class DescriptorSetLayout {
    static final int BLOCK = VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
    static final int STORAGE = VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
    static final int NO_BUFFER = -1;

    private static final int TEXTURE = VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;

    private final VulkanDevice device;
    private final int bufferType;
    private final int blocks;
    private final int bindings;
    private final long handle;

    /** An image view with its sampler. */
    public record SampledImage(long view, long sampler) {}

    DescriptorSetLayout(VulkanDevice device, int bufferType, int textures) {
        this.device = device;
        this.bufferType = bufferType;
        blocks = bufferType == NO_BUFFER ? 0 : 1;
        bindings = blocks + textures;
        try (MemoryStack stack = stackPush()) {
            VkDescriptorSetLayoutBinding.Buffer all = VkDescriptorSetLayoutBinding.calloc(bindings, stack);
            for (int i = 0; i < bindings; i++) {
                all.get(i)
                        .binding(i)
                        .descriptorType(typeOf(i))
                        .descriptorCount(1)
                        .stageFlags(
                                VK10.VK_SHADER_STAGE_FRAGMENT_BIT | (i < blocks ? VK10.VK_SHADER_STAGE_VERTEX_BIT : 0));
            }
            VkDescriptorSetLayoutCreateInfo info = VkDescriptorSetLayoutCreateInfo.calloc(stack)
                    .sType$Default()
                    .pBindings(all);
            handle = device.create(
                    device.scope(), info, VK10::vkCreateDescriptorSetLayout, VK10::vkDestroyDescriptorSetLayout);
        }
    }

    /** Creates a set that never changes. Each set has its own pool, so no pool can run out or fragment. */
    public long createSet(ResourceScope scope, @Nullable VulkanBuffer block, List<SampledImage> textures) {
        try (MemoryStack stack = stackPush()) {
            long set = allocate(scope, stack);
            VkWriteDescriptorSet.Buffer writes = VkWriteDescriptorSet.calloc(bindings, stack);
            for (int i = 0; i < bindings; i++) {
                VkWriteDescriptorSet write = writes.get(i)
                        .sType$Default()
                        .dstSet(set)
                        .dstBinding(i)
                        .descriptorType(typeOf(i))
                        .descriptorCount(1);
                if (i < blocks) {
                    write.pBufferInfo(VkDescriptorBufferInfo.calloc(1, stack)
                            .buffer(requireNonNull(block).handle())
                            .range(block.size()));
                } else {
                    SampledImage texture = textures.get(i - blocks);
                    write.pImageInfo(VkDescriptorImageInfo.calloc(1, stack)
                            .imageView(texture.view())
                            .sampler(texture.sampler())
                            .imageLayout(VulkanResourceState.SAMPLED.layout()));
                }
            }
            VK10.vkUpdateDescriptorSets(device.handle(), writes, null);
            return set;
        }
    }

    long handle() {
        return handle;
    }

    private long allocate(ResourceScope scope, MemoryStack stack) {
        VkDescriptorPoolSize.Buffer sizes = VkDescriptorPoolSize.calloc(bindings, stack);
        for (int i = 0; i < bindings; i++) {
            sizes.get(i).set(typeOf(i), 1);
        }
        VkDescriptorPoolCreateInfo poolInfo = VkDescriptorPoolCreateInfo.calloc(stack)
                .sType$Default()
                .maxSets(1)
                .pPoolSizes(sizes);
        VkDescriptorSetAllocateInfo info = VkDescriptorSetAllocateInfo.calloc(stack)
                .sType$Default()
                .descriptorPool(
                        device.create(scope, poolInfo, VK10::vkCreateDescriptorPool, VK10::vkDestroyDescriptorPool))
                .pSetLayouts(stack.longs(handle));
        LongBuffer set = stack.callocLong(1);
        VulkanErrors.check(VK10.vkAllocateDescriptorSets(device.handle(), info, set), "allocate a descriptor set");
        return set.get(0);
    }

    private int typeOf(int binding) {
        return binding < blocks ? bufferType : TEXTURE;
    }
}
