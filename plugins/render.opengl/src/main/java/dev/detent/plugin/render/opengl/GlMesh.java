package dev.detent.plugin.render.opengl;

import dev.detent.assets.Mesh;
import dev.detent.render.gpu.ShaderInputs;
import org.lwjgl.opengl.GL33C;

/** A mesh's vertex and index buffers. */
final class GlMesh {
    static final int OBJECTS = 2;

    private final int stride = ShaderInputs.floatsPerVertex() * Float.BYTES;
    private final int vertices;
    private final int indices;

    GlMesh(Mesh mesh, GlUploader uploader) {
        vertices = uploader.newBuffer(
                Math.multiplyExact(mesh.vertexCount(), stride),
                bytes -> ShaderInputs.writeVertices(mesh, bytes.asFloatBuffer()));
        indices = uploader.newBuffer(
                Math.multiplyExact(mesh.triangleCount(), 3 * Integer.BYTES),
                bytes -> bytes.asIntBuffer().put(mesh.indices()));
    }

    /** Attaches the buffers to the bound vertex array, and returns the first unused attribute location. */
    int attach() {
        GL33C.glBindBuffer(GL33C.GL_ELEMENT_ARRAY_BUFFER, indices);
        GL33C.glBindBuffer(GL33C.GL_ARRAY_BUFFER, vertices);
        int location = 0;
        long offset = 0;
        for (int floats : ShaderInputs.vertexAttributes()) {
            GL33C.glEnableVertexAttribArray(location);
            GL33C.glVertexAttribPointer(location++, floats, GL33C.GL_FLOAT, false, stride, offset);
            offset += (long) floats * Float.BYTES;
        }
        return location;
    }

    void free() {
        GL33C.glDeleteBuffers(vertices);
        GL33C.glDeleteBuffers(indices);
    }
}
