package dev.detent.plugin.render.vulkan.draw;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryStack.stackPush;

import dev.detent.plugin.InputException;
import dev.detent.plugin.render.vulkan.device.ResourceScope;
import dev.detent.plugin.render.vulkan.device.VulkanBuffer;
import dev.detent.plugin.render.vulkan.device.VulkanDevice;
import dev.detent.plugin.render.vulkan.device.VulkanImage;
import dev.detent.plugin.render.vulkan.device.VulkanImageSpec;
import dev.detent.plugin.render.vulkan.device.VulkanResourceState;
import dev.detent.plugin.render.vulkan.pipeline.DescriptorSetLayout.SampledImage;
import dev.detent.plugin.render.vulkan.pipeline.VulkanPipelineCache;
import dev.detent.plugin.render.vulkan.pipeline.VulkanPipelineKey;
import dev.detent.plugin.render.vulkan.pipeline.VulkanRenderPass;
import dev.detent.plugin.render.vulkan.pipeline.VulkanShaders;
import dev.detent.render.Picture;
import dev.detent.render.Snapshot;
import dev.detent.render.gpu.StockShader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * The images of a frame: the scene's colour in linear half floats, its depth, and the sRGB picture resolved from it.
 */
public final class VulkanRenderTarget {
    private static final int SCENE_FORMAT = VK10.VK_FORMAT_R16G16B16A16_SFLOAT;

    /** Read as little-endian ints, its pixels are a {@link Picture}'s. */
    private static final int PICTURE_FORMAT = VK10.VK_FORMAT_B8G8R8A8_UNORM;

    private final VulkanDevice device;
    private final VulkanShaders shaders;
    private final VulkanPipelineCache resolvePipelines;
    private final long sampler;
    private final Map<Integer, VulkanPipelineCache> scenePipelinesBySamples = new HashMap<>();
    private @Nullable TargetImages images;

    private record TargetImages(
            ResourceScope scope,
            VulkanImage color,
            VulkanImage depth,
            VulkanRenderPass.Framebuffer sceneFramebuffer,
            long sceneSet,
            VulkanImage picture,
            VulkanRenderPass.Framebuffer pictureFramebuffer) {}

    /** The images are created for the first frame, which gives their size. */
    public VulkanRenderTarget(VulkanDevice device, VulkanShaders shaders) {
        this.device = device;
        this.shaders = shaders;
        resolvePipelines = new VulkanPipelineCache(device, shaders, PICTURE_FORMAT, VulkanRenderPass.NO_ATTACHMENT, 1);
        sampler = new VulkanSamplerCache(device).forFetching();
    }

    /** Throws if the picture is too large for the device. */
    public void requireFits(Snapshot snapshot) {
        int maxSize = device.physical().maxImageSize();
        if (Math.max(snapshot.width(), snapshot.height()) > maxSize) {
            throw new InputException("the Vulkan device cannot draw a picture of " + snapshot.width() + "x"
                    + snapshot.height() + "; keep its sides to " + maxSize);
        }
    }

    /** Records the start of the scene's render pass, and returns the pipelines for it. */
    public VulkanPipelineCache begin(VkCommandBuffer commands, Snapshot snapshot, long frameSet) {
        VulkanImageSpec spec = VulkanImageSpec.simple(
                SCENE_FORMAT,
                snapshot.width(),
                snapshot.height(),
                device.physical().samples(snapshot.samples()));
        VulkanPipelineCache scenePipelines =
                scenePipelinesBySamples.computeIfAbsent(spec.samples(), this::createScenePipelines);
        if (images == null || !images.color().spec().equals(spec)) {
            if (images != null) {
                device.retire(images.scope());
            }
            images = createImages(spec, scenePipelines.pass());
        }
        images.color().transition(commands, VulkanResourceState.UNDEFINED, VulkanResourceState.COLOR_TARGET);
        images.depth().transition(commands, VulkanResourceState.UNDEFINED, VulkanResourceState.DEPTH_TARGET);
        scenePipelines.pass().begin(commands, images.sceneFramebuffer(), snapshot.background());
        shaders.bindFrame(commands, frameSet);
        return scenePipelines;
    }

    /** Ends the scene pass and resolves it. Returns the picture, in the state {@code COPY_SOURCE}. */
    public VulkanImage resolve(VkCommandBuffer commands) {
        TargetImages drawn = requireNonNull(images);
        int samples = drawn.color().spec().samples();
        VK10.vkCmdEndRenderPass(commands);
        drawn.color().transition(commands, VulkanResourceState.COLOR_TARGET, VulkanResourceState.SAMPLED);
        drawn.picture().transition(commands, VulkanResourceState.UNDEFINED, VulkanResourceState.COLOR_TARGET);
        resolvePipelines.pass().begin(commands, drawn.pictureFramebuffer(), null);
        resolvePipelines.bind(
                commands,
                samples == 1
                        ? VulkanPipelineKey.opaqueTwoSided(StockShader.ENCODE, 0)
                        : VulkanPipelineKey.opaqueTwoSided(StockShader.RESOLVE, samples));
        shaders.bindScene(commands, drawn.sceneSet());
        VK10.vkCmdDraw(commands, 3, 1, 0, 0);
        VK10.vkCmdEndRenderPass(commands);
        drawn.picture().transition(commands, VulkanResourceState.COLOR_TARGET, VulkanResourceState.COPY_SOURCE);
        return drawn.picture();
    }

    /** Waits for the last frame, and copies it from the GPU. */
    public Picture read() {
        if (images == null) {
            throw new IllegalStateException("Nothing has been drawn yet.");
        }
        VulkanImage picture = images.picture();
        int[] argb = new int[picture.spec().width() * picture.spec().height()];
        try (ResourceScope scope = device.newScope();
                MemoryStack stack = stackPush()) {
            VulkanBuffer pixels = VulkanBuffer.forReading(device, scope, (long) argb.length * Integer.BYTES);
            VkCommandBuffer commands = device.frames().begin();
            VK10.vkCmdCopyImageToBuffer(
                    commands,
                    picture.handle(),
                    VulkanResourceState.COPY_SOURCE.layout(),
                    pixels.handle(),
                    picture.region(0, 0, stack));
            VulkanResourceState.COPY_TARGET.barrierBefore(VulkanResourceState.READ_BY_CPU, commands);
            device.frames().submit();
            device.frames().await();
            MemoryUtil.memIntBuffer(pixels.address(), argb.length).get(argb);
        }
        return Picture.of(picture.spec().width(), picture.spec().height(), argb);
    }

    private VulkanPipelineCache createScenePipelines(int samples) {
        return new VulkanPipelineCache(
                device, shaders, SCENE_FORMAT, device.physical().depthFormat(), samples);
    }

    private TargetImages createImages(VulkanImageSpec spec, VulkanRenderPass scenePass) {
        ResourceScope scope = device.newScope();
        VulkanImage color = VulkanImage.create(
                device, scope, spec, VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK10.VK_IMAGE_USAGE_SAMPLED_BIT);
        VulkanImage depth = VulkanImage.create(
                device,
                scope,
                VulkanImageSpec.simple(device.physical().depthFormat(), spec.width(), spec.height(), spec.samples()),
                VK10.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT);
        VulkanImage picture = VulkanImage.create(
                device,
                scope,
                VulkanImageSpec.simple(PICTURE_FORMAT, spec.width(), spec.height(), 1),
                VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT);
        long colorView = color.layerView(scope, 0);
        return new TargetImages(
                scope,
                color,
                depth,
                scenePass.createFramebuffer(scope, spec, colorView, depth.layerView(scope, 0)),
                shaders.sceneSetLayout().createSet(scope, null, List.of(new SampledImage(colorView, sampler))),
                picture,
                resolvePipelines.pass().createFramebuffer(scope, spec, picture.layerView(scope, 0)));
    }
}
