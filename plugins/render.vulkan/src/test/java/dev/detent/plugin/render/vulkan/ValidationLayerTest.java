package dev.detent.plugin.render.vulkan;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.plugin.render.vulkan.device.ResourceScope;
import dev.detent.plugin.render.vulkan.device.VulkanBuffer;
import dev.detent.plugin.render.vulkan.device.VulkanDevice;
import org.junit.jupiter.api.Test;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkFenceCreateInfo;

/** Plants a mistake of each kind, to show that the check on which the other tests rely can fail. */
class ValidationLayerTest {
    private final ValidatedBackend backend = new ValidatedBackend();

    @Test
    void aWrongCallAMissingBarrierAndALeakEachFailTheCheck() {
        try (VulkanRenderer renderer = backend.open(null);
                ResourceScope scope = new ResourceScope()) {
            VulkanDevice device = renderer.device();
            VulkanBuffer buffer = VulkanBuffer.onDevice(device, scope, 16, VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT);
            VkCommandBuffer commands = device.frames().begin();
            device.staging().uploadFloats(buffer, 0, 4);
            backend.assertClean();

            device.staging().uploadFloats(buffer, 0, 4);
            assertThatThrownBy(backend::assertClean).hasMessageContaining("SYNC-HAZARD-WRITE");

            VK10.vkCmdBindIndexBuffer(commands, buffer.handle(), 0, VK10.VK_INDEX_TYPE_UINT32);
            assertThatThrownBy(backend::assertClean).hasMessageContaining("VUID-vkCmdBindIndexBuffer-buffer");

            device.create(
                    new ResourceScope(),
                    VkFenceCreateInfo.create().sType$Default(),
                    VK10::vkCreateFence,
                    VK10::vkDestroyFence);
        }
        assertThatThrownBy(backend::assertClean).hasMessageContaining("has not been destroyed");
    }
}
