package dev.detent.plugin.render.opengl;

import dev.detent.assets.Mesh;
import dev.detent.render.gpu.DeformationInputs;
import org.lwjgl.opengl.GL33C;

/** The buffer texture that holds a mesh's joints and morph targets. */
final class GlDeformation {
    static final int OBJECTS = 2;

    private final int buffer;
    private final int texture;

    GlDeformation(Mesh mesh, GlUploader uploader) {
        buffer = uploader.newBuffer(
                DeformationInputs.intsOfMesh(mesh, uploader.maxBufferRows()) * Integer.BYTES,
                bytes -> DeformationInputs.writeMesh(mesh, bytes.asIntBuffer()));
        texture = GL33C.glGenTextures();
        bind();
        GL33C.glTexBuffer(GL33C.GL_TEXTURE_BUFFER, GL33C.GL_RGBA32I, buffer);
    }

    void bind() {
        GL33C.glActiveTexture(GL33C.GL_TEXTURE0 + GlShaderVariants.DEFORMATION_UNIT);
        GL33C.glBindTexture(GL33C.GL_TEXTURE_BUFFER, texture);
    }

    void free() {
        GL33C.glDeleteTextures(texture);
        GL33C.glDeleteBuffers(buffer);
    }
}
