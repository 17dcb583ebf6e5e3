package dev.detent.plugin.render.vulkan.draw;

import dev.detent.assets.Mesh;
import dev.detent.plugin.render.vulkan.device.ResourceScope;
import dev.detent.plugin.render.vulkan.device.VulkanBuffer;
import dev.detent.plugin.render.vulkan.device.VulkanDevice;
import dev.detent.plugin.render.vulkan.pipeline.VulkanShaders;
import dev.detent.render.PoseBuffer;
import dev.detent.render.gpu.DeformationInputs;
import dev.detent.render.gpu.Residents;
import java.util.List;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;

/** The storage buffers that deformed meshes read: the poses, and each mesh's joints and morph targets. */
final class VulkanDeformations {
    private static final int FLOATS_PER_ROW = 4;

    private final VulkanDevice device;
    private final VulkanShaders shaders;
    private final long maxRows;
    private final Residents<Mesh, StorageBuffer> meshes = new Residents<>(this::uploadMesh, this::free);
    private final Residents<PoseBuffer, UploadedPoses> poses =
            new Residents<>(unused -> new UploadedPoses(), copy -> free(copy.rows));
    private long posesSet;

    private record StorageBuffer(ResourceScope scope, VulkanBuffer buffer, long set) {}

    private final class UploadedPoses {
        /** It is never empty, so that there is always a set to bind. */
        StorageBuffer rows = allocate(FLOATS_PER_ROW);

        long version;
    }

    VulkanDeformations(VulkanDevice device, VulkanShaders shaders) {
        this.device = device;
        this.shaders = shaders;
        maxRows = device.physical().maxStorageRows();
    }

    /** Uploads a deformed mesh's rows if needed, and marks them as used in this frame. */
    void keep(Mesh mesh) {
        meshes.use(mesh);
    }

    /** Uploads the poses if they have changed, and marks them as used in this frame. */
    void keep(PoseBuffer current) {
        UploadedPoses copy = poses.use(current);
        if (copy.version != current.version() && current.rowCount() > 0) {
            int floats = DeformationInputs.floatsOfPoses(current, maxRows);
            if ((long) floats * Float.BYTES > copy.rows.buffer().size()) {
                free(copy.rows);
                copy.rows = allocate(Math.min(floats + floats / 4, FLOATS_PER_ROW * maxRows));
            }
            current.copyRows(device.staging().uploadFloats(copy.rows.buffer(), 0, floats));
            copy.version = current.version();
        }
        posesSet = copy.rows.set();
    }

    void bind(VkCommandBuffer commands, Mesh mesh) {
        shaders.bindDeformation(commands, posesSet, meshes.use(mesh).set());
    }

    void sweep() {
        meshes.sweep();
        poses.sweep();
    }

    int size() {
        return meshes.size() + poses.size();
    }

    private StorageBuffer uploadMesh(Mesh mesh) {
        int ints = DeformationInputs.intsOfMesh(mesh, maxRows);
        StorageBuffer rows = allocate(ints);
        DeformationInputs.writeMesh(mesh, device.staging().uploadInts(rows.buffer(), 0, ints));
        return rows;
    }

    private StorageBuffer allocate(long numbers) {
        ResourceScope scope = device.newScope();
        VulkanBuffer buffer =
                VulkanBuffer.onDevice(device, scope, numbers * Float.BYTES, VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT);
        return new StorageBuffer(scope, buffer, shaders.storageSetLayout().createSet(scope, buffer, List.of()));
    }

    private void free(StorageBuffer rows) {
        device.retire(rows.scope());
    }
}
