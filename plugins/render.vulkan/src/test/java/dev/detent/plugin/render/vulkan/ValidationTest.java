package dev.detent.plugin.render.vulkan;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.plugin.render.vulkan.device.FramesInFlight;
import dev.detent.plugin.render.vulkan.device.NativeResourceScope;
import dev.detent.plugin.render.vulkan.device.VulkanBuffer;
import dev.detent.plugin.render.vulkan.device.VulkanDevice;
import dev.detent.plugin.render.vulkan.pipeline.VulkanRenderPass;
import org.junit.jupiter.api.Test;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Plants a mistake of each kind, to show that the check on which the other tests rely can fail. */
class ValidationTest {
    private final ValidatedBackend backend = new ValidatedBackend();

    @Test
    void aWrongCallAMissingBarrierAndALeakEachFailTheCheck() {
        try (VulkanRenderer renderer = backend.open(null);
                NativeResourceScope scope = new NativeResourceScope()) {
            VulkanDevice device = renderer.device();
            FramesInFlight frames = new FramesInFlight(device, scope);
            VulkanBuffer buffer = VulkanBuffer.onDevice(device, scope, 16, VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT);
            VkCommandBuffer commands = frames.begin();
            frames.staging().uploadFloats(buffer, 0, 4);
            backend.assertClean();

            frames.staging().uploadFloats(buffer, 0, 4);
            assertThatThrownBy(backend::assertClean).hasMessageContaining("SYNC-HAZARD-WRITE");

            VK10.vkCmdBindIndexBuffer(commands, buffer.handle(), 0, VK10.VK_INDEX_TYPE_UINT32);
            assertThatThrownBy(backend::assertClean).hasMessageContaining("VUID-vkCmdBindIndexBuffer-buffer");

            new VulkanRenderPass(
                    device,
                    new NativeResourceScope(),
                    VK10.VK_FORMAT_B8G8R8A8_UNORM,
                    VulkanRenderPass.NO_ATTACHMENT,
                    1);
        }
        assertThatThrownBy(backend::assertClean).hasMessageContaining("has not been destroyed");
    }
}
