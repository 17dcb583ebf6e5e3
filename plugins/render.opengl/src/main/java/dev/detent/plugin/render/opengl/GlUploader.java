package dev.detent.plugin.render.opengl;

import dev.detent.assets.Image;
import dev.detent.render.Batch;
import dev.detent.render.PoseBuffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.function.Consumer;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryUtil;

/** Uploads meshes, images, instances and poses to OpenGL, and counts the bytes. */
final class GlUploader {
    static final int INSTANCE_BYTES = Batch.FLOATS_PER_INSTANCE * Float.BYTES;
    static final int POSE_OFFSETS_BYTES = 2 * Integer.BYTES;

    /** Small enough that a chunk is still in the CPU's cache when the driver copies it. */
    private static final int INSTANCES_PER_CHUNK = 2048;

    private final FloatBuffer instanceChunk =
            BufferUtils.createFloatBuffer(INSTANCES_PER_CHUNK * Batch.FLOATS_PER_INSTANCE);
    private final IntBuffer poseOffsetsChunk = BufferUtils.createIntBuffer(2 * INSTANCES_PER_CHUNK);
    private final int maxBufferRows = GL33C.glGetInteger(GL33C.GL_MAX_TEXTURE_BUFFER_SIZE);
    private FloatBuffer poseRows = BufferUtils.createFloatBuffer(0);
    private long uploadedBytes;

    /** The most texels that a shader can read from a buffer texture. */
    int maxBufferRows() {
        return maxBufferRows;
    }

    long uploadedBytes() {
        return uploadedBytes;
    }

    /** Creates a buffer that never changes. It does not matter where the writer leaves the position. */
    int newBuffer(int size, Consumer<ByteBuffer> writer) {
        ByteBuffer content = MemoryUtil.memAlloc(size);
        try {
            writer.accept(content);
            int buffer = GL33C.glGenBuffers();
            GL33C.glBindBuffer(GL33C.GL_COPY_WRITE_BUFFER, buffer);
            GL33C.glBufferData(GL33C.GL_COPY_WRITE_BUFFER, content.clear(), GL33C.GL_STATIC_DRAW);
            uploadedBytes += size;
            return buffer;
        } finally {
            MemoryUtil.memFree(content);
        }
    }

    /** Fills one level of the bound texture. */
    void uploadImage(int level, int format, Image image) {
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
        uploadedBytes += pixels.capacity();
        MemoryUtil.memFree(pixels);
    }

    /** Copies a range of instances to the same range of the bound array buffer. */
    void uploadInstances(Batch batch, int first, int count) {
        for (int from = first; from < first + count; from += INSTANCES_PER_CHUNK) {
            batch.copyInstances(from, Math.min(INSTANCES_PER_CHUNK, first + count - from), instanceChunk.clear());
            GL33C.glBufferSubData(GL33C.GL_ARRAY_BUFFER, (long) from * INSTANCE_BYTES, instanceChunk.flip());
        }
        uploadedBytes += (long) count * INSTANCE_BYTES;
    }

    /** Copies the pose offsets of a range of instances to the same range of the bound array buffer. */
    void uploadPoseOffsets(Batch batch, int first, int count) {
        for (int from = first; from < first + count; from += INSTANCES_PER_CHUNK) {
            batch.copyPoseOffsets(from, Math.min(INSTANCES_PER_CHUNK, first + count - from), poseOffsetsChunk.clear());
            GL33C.glBufferSubData(GL33C.GL_ARRAY_BUFFER, (long) from * POSE_OFFSETS_BYTES, poseOffsetsChunk.flip());
        }
        uploadedBytes += (long) count * POSE_OFFSETS_BYTES;
    }

    /** Replaces the content of the bound texture buffer. It is mapped, which saves a copy of a crowd's megabytes. */
    void uploadPoses(PoseBuffer poses, int floats) {
        long bytes = (long) floats * Float.BYTES;
        // With the old content invalid, the driver need not wait for the frame that still reads it.
        int access = GL33C.GL_MAP_WRITE_BIT | GL33C.GL_MAP_INVALIDATE_BUFFER_BIT;
        // Unmapping fails if the system has dropped the memory, as it may when the screen's mode changes.
        do {
            long address = GL33C.nglMapBufferRange(GL33C.GL_TEXTURE_BUFFER, 0, bytes, access);
            if (address == MemoryUtil.NULL) {
                throw new GlDriverException("The OpenGL driver ran out of memory for " + bytes + " bytes of poses.");
            }
            if (address != MemoryUtil.memAddress0(poseRows) || floats != poseRows.capacity()) {
                poseRows = MemoryUtil.memFloatBuffer(address, floats);
            }
            poses.copyRows(poseRows.clear());
        } while (!GL33C.glUnmapBuffer(GL33C.GL_TEXTURE_BUFFER));
        uploadedBytes += bytes;
    }
}
