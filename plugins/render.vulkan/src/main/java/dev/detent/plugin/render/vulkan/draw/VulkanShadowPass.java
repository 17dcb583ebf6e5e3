package dev.detent.plugin.render.vulkan.draw;

import dev.detent.plugin.render.vulkan.device.ResourceScope;
import dev.detent.plugin.render.vulkan.device.VulkanBuffer;
import dev.detent.plugin.render.vulkan.device.VulkanDevice;
import dev.detent.plugin.render.vulkan.device.VulkanImage;
import dev.detent.plugin.render.vulkan.device.VulkanImageSpec;
import dev.detent.plugin.render.vulkan.device.VulkanResourceState;
import dev.detent.plugin.render.vulkan.draw.VulkanSceneResources.DrawMode;
import dev.detent.plugin.render.vulkan.pipeline.DescriptorSetLayout.SampledImage;
import dev.detent.plugin.render.vulkan.pipeline.VulkanPipelineCache;
import dev.detent.plugin.render.vulkan.pipeline.VulkanRenderPass;
import dev.detent.plugin.render.vulkan.pipeline.VulkanShaders;
import dev.detent.render.ShadowMap;
import dev.detent.render.Snapshot;
import dev.detent.render.gpu.ShaderInputs;
import java.util.List;
import java.util.stream.IntStream;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Draws the shadow maps. It also owns the uniform block {@code Frame}, which is in the same descriptor set. */
public final class VulkanShadowPass {
    private final VulkanDevice device;
    private final VulkanShaders shaders;
    private final VulkanPipelineCache pipelines;
    private final VulkanBuffer frameBlock;
    private final long sampler;
    private ShadowMapArray maps;

    private record ShadowMapArray(
            ResourceScope scope, VulkanImage depths, List<VulkanRenderPass.Framebuffer> layers, long frameSet) {}

    /** Starts with one tiny map, since the descriptor set needs an image even when there are no shadows. */
    public VulkanShadowPass(VulkanDevice device, VulkanShaders shaders) {
        this.device = device;
        this.shaders = shaders;
        pipelines = new VulkanPipelineCache(
                device,
                shaders,
                VulkanRenderPass.NO_ATTACHMENT,
                device.physical().depthFormat(),
                1);
        frameBlock = VulkanBuffer.onDevice(
                device,
                device.scope(),
                (long) ShaderInputs.floatsPerFrame() * Float.BYTES,
                VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT);
        sampler = new VulkanSamplerCache(device).forShadows();
        maps = createMaps(1, 1);
    }

    /** Records the upload of the uniform block {@code Frame}. */
    public void upload(Snapshot snapshot) {
        ShaderInputs.writeFrame(snapshot, device.staging().uploadFloats(frameBlock, 0, ShaderInputs.floatsPerFrame()));
    }

    /** Records the drawing of the shadow maps, and returns the frame's descriptor set. */
    public long draw(VkCommandBuffer commands, Snapshot snapshot, VulkanSceneResources resources) {
        List<ShadowMap> shadowMaps = snapshot.shadowMaps();
        if (!shadowMaps.isEmpty()
                && (shadowMaps.get(0).size() != maps.depths().spec().width()
                        || shadowMaps.size() > maps.layers().size())) {
            device.retire(maps.scope());
            maps = createMaps(shadowMaps.get(0).size(), shadowMaps.size());
        }
        maps.depths().transition(commands, VulkanResourceState.UNDEFINED, VulkanResourceState.DEPTH_TARGET);
        for (int i = 0; i < shadowMaps.size(); i++) {
            pipelines.pass().begin(commands, maps.layers().get(i), null);
            shaders.bindFrame(commands, maps.frameSet());
            shaders.selectShadowMap(commands, i);
            resources.draw(commands, snapshot.shadowDraws(), pipelines, DrawMode.SHADOW_CASTER);
            VK10.vkCmdEndRenderPass(commands);
        }
        maps.depths().transition(commands, VulkanResourceState.DEPTH_TARGET, VulkanResourceState.SAMPLED);
        return maps.frameSet();
    }

    private ShadowMapArray createMaps(int size, int count) {
        ResourceScope scope = device.newScope();
        VulkanImageSpec spec = new VulkanImageSpec(device.physical().depthFormat(), size, size, 1, count, 1);
        VulkanImage depths = VulkanImage.create(
                device,
                scope,
                spec,
                VK10.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT | VK10.VK_IMAGE_USAGE_SAMPLED_BIT);
        List<VulkanRenderPass.Framebuffer> layers = IntStream.range(0, count)
                .mapToObj(layer -> pipelines.pass().createFramebuffer(scope, spec, depths.layerView(scope, layer)))
                .toList();
        SampledImage all = new SampledImage(depths.arrayView(scope), sampler);
        return new ShadowMapArray(
                scope, depths, layers, shaders.frameSetLayout().createSet(scope, frameBlock, List.of(all)));
    }
}
