package dev.detent.plugin.render.vulkan;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.detent.plugin.render.vulkan.device.Device;
import dev.detent.plugin.render.vulkan.device.Frames;
import dev.detent.plugin.render.vulkan.device.GpuBuffer;
import dev.detent.plugin.render.vulkan.device.Scope;
import dev.detent.plugin.render.vulkan.pipeline.RenderPass;
import org.junit.jupiter.api.Test;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Plants a mistake of each kind, to show that the check on which the other tests rely can fail. */
class ValidationTest {
    private final ValidatedBackend backend = new ValidatedBackend();

    @Test
    void aWrongCallAMissingBarrierAndALeakEachFailTheCheck() {
        try (VulkanRenderer renderer = backend.open(null);
                Scope scope = new Scope()) {
            Device device = renderer.device();
            Frames frames = new Frames(device, scope);
            GpuBuffer buffer = GpuBuffer.onDevice(device, scope, 16, VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT);
            VkCommandBuffer commands = frames.begin();
            frames.staging().floats(buffer, 0, 4);
            backend.assertClean();

            frames.staging().floats(buffer, 0, 4);
            assertThatThrownBy(backend::assertClean).hasMessageContaining("SYNC-HAZARD-WRITE");

            VK10.vkCmdBindIndexBuffer(commands, buffer.handle(), 0, VK10.VK_INDEX_TYPE_UINT32);
            assertThatThrownBy(backend::assertClean).hasMessageContaining("VUID-vkCmdBindIndexBuffer-buffer");

            new RenderPass(device, new Scope(), VK10.VK_FORMAT_B8G8R8A8_UNORM, RenderPass.ABSENT, 1);
        }
        assertThatThrownBy(backend::assertClean).hasMessageContaining("has not been destroyed");
    }
}
