package dev.detent.plugin.render.vulkan.draw;

import dev.detent.assets.Mesh;
import dev.detent.plugin.render.vulkan.device.Device;
import dev.detent.plugin.render.vulkan.device.Frames;
import dev.detent.plugin.render.vulkan.device.GpuBuffer;
import dev.detent.plugin.render.vulkan.device.Scope;
import dev.detent.render.gpu.ShaderInputs;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;

/** A mesh's vertices and indices. */
record GpuMesh(Scope scope, GrowingBuffer vertices, GpuBuffer indices, int indexCount) {
    static GpuMesh upload(Device device, Scope scope, Frames frames, Mesh mesh) {
        GrowingBuffer vertices = new GrowingBuffer(device, scope, frames);
        ShaderInputs.writeVertices(
                mesh, vertices.replace(Math.multiplyExact(mesh.vertexCount(), ShaderInputs.floatsPerVertex())));
        int indexCount = 3 * mesh.triangleCount();
        GpuBuffer indices = GpuBuffer.onDevice(
                device, scope, (long) indexCount * Integer.BYTES, VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT);
        frames.staging().ints(indices, mesh.indices());
        return new GpuMesh(scope, vertices, indices, indexCount);
    }

    void bind(VkCommandBuffer commands) {
        vertices.bind(commands, 0);
        VK10.vkCmdBindIndexBuffer(commands, indices.handle(), 0, VK10.VK_INDEX_TYPE_UINT32);
    }
}
