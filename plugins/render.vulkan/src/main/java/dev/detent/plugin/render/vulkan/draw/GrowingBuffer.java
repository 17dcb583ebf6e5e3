package dev.detent.plugin.render.vulkan.draw;

import dev.detent.plugin.render.vulkan.device.Device;
import dev.detent.plugin.render.vulkan.device.Frames;
import dev.detent.plugin.render.vulkan.device.GpuBuffer;
import dev.detent.plugin.render.vulkan.device.Scope;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;

/** A vertex buffer that is replaced by a larger one when it is too small. */
final class GrowingBuffer {
    private final Device device;
    private final Scope scope;
    private final Frames frames;
    private final LongBuffer handle = BufferUtils.createLongBuffer(1);
    private final LongBuffer noOffset = BufferUtils.createLongBuffer(1);
    private Scope own;
    private GpuBuffer buffer = new GpuBuffer(VK10.VK_NULL_HANDLE, 0, 0);

    GrowingBuffer(Device device, Scope scope, Frames frames) {
        this.device = device;
        this.scope = scope;
        this.frames = frames;
        own = scope.child();
    }

    /** Makes room, and tells whether that lost the content. */
    boolean reserve(long floats) {
        if (floats * Float.BYTES <= buffer.size()) {
            return false;
        }
        frames.retire(own);
        own = scope.child();
        buffer = GpuBuffer.onDevice(
                device, own, Math.max(floats * Float.BYTES, 2 * buffer.size()), VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT);
        handle.put(0, buffer.handle());
        return true;
    }

    FloatBuffer upload(long firstFloat, int count) {
        return frames.staging().floats(buffer, firstFloat, count);
    }

    FloatBuffer replace(int floats) {
        reserve(floats);
        return upload(0, floats);
    }

    void bind(VkCommandBuffer commands, int binding) {
        VK10.vkCmdBindVertexBuffers(commands, binding, handle, noOffset);
    }
}
