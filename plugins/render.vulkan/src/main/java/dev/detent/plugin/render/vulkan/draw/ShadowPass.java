package dev.detent.plugin.render.vulkan.draw;

import dev.detent.plugin.render.vulkan.device.Device;
import dev.detent.plugin.render.vulkan.device.Frames;
import dev.detent.plugin.render.vulkan.device.GpuBuffer;
import dev.detent.plugin.render.vulkan.device.GpuImage;
import dev.detent.plugin.render.vulkan.device.ImageShape;
import dev.detent.plugin.render.vulkan.device.Scope;
import dev.detent.plugin.render.vulkan.device.Use;
import dev.detent.plugin.render.vulkan.pipeline.Pipelines;
import dev.detent.plugin.render.vulkan.pipeline.Programs;
import dev.detent.plugin.render.vulkan.pipeline.RenderPass;
import dev.detent.plugin.render.vulkan.pipeline.SetLayout;
import dev.detent.render.ShadowMap;
import dev.detent.render.Snapshot;
import dev.detent.render.gpu.ShaderInputs;
import java.util.List;
import java.util.stream.IntStream;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Draws the shadow maps. It also keeps the block {@code Frame}, which shares a descriptor set with them. */
public final class ShadowPass {
    private final Device device;
    private final Scope scope;
    private final Frames frames;
    private final Programs programs;
    private final Pipelines pipelines;
    private final GpuBuffer frameBlock;
    private final long sampler;
    private Maps maps;

    private record Maps(Scope scope, GpuImage depths, List<RenderPass.Target> layers, long frameSet) {}

    /** Starts with one tiny map, since Vulkan wants one in the set even when there are no shadows. */
    public ShadowPass(Device device, Scope scope, Frames frames, Programs programs) {
        this.device = device;
        this.scope = scope;
        this.frames = frames;
        this.programs = programs;
        pipelines = new Pipelines(
                device,
                scope,
                programs,
                new RenderPass(device, scope, RenderPass.ABSENT, device.gpu().depthFormat(), 1));
        frameBlock = GpuBuffer.onDevice(
                device,
                scope,
                (long) ShaderInputs.floatsPerFrame() * Float.BYTES,
                VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT);
        sampler = new Samplers(device, scope).forShadows();
        maps = createMaps(1, 1);
    }

    /** Records the upload of the block. */
    public void upload(Snapshot snapshot) {
        ShaderInputs.writeFrame(snapshot, frames.staging().floats(frameBlock, 0, ShaderInputs.floatsPerFrame()));
    }

    /** Records the maps, and returns the frame's descriptor set. */
    public long draw(VkCommandBuffer commands, Snapshot snapshot, Geometry geometry) {
        List<ShadowMap> wanted = snapshot.shadowMaps();
        if (!wanted.isEmpty()
                && (wanted.get(0).size() != maps.depths().shape().width()
                        || wanted.size() > maps.layers().size())) {
            frames.retire(maps.scope());
            maps = createMaps(wanted.get(0).size(), wanted.size());
        }
        maps.depths().transition(commands, Use.NONE, Use.DEPTH_TARGET);
        for (int i = 0; i < wanted.size(); i++) {
            pipelines.pass().begin(commands, maps.layers().get(i), null);
            programs.bindFrame(commands, maps.frameSet());
            programs.selectShadowMap(commands, i);
            geometry.draw(commands, snapshot.shadowDraws(), pipelines, Geometry.Role.CASTER);
            VK10.vkCmdEndRenderPass(commands);
        }
        maps.depths().transition(commands, Use.DEPTH_TARGET, Use.SAMPLED);
        return maps.frameSet();
    }

    private Maps createMaps(int size, int count) {
        Scope own = scope.child();
        ImageShape shape = new ImageShape(device.gpu().depthFormat(), size, size, 1, count, 1);
        GpuImage depths = GpuImage.create(
                device, own, shape, VK10.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT | VK10.VK_IMAGE_USAGE_SAMPLED_BIT);
        List<RenderPass.Target> layers = IntStream.range(0, count)
                .mapToObj(layer -> pipelines.pass().createTarget(own, shape, depths.layerView(own, layer)))
                .toList();
        SetLayout.Sampled all = new SetLayout.Sampled(depths.arrayView(own), sampler);
        return new Maps(own, depths, layers, programs.frameSet().createSet(own, frameBlock, List.of(all)));
    }
}
