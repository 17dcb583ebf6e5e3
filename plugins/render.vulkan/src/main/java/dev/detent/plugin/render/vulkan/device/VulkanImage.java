package dev.detent.plugin.render.vulkan.device;

import static org.lwjgl.system.MemoryStack.stackPush;

import java.nio.LongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.Vma;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageMemoryBarrier;
import org.lwjgl.vulkan.VkImageViewCreateInfo;

/** A Vulkan image, which either has its own memory or belongs to a swap chain. */
public record VulkanImage(VulkanDevice device, long handle, VulkanImageSpec spec) {
    /** Creates an image in the GPU's memory. */
    public static VulkanImage create(VulkanDevice device, ResourceScope scope, VulkanImageSpec spec, int usage) {
        try (MemoryStack stack = stackPush()) {
            VkImageCreateInfo info = VkImageCreateInfo.calloc(stack)
                    .sType$Default()
                    .imageType(VK10.VK_IMAGE_TYPE_2D)
                    .format(spec.format())
                    .mipLevels(spec.levels())
                    .arrayLayers(spec.layers())
                    .samples(spec.samples())
                    .usage(usage);
            info.extent().set(spec.width(), spec.height(), 1);
            VmaAllocationCreateInfo memory =
                    VmaAllocationCreateInfo.calloc(stack).usage(Vma.VMA_MEMORY_USAGE_AUTO);
            LongBuffer made = stack.callocLong(1);
            PointerBuffer allocated = stack.callocPointer(1);
            VulkanErrors.check(
                    Vma.vmaCreateImage(device.allocator(), info, memory, made, allocated, null),
                    "make an image of " + spec.width() + "x" + spec.height());
            long handle = made.get(0);
            long allocation = allocated.get(0);
            device.own(scope, () -> Vma.vmaDestroyImage(device.allocator(), handle, allocation));
            return new VulkanImage(device, handle, spec);
        }
    }

    /** A view of one layer, with all its levels. */
    public long layerView(ResourceScope scope, int layer) {
        return view(scope, VK10.VK_IMAGE_VIEW_TYPE_2D, layer, 1);
    }

    public long arrayView(ResourceScope scope) {
        return view(scope, VK10.VK_IMAGE_VIEW_TYPE_2D_ARRAY, 0, spec.layers());
    }

    /** Records a barrier that changes the image's layout from one state to another. */
    public void transition(VkCommandBuffer commands, VulkanResourceState from, VulkanResourceState to) {
        try (MemoryStack stack = stackPush()) {
            VkImageMemoryBarrier.Buffer barrier = VkImageMemoryBarrier.calloc(1, stack)
                    .sType$Default()
                    .image(handle)
                    .srcAccessMask(from.access())
                    .dstAccessMask(to.access())
                    .oldLayout(from.layout())
                    .newLayout(to.layout())
                    .srcQueueFamilyIndex(VK10.VK_QUEUE_FAMILY_IGNORED)
                    .dstQueueFamilyIndex(VK10.VK_QUEUE_FAMILY_IGNORED);
            barrier.subresourceRange().set(spec.aspect(), 0, spec.levels(), 0, spec.layers());
            VK10.vkCmdPipelineBarrier(commands, from.stages(), to.stages(), 0, null, null, barrier);
        }
    }

    /** Describes a whole mip level, for a copy to or from a buffer. */
    public VkBufferImageCopy.Buffer region(int level, long bufferOffset, MemoryStack stack) {
        VkBufferImageCopy.Buffer region = VkBufferImageCopy.calloc(1, stack).bufferOffset(bufferOffset);
        region.imageSubresource().set(spec.aspect(), level, 0, 1);
        region.imageExtent().set(Math.max(1, spec.width() >> level), Math.max(1, spec.height() >> level), 1);
        return region;
    }

    private long view(ResourceScope scope, int type, int firstLayer, int layers) {
        try (MemoryStack stack = stackPush()) {
            VkImageViewCreateInfo info = VkImageViewCreateInfo.calloc(stack)
                    .sType$Default()
                    .image(handle)
                    .viewType(type)
                    .format(spec.format());
            info.subresourceRange().set(spec.aspect(), 0, spec.levels(), firstLayer, layers);
            return device.create(scope, info, VK10::vkCreateImageView, VK10::vkDestroyImageView);
        }
    }
}
