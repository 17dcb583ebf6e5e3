package dev.detent.plugin.render.vulkan.device;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.detent.assets.Image;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.function.Consumer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkBufferCopy;
import org.lwjgl.vulkan.VkCommandBuffer;

/** One frame's uploads. Each takes the next stretch of a buffer that the CPU writes, and records a copy from it. */
public final class Staging {
    private static final long LEAST_BYTES = 1 << 20;
    private static final long MOST_DOUBLED_BYTES = 1 << 28;
    private static final int ALIGNMENT = 16;

    private final Device device;
    private final Scope scope;
    private final VkCommandBuffer commands;
    private final Consumer<Scope> retire;
    private final VkBufferCopy.Buffer copy = VkBufferCopy.create(1);
    private Chunk chunk;
    private long used;
    private long uploadedBytes;

    private record Chunk(Scope scope, GpuBuffer buffer, FloatBuffer floats) {}

    Staging(Device device, Scope scope, VkCommandBuffer commands, Consumer<Scope> retire) {
        this.device = device;
        this.scope = scope;
        this.commands = commands;
        this.retire = retire;
        chunk = allocate(LEAST_BYTES);
    }

    /** Room for floats that will be copied to a place in a buffer. Fill it before the next upload. */
    public FloatBuffer floats(GpuBuffer target, long firstFloat, int count) {
        int start = (int) (copyTo(target, firstFloat * Float.BYTES, (long) count * Float.BYTES) / Float.BYTES);
        return chunk.floats().limit(start + count).position(start);
    }

    /** Uploads to the start of a buffer. */
    public void ints(GpuBuffer target, IntBuffer values) {
        long offset = copyTo(target, 0, (long) values.remaining() * Integer.BYTES);
        MemoryUtil.memIntBuffer(chunk.buffer().address() + offset, values.remaining())
                .put(values);
    }

    /** Fills a new image, from its largest level, and leaves it {@link Use#SAMPLED}. */
    public void pixels(GpuImage target, List<Image> levels) {
        target.transition(commands, Use.NONE, Use.COPY_TARGET);
        for (int level = 0; level < levels.size(); level++) {
            Image image = levels.get(level);
            int bytes = 4 * image.width() * image.height();
            long offset = take(bytes);
            image.copyRgba(MemoryUtil.memByteBuffer(chunk.buffer().address() + offset, bytes));
            try (MemoryStack stack = stackPush()) {
                VK10.vkCmdCopyBufferToImage(
                        commands,
                        chunk.buffer().handle(),
                        target.handle(),
                        Use.COPY_TARGET.layout(),
                        target.region(level, offset, stack));
            }
        }
        target.transition(commands, Use.COPY_TARGET, Use.SAMPLED);
    }

    /** All that has gone through it. */
    public long uploadedBytes() {
        return uploadedBytes;
    }

    /** The GPU has finished the copies. The room that a burst of loading took is given back. */
    void reset() {
        if (chunk.buffer().size() > 8 * Math.max(used, LEAST_BYTES)) {
            chunk.scope().close();
            chunk = allocate(Math.max(2 * used, LEAST_BYTES));
        }
        used = 0;
    }

    private long copyTo(GpuBuffer target, long targetOffset, long bytes) {
        long offset = take(bytes);
        VK10.vkCmdCopyBuffer(
                commands,
                chunk.buffer().handle(),
                target.handle(),
                copy.srcOffset(offset).dstOffset(targetOffset).size(bytes));
        return offset;
    }

    private long take(long bytes) {
        long offset = (used + ALIGNMENT - 1) & -ALIGNMENT;
        if (offset + bytes > chunk.buffer().size()) {
            retire.accept(chunk.scope());
            chunk = allocate(
                    Math.max(bytes + bytes / 2, Math.min(2 * chunk.buffer().size(), MOST_DOUBLED_BYTES)));
            offset = 0;
        }
        used = offset + bytes;
        uploadedBytes += bytes;
        return offset;
    }

    private Chunk allocate(long bytes) {
        Scope own = scope.child();
        GpuBuffer buffer = GpuBuffer.forWriting(device, own, bytes);
        return new Chunk(
                own, buffer, MemoryUtil.memFloatBuffer(buffer.address(), Math.toIntExact(bytes / Float.BYTES)));
    }
}
