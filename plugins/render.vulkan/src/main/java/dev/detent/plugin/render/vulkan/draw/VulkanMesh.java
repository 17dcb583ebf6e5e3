package dev.detent.plugin.render.vulkan.draw;

import dev.detent.assets.Mesh;
import dev.detent.plugin.render.vulkan.device.FramesInFlight;
import dev.detent.plugin.render.vulkan.device.NativeResourceScope;
import dev.detent.plugin.render.vulkan.device.VulkanBuffer;
import dev.detent.plugin.render.vulkan.device.VulkanDevice;
import dev.detent.render.gpu.ShaderInputs;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;

/** A mesh's vertices and indices. */
record VulkanMesh(NativeResourceScope scope, GrowingVertexBuffer vertices, VulkanBuffer indices, int indexCount) {
    static VulkanMesh upload(VulkanDevice device, NativeResourceScope scope, FramesInFlight frames, Mesh mesh) {
        GrowingVertexBuffer vertices = new GrowingVertexBuffer(device, scope, frames);
        ShaderInputs.writeVertices(
                mesh, vertices.replace(Math.multiplyExact(mesh.vertexCount(), ShaderInputs.floatsPerVertex())));
        int indexCount = 3 * mesh.triangleCount();
        VulkanBuffer indices = VulkanBuffer.onDevice(
                device, scope, (long) indexCount * Integer.BYTES, VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT);
        frames.staging().uploadInts(indices, mesh.indices());
        return new VulkanMesh(scope, vertices, indices, indexCount);
    }

    void bind(VkCommandBuffer commands) {
        vertices.bind(commands, 0);
        VK10.vkCmdBindIndexBuffer(commands, indices.handle(), 0, VK10.VK_INDEX_TYPE_UINT32);
    }
}
