package dev.detent.plugin.render.vulkan.device;

import static org.lwjgl.system.MemoryStack.stackPush;

import java.nio.LongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.Vma;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.util.vma.VmaAllocationInfo;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkBufferCreateInfo;

/**
 * A Vulkan buffer with its memory.
 *
 * @param address where it is mapped for the CPU; 0 if it is not mapped
 */
public record VulkanBuffer(long handle, long size, long address) {
    /** A buffer in the GPU's memory, which {@link StagingBuffer} fills. */
    public static VulkanBuffer onDevice(VulkanDevice device, ResourceScope scope, long size, int usage) {
        return create(device, scope, size, usage | VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT, 0);
    }

    /** A buffer that the GPU copies into and the CPU reads. */
    public static VulkanBuffer forReading(VulkanDevice device, ResourceScope scope, long size) {
        return create(
                device,
                scope,
                size,
                VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT,
                Vma.VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT);
    }

    static VulkanBuffer forWriting(VulkanDevice device, ResourceScope scope, long size) {
        return create(
                device,
                scope,
                size,
                VK10.VK_BUFFER_USAGE_TRANSFER_SRC_BIT,
                Vma.VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT);
    }

    private static VulkanBuffer create(VulkanDevice device, ResourceScope scope, long size, int usage, int hostAccess) {
        try (MemoryStack stack = stackPush()) {
            VkBufferCreateInfo info =
                    VkBufferCreateInfo.calloc(stack).sType$Default().size(size).usage(usage);
            VmaAllocationCreateInfo memory =
                    VmaAllocationCreateInfo.calloc(stack).usage(Vma.VMA_MEMORY_USAGE_AUTO);
            if (hostAccess != 0) {
                memory.flags(hostAccess | Vma.VMA_ALLOCATION_CREATE_MAPPED_BIT)
                        .requiredFlags(VK10.VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
            }
            LongBuffer created = stack.callocLong(1);
            PointerBuffer allocated = stack.callocPointer(1);
            VmaAllocationInfo mapping = VmaAllocationInfo.calloc(stack);
            VulkanErrors.check(
                    Vma.vmaCreateBuffer(device.allocator(), info, memory, created, allocated, mapping),
                    "make a buffer of " + size + " bytes");
            long handle = created.get(0);
            long allocation = allocated.get(0);
            device.own(scope, () -> Vma.vmaDestroyBuffer(device.allocator(), handle, allocation));
            return new VulkanBuffer(handle, size, mapping.pMappedData());
        }
    }
}
