package dev.detent.plugin.render.vulkan;

import dev.detent.plugin.render.vulkan.device.Device;
import dev.detent.plugin.render.vulkan.device.Frames;
import dev.detent.plugin.render.vulkan.device.Gpu;
import dev.detent.plugin.render.vulkan.device.GpuImage;
import dev.detent.plugin.render.vulkan.device.Instances;
import dev.detent.plugin.render.vulkan.device.Scope;
import dev.detent.plugin.render.vulkan.device.SwapChain;
import dev.detent.plugin.render.vulkan.device.Use;
import dev.detent.plugin.render.vulkan.draw.Canvas;
import dev.detent.plugin.render.vulkan.draw.Geometry;
import dev.detent.plugin.render.vulkan.draw.OverlayPass;
import dev.detent.plugin.render.vulkan.draw.ShadowPass;
import dev.detent.plugin.render.vulkan.pipeline.Pipelines;
import dev.detent.plugin.render.vulkan.pipeline.Programs;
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

/** One frame is the uploads, the shadow pass, the scene and its overlay, the resolve, and in a window the showing. */
final class VulkanRenderer implements Renderer {
    private final Scope scope;
    private final Device device;
    private final Frames frames;
    private final @Nullable SwapChain swapChain;
    private final Geometry geometry;
    private final ShadowPass shadows;
    private final OverlayPass overlay;
    private final Canvas canvas;
    private boolean unusable;

    private VulkanRenderer(Scope scope, @Nullable VkSurface window, Consumer<String> warnings, boolean validates) {
        this.scope = scope;
        VkInstance instance = Instances.create(
                scope, window == null ? List.of() : window.instanceExtensions(), validates ? warnings : null);
        long surface = window == null ? VK10.VK_NULL_HANDLE : window.create(instance.address());
        if (window != null) {
            scope.onClose(() -> KHRSurface.vkDestroySurfaceKHR(instance, surface, null));
        }
        device = new Device(scope, Gpu.choose(instance, surface), window != null);
        swapChain = window == null ? null : new SwapChain(device, scope, surface, window.vsync());
        frames = new Frames(device, scope);
        Programs programs = new Programs(device, scope);
        geometry = new Geometry(device, scope, frames, programs, warnings);
        shadows = new ShadowPass(device, scope, frames, programs);
        overlay = new OverlayPass(device, scope, frames);
        canvas = new Canvas(device, scope, frames, programs);
    }

    static VulkanRenderer open(@Nullable VkSurface window, Consumer<String> warnings, boolean validates) {
        Scope scope = new Scope();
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
        canvas.requireFits(snapshot);
        // A frame that fails half way loses uploads that the copies have already counted as made.
        unusable = true;
        VkCommandBuffer commands = frames.begin();
        geometry.upload(snapshot.batches());
        shadows.upload(snapshot);
        overlay.upload(snapshot.overlay());
        Use.COPY_TARGET.before(Use.DRAW_INPUT, commands);

        long frameSet = shadows.draw(commands, snapshot, geometry);
        Pipelines scene = canvas.begin(commands, snapshot, frameSet);
        geometry.draw(
                commands,
                snapshot.draws(),
                scene,
                snapshot.shadowMaps().isEmpty() ? Geometry.Role.PLAIN : Geometry.Role.SHADOWED);
        overlay.draw(commands, snapshot.overlay(), scene);
        GpuImage picture = canvas.resolve(commands);
        geometry.sweep();
        if (swapChain == null) {
            frames.submit();
        } else {
            frames.submitAndShow(picture, swapChain);
        }
        unusable = false;
    }

    @Override
    public void finish() {
        requireUsable();
        frames.await();
    }

    @Override
    public Picture read() {
        requireUsable();
        return canvas.read();
    }

    @Override
    public int residentObjects() {
        return geometry.residentObjects();
    }

    @Override
    public long uploadedBytes() {
        return geometry.uploadedBytes();
    }

    @Override
    public void close() {
        unusable = true;
        if (device.objects() > 0) {
            device.awaitIdle();
        }
        scope.close();
    }

    Device device() {
        return device;
    }

    private void requireUsable() {
        if (unusable) {
            throw new IllegalStateException("The Vulkan renderer is closed, or failed in an earlier frame.");
        }
    }
}
