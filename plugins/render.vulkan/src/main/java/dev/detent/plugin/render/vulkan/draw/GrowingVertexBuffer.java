package dev.detent.plugin.render.vulkan.draw;

import dev.detent.plugin.render.vulkan.device.ResourceScope;
import dev.detent.plugin.render.vulkan.device.VulkanBuffer;
import dev.detent.plugin.render.vulkan.device.VulkanDevice;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;

/** A vertex buffer that is replaced by a larger one when it is too small. */
final class GrowingVertexBuffer {
    private final VulkanDevice device;
    private final LongBuffer handle = BufferUtils.createLongBuffer(1);
    private final LongBuffer noOffset = BufferUtils.createLongBuffer(1);
    private ResourceScope scope;
    private VulkanBuffer buffer = new VulkanBuffer(VK10.VK_NULL_HANDLE, 0, 0);

    GrowingVertexBuffer(VulkanDevice device) {
        this.device = device;
        scope = device.newScope();
    }

    /** Grows the buffer if needed, and returns whether it did, which loses the content. */
    boolean reserve(long floats) {
        if (floats * Float.BYTES <= buffer.size()) {
            return false;
        }
        device.retire(scope);
        scope = device.newScope();
        buffer = VulkanBuffer.onDevice(
                device,
                scope,
                Math.max(floats * Float.BYTES, 2 * buffer.size()),
                VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT);
        handle.put(0, buffer.handle());
        return true;
    }

    FloatBuffer upload(long firstFloat, int count) {
        return device.staging().uploadFloats(buffer, firstFloat, count);
    }

    IntBuffer uploadInts(long firstInt, int count) {
        return device.staging().uploadInts(buffer, firstInt, count);
    }

    FloatBuffer replace(int floats) {
        reserve(floats);
        return upload(0, floats);
    }

    void free() {
        device.retire(scope);
    }

    void bind(VkCommandBuffer commands, int binding) {
        VK10.vkCmdBindVertexBuffers(commands, binding, handle, noOffset);
    }
}
