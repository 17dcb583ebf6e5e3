package dev.detent.plugin.render.opengl;

import dev.detent.assets.Image;
import dev.detent.assets.Material;
import dev.detent.assets.Mesh;
import dev.detent.render.Batch;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.function.Consumer;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL33C;

/** A frame's meshes, images and instances on the GPU, which every pass draws with one call for each batch. */
final class Geometry {
    private final Residents<Mesh, GpuMesh> meshes = new Residents<>(GpuMesh::new, GpuMesh::free);
    private final Residents<Image, GpuImage> images = new Residents<>(GpuImage::new, GpuImage::free);
    private final int instanceBuffer = GL33C.glGenBuffers();
    private FloatBuffer staging = BufferUtils.createFloatBuffer(Batch.FLOATS_PER_INSTANCE);

    void prepare(List<Batch> batches) {
        int floats = 0;
        for (Batch batch : batches) {
            floats += batch.count() * Batch.FLOATS_PER_INSTANCE;
            meshes.use(batch.mesh());
            batch.material().baseColorTexture().ifPresent(texture -> images.use(texture.image()));
        }
        if (floats > staging.capacity()) {
            staging = BufferUtils.createFloatBuffer(floats + floats / 2);
        }
        staging.clear();
        batches.forEach(batch -> batch.copyInstances(staging));
        GL33C.glBindBuffer(GL33C.GL_ARRAY_BUFFER, instanceBuffer);
        GL33C.glBufferData(GL33C.GL_ARRAY_BUFFER, staging.flip(), GL33C.GL_STREAM_DRAW);
    }

    /** Sets the uniforms of {@code surface.glsl} for each batch, lets the pass set its own, and draws. */
    void draw(List<Batch> batches, Program program, Consumer<Batch> setUp) {
        long firstInstance = 0;
        for (Batch batch : batches) {
            Material material = batch.material();
            program.set("baseColor", material.baseColor());
            program.set("textured", material.baseColorTexture().isPresent() ? 1 : 0);
            program.set(
                    "alphaCutoff", material.alphaMode() == Material.AlphaMode.OPAQUE ? -1f : material.alphaCutoff());
            material.baseColorTexture()
                    .ifPresent(texture -> images.use(texture.image()).bind(texture));
            setUp.accept(batch);
            meshes.use(batch.mesh()).draw(firstInstance, batch.count());
            firstInstance += batch.count();
        }
    }

    /** Frees what this frame did not draw. */
    void sweep() {
        meshes.sweep();
        images.sweep();
    }
}
