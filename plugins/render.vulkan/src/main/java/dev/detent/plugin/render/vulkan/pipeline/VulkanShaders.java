package dev.detent.plugin.render.vulkan.pipeline;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.detent.plugin.render.vulkan.device.VulkanDevice;
import dev.detent.render.gpu.StockShader;
import dev.detent.render.gpu.TextureSlot;
import java.nio.LongBuffer;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;

/** The stock shaders' modules, descriptor set layouts and pipeline layouts. {@link StockShader} lists the bindings. */
public final class VulkanShaders {
    private final VulkanDevice device;
    private final SpirVCompiler compiler;
    private final DescriptorSetLayout frameSetLayout;
    private final DescriptorSetLayout materialSetLayout;
    private final DescriptorSetLayout sceneSetLayout;
    private final DescriptorSetLayout storageSetLayout;
    private final long drawLayout;
    private final long resolveLayout;
    private final Map<String, Long> modulesBySource = new HashMap<>();
    private final LongBuffer oneSet = BufferUtils.createLongBuffer(1);

    /** Creates the layouts. Each shader is compiled when a pipeline first needs it. */
    public VulkanShaders(VulkanDevice device) {
        this.device = device;
        compiler = new SpirVCompiler(device);
        frameSetLayout = new DescriptorSetLayout(device, DescriptorSetLayout.BLOCK, 1);
        // The occlusion texture follows the slots.
        materialSetLayout = new DescriptorSetLayout(device, DescriptorSetLayout.BLOCK, TextureSlot.values().length + 1);
        sceneSetLayout = new DescriptorSetLayout(device, DescriptorSetLayout.NO_BUFFER, 1);
        storageSetLayout = new DescriptorSetLayout(device, DescriptorSetLayout.STORAGE, 0);
        drawLayout = createLayout(
                frameSetLayout.handle(),
                materialSetLayout.handle(),
                storageSetLayout.handle(),
                storageSetLayout.handle());
        resolveLayout = createLayout(sceneSetLayout.handle());
    }

    /** The layout of the set with the uniform block {@code Frame} and the shadow maps. */
    public DescriptorSetLayout frameSetLayout() {
        return frameSetLayout;
    }

    /** The layout of the set with the uniform block {@code Material} and its textures. */
    public DescriptorSetLayout materialSetLayout() {
        return materialSetLayout;
    }

    /** The layout of the set with the scene's colour image, which the resolve reads. */
    public DescriptorSetLayout sceneSetLayout() {
        return sceneSetLayout;
    }

    /** The layout of the set with the poses, and of the set with a mesh's joints and morph targets. */
    public DescriptorSetLayout storageSetLayout() {
        return storageSetLayout;
    }

    public void bindFrame(VkCommandBuffer commands, long set) {
        bind(commands, drawLayout, 0, set);
    }

    public void bindMaterial(VkCommandBuffer commands, long set) {
        bind(commands, drawLayout, 1, set);
    }

    public void bindDeformation(VkCommandBuffer commands, long posesSet, long meshSet) {
        bind(commands, drawLayout, 2, posesSet);
        bind(commands, drawLayout, 3, meshSet);
    }

    public void bindScene(VkCommandBuffer commands, long set) {
        bind(commands, resolveLayout, 0, set);
    }

    /** Pushes the index of the shadow map that is being drawn. */
    public void selectShadowMap(VkCommandBuffer commands, int index) {
        VK10.vkCmdPushConstants(commands, drawLayout, VK10.VK_SHADER_STAGE_VERTEX_BIT, 0, new int[] {index});
    }

    long layoutOf(StockShader shader) {
        return shader == StockShader.RESOLVE || shader == StockShader.ENCODE ? resolveLayout : drawLayout;
    }

    long module(VulkanPipelineKey key, StockShader.Stage stage) {
        return modulesBySource.computeIfAbsent(
                key.shader().vulkanSource(stage, key.variant()),
                source -> compiler.createModule(key.shader(), stage, source));
    }

    private void bind(VkCommandBuffer commands, long layout, int index, long set) {
        VK10.vkCmdBindDescriptorSets(
                commands, VK10.VK_PIPELINE_BIND_POINT_GRAPHICS, layout, index, oneSet.put(0, set), null);
    }

    private long createLayout(long... sets) {
        try (MemoryStack stack = stackPush()) {
            VkPipelineLayoutCreateInfo info = VkPipelineLayoutCreateInfo.calloc(stack)
                    .sType$Default()
                    .pSetLayouts(stack.longs(sets))
                    .pPushConstantRanges(VkPushConstantRange.calloc(1, stack)
                            .stageFlags(VK10.VK_SHADER_STAGE_VERTEX_BIT)
                            .size(Integer.BYTES));
            return device.create(device.scope(), info, VK10::vkCreatePipelineLayout, VK10::vkDestroyPipelineLayout);
        }
    }
}
