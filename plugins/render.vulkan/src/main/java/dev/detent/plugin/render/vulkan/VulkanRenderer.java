package dev.detent.plugin.render.vulkan;

import dev.detent.plugin.render.vulkan.device.ResourceScope;
import dev.detent.plugin.render.vulkan.device.VulkanDevice;
import dev.detent.plugin.render.vulkan.device.VulkanImage;
import dev.detent.plugin.render.vulkan.device.VulkanInstanceFactory;
import dev.detent.plugin.render.vulkan.device.VulkanPhysicalDevice;
import dev.detent.plugin.render.vulkan.device.VulkanResourceState;
import dev.detent.plugin.render.vulkan.device.VulkanSwapChain;
import dev.detent.plugin.render.vulkan.draw.VulkanOverlayPass;
import dev.detent.plugin.render.vulkan.draw.VulkanRenderTarget;
import dev.detent.plugin.render.vulkan.draw.VulkanSceneResources;
import dev.detent.plugin.render.vulkan.draw.VulkanSceneResources.DrawMode;
import dev.detent.plugin.render.vulkan.draw.VulkanShadowPass;
import dev.detent.plugin.render.vulkan.pipeline.VulkanPipelineCache;
import dev.detent.plugin.render.vulkan.pipeline.VulkanShaders;
import dev.detent.render.Picture;
import dev.detent.render.Renderer;
import dev.detent.render.Snapshot;
import dev.detent.render.VkSurface;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.KHRSurface;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkInstance;

/** Draws with Vulkan. A frame uploads changes, runs the shadow, scene and overlay passes, resolves, and presents. */
final class VulkanRenderer implements Renderer {
    private final ResourceScope scope;
    private final VulkanDevice device;
    private final @Nullable VulkanSwapChain swapChain;
    private final VulkanSceneResources resources;
    private final VulkanShadowPass shadows;
    private final VulkanOverlayPass overlay;
    private final VulkanRenderTarget target;
    private boolean unusable;

    private VulkanRenderer(
            ResourceScope scope, @Nullable VkSurface window, Consumer<String> warnings, boolean validates) {
        this.scope = scope;
        VkInstance instance = VulkanInstanceFactory.create(
                scope, window == null ? List.of() : window.instanceExtensions(), validates ? warnings : null);
        long surface = window == null ? VK10.VK_NULL_HANDLE : window.create(instance.address());
        if (window != null) {
            scope.onClose(() -> KHRSurface.vkDestroySurfaceKHR(instance, surface, null));
        }
        device = new VulkanDevice(scope, VulkanPhysicalDevice.choose(instance, surface), window != null);
        swapChain = window == null ? null : new VulkanSwapChain(device, surface, window.vsync());
        VulkanShaders shaders = new VulkanShaders(device);
        resources = new VulkanSceneResources(device, shaders, warnings);
        shadows = new VulkanShadowPass(device, shaders);
        overlay = new VulkanOverlayPass(device);
        target = new VulkanRenderTarget(device, shaders);
    }

    static VulkanRenderer open(@Nullable VkSurface window, Consumer<String> warnings, boolean validates) {
        ResourceScope scope = new ResourceScope();
        try {
            return new VulkanRenderer(scope, window, warnings, validates);
        } catch (RuntimeException | Error e) {
            scope.close();
            throw e;
        }
    }

    @Override
    public void draw(Snapshot snapshot) {
        requireUsable();
        target.requireFits(snapshot);
        // If this frame fails half way, its uploads are lost although the caches count them as done.
        unusable = true;
        VkCommandBuffer commands = device.frames().begin();
        resources.upload(snapshot);
        shadows.upload(snapshot);
        overlay.upload(snapshot.overlay());
        VulkanResourceState.COPY_TARGET.barrierBefore(VulkanResourceState.DRAW_INPUT, commands);

        long frameSet = shadows.draw(commands, snapshot, resources);
        VulkanPipelineCache scene = target.begin(commands, snapshot, frameSet);
        resources.draw(
                commands,
                snapshot.draws(),
                scene,
                snapshot.shadowMaps().isEmpty() ? DrawMode.UNSHADOWED : DrawMode.SHADOWED);
        overlay.draw(commands, snapshot.overlay(), scene);
        VulkanImage picture = target.resolve(commands);
        resources.sweep();
        if (swapChain == null) {
            device.frames().submit();
        } else {
            swapChain.submitAndPresent(picture);
        }
        unusable = false;
    }

    @Override
    public void finish() {
        requireUsable();
        device.frames().await();
    }

    @Override
    public Picture read() {
        requireUsable();
        return target.read();
    }

    @Override
    public int residentObjects() {
        return resources.residentObjects();
    }

    @Override
    public long uploadedBytes() {
        return resources.uploadedBytes();
    }

    @Override
    public void close() {
        unusable = true;
        // After an earlier close there is no device left to wait for.
        if (device.liveObjects() > 0) {
            device.awaitIdle();
        }
        scope.close();
    }

    VulkanDevice device() {
        return device;
    }

    private void requireUsable() {
        if (unusable) {
            throw new IllegalStateException("The Vulkan renderer is closed, or failed in an earlier frame.");
        }
    }
}
