package dev.detent.plugin.render.opengl;

import dev.detent.assets.Mesh;
import dev.detent.render.Batch;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryUtil;

/** A mesh's buffers and its vertex array. The locations are those of {@code mesh.vert}. */
final class GpuMesh {
    private static final int POSITION = 0;
    private static final int NORMAL = 1;
    private static final int TEX_COORD = 2;
    private static final int COLOR = 3;
    private static final int INSTANCE = 4;
    private static final int INSTANCE_BYTES = Batch.FLOATS_PER_INSTANCE * Float.BYTES;

    private final int array = GL33C.glGenVertexArrays();
    private final List<Integer> buffers = new ArrayList<>();
    private final int indexCount;

    GpuMesh(Mesh mesh) {
        GL33C.glBindVertexArray(array);
        attribute(POSITION, 3, mesh.positions());
        attribute(NORMAL, 3, mesh.normals());
        attribute(TEX_COORD, 2, mesh.texCoords());
        attribute(COLOR, 4, mesh.colors());
        indexCount = 3 * mesh.triangleCount();
        IntBuffer indices =
                MemoryUtil.memAllocInt(indexCount).put(mesh.indices()).flip();
        GL33C.glBufferData(newBuffer(GL33C.GL_ELEMENT_ARRAY_BUFFER), indices, GL33C.GL_STATIC_DRAW);
        MemoryUtil.memFree(indices);
    }

    /** Draws a run of the instances in the bound array buffer. */
    void draw(long firstInstance, int count) {
        GL33C.glBindVertexArray(array);
        // These stand in for the attributes that the mesh lacks.
        GL33C.glVertexAttrib2f(TEX_COORD, 0, 0);
        GL33C.glVertexAttrib4f(COLOR, 1, 1, 1, 1);
        for (int row = 0; row < Batch.FLOATS_PER_INSTANCE / 4; row++) {
            long offset = firstInstance * INSTANCE_BYTES + 4L * Float.BYTES * row;
            GL33C.glEnableVertexAttribArray(INSTANCE + row);
            GL33C.glVertexAttribDivisor(INSTANCE + row, 1);
            GL33C.glVertexAttribPointer(INSTANCE + row, 4, GL33C.GL_FLOAT, false, INSTANCE_BYTES, offset);
        }
        GL33C.glDrawElementsInstanced(GL33C.GL_TRIANGLES, indexCount, GL33C.GL_UNSIGNED_INT, 0, count);
    }

    void free() {
        GL33C.glDeleteVertexArrays(array);
        buffers.forEach(buffer -> GL33C.glDeleteBuffers(buffer));
    }

    private void attribute(int location, int size, FloatBuffer values) {
        if (!values.hasRemaining()) {
            return;
        }
        FloatBuffer copy =
                MemoryUtil.memAllocFloat(values.remaining()).put(values).flip();
        GL33C.glBufferData(newBuffer(GL33C.GL_ARRAY_BUFFER), copy, GL33C.GL_STATIC_DRAW);
        MemoryUtil.memFree(copy);
        GL33C.glEnableVertexAttribArray(location);
        GL33C.glVertexAttribPointer(location, size, GL33C.GL_FLOAT, false, 0, 0);
    }

    private int newBuffer(int target) {
        int buffer = GL33C.glGenBuffers();
        buffers.add(buffer);
        GL33C.glBindBuffer(target, buffer);
        return target;
    }
}
