package dev.detent.plugin.render.vulkan.device;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.detent.assets.Image;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkBufferCopy;
import org.lwjgl.vulkan.VkCommandBuffer;

/** One frame's staging buffer. Each upload writes to the next free range, and records a copy from there to the GPU. */
public final class StagingBuffer {
    private static final long MIN_BYTES = 1 << 20;
    private static final long MAX_DOUBLED_BYTES = 1 << 28;
    private static final int ALIGNMENT = 16;

    private final VulkanDevice device;
    private final VkCommandBuffer commands;
    private final VkBufferCopy.Buffer copy = VkBufferCopy.create(1);
    private MappedBuffer mapped;
    private long used;
    private long uploadedBytes;

    private record MappedBuffer(ResourceScope scope, VulkanBuffer buffer, FloatBuffer floats, IntBuffer ints) {}

    StagingBuffer(VulkanDevice device, VkCommandBuffer commands) {
        this.device = device;
        this.commands = commands;
        mapped = allocate(MIN_BYTES);
    }

    /** Records a copy into a buffer, and returns the range to write the floats to. Fill it before the next upload. */
    public FloatBuffer uploadFloats(VulkanBuffer target, long firstFloat, int count) {
        int start = (int) (copyTo(target, firstFloat * Float.BYTES, (long) count * Float.BYTES) / Float.BYTES);
        return mapped.floats().limit(start + count).position(start);
    }

    /** Does for ints what {@link #uploadFloats} does. */
    public IntBuffer uploadInts(VulkanBuffer target, long firstInt, int count) {
        int start = (int) (copyTo(target, firstInt * Integer.BYTES, (long) count * Integer.BYTES) / Integer.BYTES);
        return mapped.ints().limit(start + count).position(start);
    }

    /** Uploads a new image's mip levels, largest first, and leaves it {@link VulkanResourceState#SAMPLED}. */
    public void uploadImage(VulkanImage target, List<Image> levels) {
        target.transition(commands, VulkanResourceState.UNDEFINED, VulkanResourceState.COPY_TARGET);
        for (int level = 0; level < levels.size(); level++) {
            Image image = levels.get(level);
            int bytes = 4 * image.width() * image.height();
            long offset = reserve(bytes);
            image.copyRgba(MemoryUtil.memByteBuffer(mapped.buffer().address() + offset, bytes));
            try (MemoryStack stack = stackPush()) {
                VK10.vkCmdCopyBufferToImage(
                        commands,
                        mapped.buffer().handle(),
                        target.handle(),
                        VulkanResourceState.COPY_TARGET.layout(),
                        target.region(level, offset, stack));
            }
        }
        target.transition(commands, VulkanResourceState.COPY_TARGET, VulkanResourceState.SAMPLED);
    }

    /** The bytes uploaded through this buffer so far. */
    public long uploadedBytes() {
        return uploadedBytes;
    }

    /** Call it when the GPU has finished the copies. It shrinks a buffer that a burst of loading made large. */
    void reset() {
        if (mapped.buffer().size() > 8 * Math.max(used, MIN_BYTES)) {
            mapped.scope().close();
            mapped = allocate(Math.max(2 * used, MIN_BYTES));
        }
        used = 0;
    }

    private long copyTo(VulkanBuffer target, long targetOffset, long bytes) {
        long offset = reserve(bytes);
        VK10.vkCmdCopyBuffer(
                commands,
                mapped.buffer().handle(),
                target.handle(),
                copy.srcOffset(offset).dstOffset(targetOffset).size(bytes));
        return offset;
    }

    private long reserve(long bytes) {
        long offset = (used + ALIGNMENT - 1) & -ALIGNMENT;
        if (offset + bytes > mapped.buffer().size()) {
            device.retire(mapped.scope());
            mapped = allocate(
                    Math.max(bytes + bytes / 2, Math.min(2 * mapped.buffer().size(), MAX_DOUBLED_BYTES)));
            offset = 0;
        }
        used = offset + bytes;
        uploadedBytes += bytes;
        return offset;
    }

    private MappedBuffer allocate(long bytes) {
        ResourceScope scope = device.newScope();
        VulkanBuffer buffer = VulkanBuffer.forWriting(device, scope, bytes);
        int words = Math.toIntExact(bytes / Float.BYTES);
        return new MappedBuffer(
                scope,
                buffer,
                MemoryUtil.memFloatBuffer(buffer.address(), words),
                MemoryUtil.memIntBuffer(buffer.address(), words));
    }
}
