package dev.detent.plugin.render.opengl;

import java.nio.FloatBuffer;
import java.util.function.Consumer;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL33C;

/** An OpenGL buffer whose whole content is replaced in every frame. */
final class GlStreamBuffer {
    private final int target;
    private final int buffer = GL33C.glGenBuffers();
    private FloatBuffer staging = BufferUtils.createFloatBuffer(1);

    GlStreamBuffer(int target) {
        this.target = target;
        GL33C.glBindBuffer(target, buffer);
    }

    int name() {
        return buffer;
    }

    void write(int floats, Consumer<FloatBuffer> writer) {
        if (floats > staging.capacity()) {
            staging = BufferUtils.createFloatBuffer(floats + floats / 2);
        }
        writer.accept(staging.clear());
        GL33C.glBindBuffer(target, buffer);
        GL33C.glBufferData(target, staging.flip(), GL33C.GL_STREAM_DRAW);
    }
}
