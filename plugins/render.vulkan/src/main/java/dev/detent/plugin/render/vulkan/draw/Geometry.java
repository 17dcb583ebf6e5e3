package dev.detent.plugin.render.vulkan.draw;

import dev.detent.assets.Mesh;
import dev.detent.plugin.render.vulkan.device.Device;
import dev.detent.plugin.render.vulkan.device.Frames;
import dev.detent.plugin.render.vulkan.device.Scope;
import dev.detent.plugin.render.vulkan.pipeline.PipelineSpec;
import dev.detent.plugin.render.vulkan.pipeline.Pipelines;
import dev.detent.plugin.render.vulkan.pipeline.Programs;
import dev.detent.render.Batch;
import dev.detent.render.Draw;
import dev.detent.render.gpu.Residents;
import java.util.List;
import java.util.function.Consumer;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;

/** The GPU's copies of a snapshot's batches, and the drawing of them. */
public final class Geometry {
    private final Frames frames;
    private final Programs programs;
    private final Materials materials;
    private final Residents<Mesh, GpuMesh> meshes;
    private final Residents<Batch, GpuBatch> batches;
    private long uploadedBytes;

    /** As what a batch is drawn. */
    public enum Role {
        /** A surface in a scene with no shadows. */
        PLAIN,
        /** A surface that takes shadows. */
        SHADOWED,
        /** Depths in a shadow map. */
        CASTER
    }

    /** Starts with no copies. */
    public Geometry(Device device, Scope scope, Frames frames, Programs programs, Consumer<String> warnings) {
        this.frames = frames;
        this.programs = programs;
        materials = new Materials(device, scope, frames, programs.materialSet(), warnings);
        meshes = new Residents<>(
                mesh -> GpuMesh.upload(device, scope.child(), frames, mesh), mesh -> frames.retire(mesh.scope()));
        batches = new Residents<>(
                batch -> new GpuBatch(device, scope.child(), frames, batch), batch -> frames.retire(batch.scope()));
    }

    /** Records the uploads of what is new or changed. */
    public void upload(List<Batch> wanted) {
        long before = frames.staging().uploadedBytes();
        for (int i = 0; i < wanted.size(); i++) {
            Batch batch = wanted.get(i);
            meshes.use(batch.mesh());
            materials.keep(batch.material());
            batches.use(batch).update();
        }
        uploadedBytes += frames.staging().uploadedBytes() - before;
    }

    /** Records draws, within a render pass that has the frame's set bound. */
    public void draw(VkCommandBuffer commands, List<Draw> draws, Pipelines pipelines, Role role) {
        Batch bound = null;
        PipelineSpec pipeline = null;
        int indexCount = 0;
        for (int i = 0; i < draws.size(); i++) {
            Draw draw = draws.get(i);
            if (!draw.batch().equals(bound)) {
                bound = draw.batch();
                GpuBatch batch = batches.use(bound);
                GpuMesh mesh = meshes.use(bound.mesh());
                if (!batch.pipeline(role).equals(pipeline)) {
                    pipeline = batch.pipeline(role);
                    pipelines.bind(commands, pipeline);
                }
                programs.bindMaterial(commands, materials.setOf(bound.material()));
                mesh.bind(commands);
                batch.bind(commands);
                indexCount = mesh.indexCount();
            }
            VK10.vkCmdDrawIndexed(commands, indexCount, draw.count(), 0, 0, draw.first());
        }
    }

    /** Retires the copies that this frame had no use for. */
    public void sweep() {
        batches.sweep();
        meshes.sweep();
        materials.sweep();
    }

    /** The number of copies. */
    public int residentObjects() {
        return batches.size() + meshes.size() + materials.size();
    }

    /** All that it has uploaded. */
    public long uploadedBytes() {
        return uploadedBytes;
    }
}
