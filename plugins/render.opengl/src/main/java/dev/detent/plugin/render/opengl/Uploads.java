package dev.detent.plugin.render.opengl;

import dev.detent.assets.Image;
import dev.detent.render.Batch;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.function.Consumer;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryUtil;

/** Carries a scene's data from the heap to the driver, and counts the bytes. */
final class Uploads {
    static final int INSTANCE_BYTES = Batch.FLOATS_PER_INSTANCE * Float.BYTES;

    /** So few that the driver finds them in the processor's cache. */
    private static final int INSTANCES_AT_ONCE = 2048;

    private final FloatBuffer instances = BufferUtils.createFloatBuffer(INSTANCES_AT_ONCE * Batch.FLOATS_PER_INSTANCE);
    private long bytes;

    long bytes() {
        return bytes;
    }

    /** Makes a buffer that never changes. The writer need not leave the position anywhere. */
    int newBuffer(int size, Consumer<ByteBuffer> writer) {
        ByteBuffer content = MemoryUtil.memAlloc(size);
        try {
            writer.accept(content);
            int buffer = GL33C.glGenBuffers();
            GL33C.glBindBuffer(GL33C.GL_COPY_WRITE_BUFFER, buffer);
            GL33C.glBufferData(GL33C.GL_COPY_WRITE_BUFFER, content.clear(), GL33C.GL_STATIC_DRAW);
            bytes += size;
            return buffer;
        } finally {
            MemoryUtil.memFree(content);
        }
    }

    /** Fills one level of the bound texture. */
    void image(int level, int format, Image image) {
        ByteBuffer pixels = MemoryUtil.memAlloc(4 * image.width() * image.height());
        image.copyRgba(pixels);
        pixels.flip();
        GL33C.glTexImage2D(
                GL33C.GL_TEXTURE_2D,
                level,
                format,
                image.width(),
                image.height(),
                0,
                GL33C.GL_RGBA,
                GL33C.GL_UNSIGNED_BYTE,
                pixels);
        bytes += pixels.capacity();
        MemoryUtil.memFree(pixels);
    }

    /** Copies a run of instances to the same places in the bound array buffer. */
    void instances(Batch batch, int first, int count) {
        for (int from = first; from < first + count; from += INSTANCES_AT_ONCE) {
            batch.copyInstances(from, Math.min(INSTANCES_AT_ONCE, first + count - from), instances.clear());
            GL33C.glBufferSubData(GL33C.GL_ARRAY_BUFFER, (long) from * INSTANCE_BYTES, instances.flip());
        }
        bytes += (long) count * INSTANCE_BYTES;
    }
}
