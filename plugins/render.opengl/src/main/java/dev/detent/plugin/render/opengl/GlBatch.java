package dev.detent.plugin.render.opengl;

import dev.detent.render.Batch;
import dev.detent.render.gpu.StockShader;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL33C;

/** A batch's instance buffers, the vertex array that combines them with the mesh's, and its shader variants. */
final class GlBatch implements Batch.Changes {
    private static final int ATTRIBUTES = Batch.FLOATS_PER_INSTANCE / 4;

    final int unshadowedVariant;
    final int shadowedVariant;
    final int casterVariant;

    private final Batch batch;
    private final @Nullable GlDeformation deformation;
    private final GlMaterial material;
    private final GlUploader uploader;
    private final int vertexArray = GL33C.glGenVertexArrays();
    private final int instanceBuffer = GL33C.glGenBuffers();
    /** It is 0, which names no buffer, unless the mesh is deformed. */
    private final int poseOffsetsBuffer;

    private final int firstLocation;
    private int capacity;
    private long version;
    private int baseInstance = -1;

    GlBatch(Batch batch, GlMesh mesh, @Nullable GlDeformation deformation, GlMaterial material, GlUploader uploader) {
        this.batch = batch;
        this.material = material;
        this.uploader = uploader;
        this.deformation = deformation;
        poseOffsetsBuffer = deformation == null ? 0 : GL33C.glGenBuffers();
        unshadowedVariant = surfaceVariant(batch, false);
        shadowedVariant = surfaceVariant(batch, true);
        casterVariant = StockShader.withDeformation(StockShader.shadowVariant(batch.material()), batch.mesh());
        GL33C.glBindVertexArray(vertexArray);
        firstLocation = mesh.attach();
        for (int i = 0; i < (deformation == null ? ATTRIBUTES : ATTRIBUTES + 1); i++) {
            GL33C.glEnableVertexAttribArray(firstLocation + i);
            GL33C.glVertexAttribDivisor(firstLocation + i, 1);
        }
    }

    GlMaterial material() {
        return material;
    }

    /** The number of its OpenGL objects. */
    int objects() {
        return deformation == null ? 2 : 3;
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
        bindForUpload(instanceBuffer, GlUploader.INSTANCE_BYTES, count);
        uploader.uploadInstances(batch, first, count);
        if (deformation != null) {
            bindForUpload(poseOffsetsBuffer, GlUploader.POSE_OFFSETS_BYTES, count);
            uploader.uploadPoseOffsets(batch, first, count);
        }
    }

    void draw(int first, int count) {
        GL33C.glBindVertexArray(vertexArray);
        if (first != baseInstance) {
            setBaseInstance(first);
        }
        if (deformation != null) {
            deformation.bind();
        }
        GL33C.glDrawElementsInstanced(
                GL33C.GL_TRIANGLES, 3 * batch.mesh().triangleCount(), GL33C.GL_UNSIGNED_INT, 0, count);
    }

    void free() {
        GL33C.glDeleteVertexArrays(vertexArray);
        GL33C.glDeleteBuffers(instanceBuffer);
        GL33C.glDeleteBuffers(poseOffsetsBuffer);
    }

    private static int surfaceVariant(Batch batch, boolean shadowed) {
        int variant = StockShader.surfaceVariant(batch.material(), shadowed);
        return StockShader.withDeformation(StockShader.withOcclusion(variant, batch.material()), batch.mesh());
    }

    private void bindForUpload(int buffer, int bytesPerInstance, int count) {
        GL33C.glBindBuffer(GL33C.GL_ARRAY_BUFFER, buffer);
        if (count == batch.count()) {
            // Orphan the buffer, so that the driver need not wait for the frame that still reads the old content.
            GL33C.glBufferData(GL33C.GL_ARRAY_BUFFER, (long) capacity * bytesPerInstance, GL33C.GL_DYNAMIC_DRAW);
        }
    }

    /** OpenGL 3.3 cannot start a draw at a given instance, so this moves the attribute pointers instead. */
    private void setBaseInstance(int first) {
        baseInstance = first;
        GL33C.glBindBuffer(GL33C.GL_ARRAY_BUFFER, instanceBuffer);
        for (int i = 0; i < ATTRIBUTES; i++) {
            long offset = (long) first * GlUploader.INSTANCE_BYTES + 4L * Float.BYTES * i;
            GL33C.glVertexAttribPointer(firstLocation + i, 4, GL33C.GL_FLOAT, false, GlUploader.INSTANCE_BYTES, offset);
        }
        if (deformation != null) {
            GL33C.glBindBuffer(GL33C.GL_ARRAY_BUFFER, poseOffsetsBuffer);
            long offset = (long) first * GlUploader.POSE_OFFSETS_BYTES;
            GL33C.glVertexAttribIPointer(firstLocation + ATTRIBUTES, 2, GL33C.GL_INT, 0, offset);
        }
    }
}
