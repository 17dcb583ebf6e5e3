package dev.detent.plugin.render.opengl;

import dev.detent.render.Batch;
import org.lwjgl.opengl.GL33C;

/** A batch's instance buffer, and the vertex array object that combines it with the mesh's buffers. */
final class GlBatch implements Batch.Changes {
    static final int OBJECTS = 2;

    private static final int ATTRIBUTES = Batch.FLOATS_PER_INSTANCE / 4;

    private final Batch batch;
    private final GlMaterial material;
    private final GlUploader uploader;
    private final int vertexArray = GL33C.glGenVertexArrays();
    private final int instanceBuffer = GL33C.glGenBuffers();
    private final int firstLocation;
    private int capacity;
    private long version;
    private int baseInstance = -1;

    GlBatch(Batch batch, GlMesh mesh, GlMaterial material, GlUploader uploader) {
        this.batch = batch;
        this.material = material;
        this.uploader = uploader;
        GL33C.glBindVertexArray(vertexArray);
        firstLocation = mesh.attach();
        for (int i = 0; i < ATTRIBUTES; i++) {
            GL33C.glEnableVertexAttribArray(firstLocation + i);
            GL33C.glVertexAttribDivisor(firstLocation + i, 1);
        }
    }

    GlMaterial material() {
        return material;
    }

    void update() {
        if (batch.count() > capacity) {
            capacity = batch.count() + batch.count() / 4;
            version = 0;
        }
        batch.forEachChange(version, this);
        version = batch.version();
    }

    @Override
    public void changed(int first, int count) {
        GL33C.glBindBuffer(GL33C.GL_ARRAY_BUFFER, instanceBuffer);
        if (count == batch.count()) {
            // Orphan the buffer, so that the driver need not wait for the frame that still reads the old content.
            GL33C.glBufferData(
                    GL33C.GL_ARRAY_BUFFER, (long) capacity * GlUploader.INSTANCE_BYTES, GL33C.GL_DYNAMIC_DRAW);
        }
        uploader.uploadInstances(batch, first, count);
    }

    void draw(int first, int count) {
        GL33C.glBindVertexArray(vertexArray);
        if (first != baseInstance) {
            setBaseInstance(first);
        }
        GL33C.glDrawElementsInstanced(
                GL33C.GL_TRIANGLES, 3 * batch.mesh().triangleCount(), GL33C.GL_UNSIGNED_INT, 0, count);
    }

    void free() {
        GL33C.glDeleteVertexArrays(vertexArray);
        GL33C.glDeleteBuffers(instanceBuffer);
    }

    /** OpenGL 3.3 cannot start a draw at a given instance, so this moves the attribute pointers instead. */
    private void setBaseInstance(int first) {
        baseInstance = first;
        GL33C.glBindBuffer(GL33C.GL_ARRAY_BUFFER, instanceBuffer);
        for (int i = 0; i < ATTRIBUTES; i++) {
            long offset = (long) first * GlUploader.INSTANCE_BYTES + 4L * Float.BYTES * i;
            GL33C.glVertexAttribPointer(firstLocation + i, 4, GL33C.GL_FLOAT, false, GlUploader.INSTANCE_BYTES, offset);
        }
    }
}
