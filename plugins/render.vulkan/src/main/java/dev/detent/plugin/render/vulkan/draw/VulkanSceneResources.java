package dev.detent.plugin.render.vulkan.draw;

import dev.detent.assets.Mesh;
import dev.detent.plugin.render.vulkan.device.VulkanDevice;
import dev.detent.plugin.render.vulkan.pipeline.VulkanPipelineCache;
import dev.detent.plugin.render.vulkan.pipeline.VulkanPipelineKey;
import dev.detent.plugin.render.vulkan.pipeline.VulkanShaders;
import dev.detent.render.Batch;
import dev.detent.render.Draw;
import dev.detent.render.Snapshot;
import dev.detent.render.gpu.Residents;
import java.util.List;
import java.util.function.Consumer;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Keeps the Vulkan copies of a snapshot's batches, meshes, materials and poses, and records their draw calls. */
public final class VulkanSceneResources {
    private final VulkanDevice device;
    private final VulkanShaders shaders;
    private final VulkanMaterialCache materials;
    private final VulkanDeformations deformations;
    private final Residents<Mesh, VulkanMesh> meshes;
    private final Residents<Batch, VulkanBatch> batches;
    private boolean anyJointMirrors;
    private long uploadedBytes;

    /** Selects which of a batch's pipelines draws it. */
    public enum DrawMode {
        /** The lit surface, in a frame without shadow maps. */
        UNSHADOWED,
        /** The lit surface, in a frame with shadow maps. */
        SHADOWED,
        /** Depth only, into a shadow map. */
        SHADOW_CASTER
    }

    public VulkanSceneResources(VulkanDevice device, VulkanShaders shaders, Consumer<String> warnings) {
        this.device = device;
        this.shaders = shaders;
        materials = new VulkanMaterialCache(device, shaders.materialSetLayout(), warnings);
        deformations = new VulkanDeformations(device, shaders);
        meshes = new Residents<>(mesh -> new VulkanMesh(device, mesh), VulkanMesh::free);
        batches = new Residents<>(batch -> new VulkanBatch(device, batch), VulkanBatch::free);
    }

    /** Records the uploads of what is new or changed. */
    public void upload(Snapshot snapshot) {
        List<Batch> current = snapshot.batches();
        boolean anyDeformed = false;
        long before = device.staging().uploadedBytes();
        for (int i = 0; i < current.size(); i++) {
            Batch batch = current.get(i);
            meshes.use(batch.mesh());
            materials.keep(batch.material());
            VulkanBatch copy = batches.use(batch);
            copy.update();
            if (copy.isDeformed()) {
                deformations.keep(batch.mesh());
                anyDeformed = true;
            }
        }
        anyJointMirrors = snapshot.poses().hasMirroringJoints();
        if (anyDeformed) {
            deformations.keep(snapshot.poses());
        }
        uploadedBytes += device.staging().uploadedBytes() - before;
    }

    /** Records draw calls. A render pass must be open, with the frame's descriptor set bound. */
    public void draw(VkCommandBuffer commands, List<Draw> draws, VulkanPipelineCache pipelines, DrawMode mode) {
        Batch bound = null;
        VulkanPipelineKey pipeline = null;
        int indexCount = 0;
        for (int i = 0; i < draws.size(); i++) {
            Draw draw = draws.get(i);
            if (!draw.batch().equals(bound)) {
                bound = draw.batch();
                VulkanBatch batch = batches.use(bound);
                if (!batch.pipeline(mode, anyJointMirrors).equals(pipeline)) {
                    pipeline = batch.pipeline(mode, anyJointMirrors);
                    pipelines.bind(commands, pipeline);
                }
                shaders.bindMaterial(commands, materials.descriptorSet(bound.material()));
                meshes.use(bound.mesh()).bind(commands);
                batch.bind(commands);
                if (batch.isDeformed()) {
                    deformations.bind(commands, bound.mesh());
                }
                indexCount = 3 * bound.mesh().triangleCount();
            }
            VK10.vkCmdDrawIndexed(commands, indexCount, draw.count(), 0, 0, draw.first());
        }
    }

    /** Frees the copies that this frame did not use, once the GPU has finished with them. */
    public void sweep() {
        batches.sweep();
        meshes.sweep();
        materials.sweep();
        deformations.sweep();
    }

    public int residentObjects() {
        return batches.size() + meshes.size() + materials.size() + deformations.size();
    }

    /** The bytes of batches, meshes, materials, images and poses uploaded so far. */
    public long uploadedBytes() {
        return uploadedBytes;
    }
}
