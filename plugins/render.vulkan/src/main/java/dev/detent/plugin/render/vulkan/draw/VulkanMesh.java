package dev.detent.plugin.render.vulkan.draw;

import dev.detent.assets.Mesh;
import dev.detent.plugin.render.vulkan.device.ResourceScope;
import dev.detent.plugin.render.vulkan.device.VulkanBuffer;
import dev.detent.plugin.render.vulkan.device.VulkanDevice;
import dev.detent.render.gpu.ShaderInputs;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;

/** A mesh's vertex buffer and index buffer. */
final class VulkanMesh {
    private final VulkanDevice device;
    private final GrowingVertexBuffer vertices;
    private final ResourceScope indexScope;
    private final VulkanBuffer indices;

    VulkanMesh(VulkanDevice device, Mesh mesh) {
        this.device = device;
        vertices = new GrowingVertexBuffer(device);
        int floats = Math.multiplyExact(mesh.vertexCount(), ShaderInputs.floatsPerVertex());
        ShaderInputs.writeVertices(mesh, vertices.replace(floats));
        indexScope = device.newScope();
        long indexBytes = 3L * mesh.triangleCount() * Integer.BYTES;
        indices = VulkanBuffer.onDevice(device, indexScope, indexBytes, VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT);
        device.staging().uploadInts(indices, 0, 3 * mesh.triangleCount()).put(mesh.indices());
    }

    void bind(VkCommandBuffer commands) {
        vertices.bind(commands, 0);
        VK10.vkCmdBindIndexBuffer(commands, indices.handle(), 0, VK10.VK_INDEX_TYPE_UINT32);
    }

    void free() {
        vertices.free();
        device.retire(indexScope);
    }
}
