package dev.detent.plugin.render.opengl;

import dev.detent.render.PoseBuffer;
import dev.detent.render.gpu.DeformationInputs;
import org.lwjgl.opengl.GL33C;

/** The buffer texture that holds the rows of a {@link PoseBuffer}. */
final class GlPoses {
    static final int OBJECTS = 2;

    private final GlUploader uploader;
    private final int buffer = GL33C.glGenBuffers();
    private final int texture = GL33C.glGenTextures();
    private int capacity;
    private long version;

    GlPoses(GlUploader uploader) {
        this.uploader = uploader;
    }

    /** Uploads the rows if they have changed, and binds the texture to its unit. */
    void update(PoseBuffer poses) {
        GL33C.glActiveTexture(GL33C.GL_TEXTURE0 + GlShaderVariants.POSES_UNIT);
        GL33C.glBindTexture(GL33C.GL_TEXTURE_BUFFER, texture);
        if (poses.version() == version || poses.rowCount() == 0) {
            return;
        }
        int floats = DeformationInputs.floatsOfPoses(poses, uploader.maxBufferRows());
        GL33C.glBindBuffer(GL33C.GL_TEXTURE_BUFFER, buffer);
        if (floats > capacity) {
            capacity = floats + floats / 4;
            GL33C.glBufferData(GL33C.GL_TEXTURE_BUFFER, (long) capacity * Float.BYTES, GL33C.GL_STREAM_DRAW);
            GL33C.glTexBuffer(GL33C.GL_TEXTURE_BUFFER, GL33C.GL_RGBA32F, buffer);
        }
        uploader.uploadPoses(poses, floats);
        version = poses.version();
    }

    void free() {
        GL33C.glDeleteTextures(texture);
        GL33C.glDeleteBuffers(buffer);
    }
}
