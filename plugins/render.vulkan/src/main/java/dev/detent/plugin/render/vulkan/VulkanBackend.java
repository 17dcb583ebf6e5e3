package dev.detent.plugin.render.vulkan;

import dev.detent.plugin.InputException;
import dev.detent.plugin.render.vulkan.device.ResourceScope;
import dev.detent.plugin.render.vulkan.device.VulkanInstanceFactory;
import dev.detent.plugin.render.vulkan.device.VulkanPhysicalDevice;
import dev.detent.render.RenderCapability;
import dev.detent.render.RenderSettings;
import dev.detent.render.Renderer;
import dev.detent.render.Surfaces;
import dev.detent.render.WindowedBackend;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.lwjgl.vulkan.VK10;

/**
 * The backend for any device with Vulkan 1.1, Mesa's lavapipe among them. With the system property {@code
 * detent.vulkan.validation} true, it runs under the validation layer and gives the layer's messages as warnings.
 */
public final class VulkanBackend implements WindowedBackend {
    @Override
    public String id() {
        return "vulkan";
    }

    @Override
    public Set<RenderCapability> capabilities() {
        return Set.of(RenderCapability.values());
    }

    @Override
    public Optional<String> whyUnavailable() {
        try (ResourceScope scope = new ResourceScope()) {
            VulkanPhysicalDevice.choose(
                    VulkanInstanceFactory.create(scope, List.of(), validates() ? ignored -> {} : null),
                    VK10.VK_NULL_HANDLE);
            return Optional.empty();
        } catch (InputException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    @Override
    public Renderer open(RenderSettings settings) {
        return VulkanRenderer.open(null, settings::warn, validates());
    }

    @Override
    public Renderer open(RenderSettings settings, Surfaces window) {
        return VulkanRenderer.open(window.vk(), settings::warn, validates());
    }

    private static boolean validates() {
        return Boolean.getBoolean("detent.vulkan.validation");
    }
}
