package dev.detent.plugin.render.vulkan.pipeline;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.detent.plugin.render.vulkan.device.VulkanDevice;
import dev.detent.render.gpu.StockShader;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkPipelineColorBlendAttachmentState;
import org.lwjgl.vulkan.VkPipelineColorBlendStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDepthStencilStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDynamicStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineInputAssemblyStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineMultisampleStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRasterizationStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPipelineViewportStateCreateInfo;
import org.lwjgl.vulkan.VkSpecializationInfo;
import org.lwjgl.vulkan.VkSpecializationMapEntry;

/** One render pass and its graphics pipelines, each of which is created at first use. */
public final class VulkanPipelineCache {
    private static final int ALL_CHANNELS = VK10.VK_COLOR_COMPONENT_R_BIT
            | VK10.VK_COLOR_COMPONENT_G_BIT
            | VK10.VK_COLOR_COMPONENT_B_BIT
            | VK10.VK_COLOR_COMPONENT_A_BIT;

    private final VulkanDevice device;
    private final VulkanShaders shaders;
    private final VulkanRenderPass pass;
    private final Map<VulkanPipelineKey, Long> pipelines = new HashMap<>();
    private final Function<VulkanPipelineKey, Long> factory = this::create;

    /** Creates the render pass. Either format may be {@link VulkanRenderPass#NO_ATTACHMENT}. */
    public VulkanPipelineCache(
            VulkanDevice device, VulkanShaders shaders, int colorFormat, int depthFormat, int samples) {
        this.device = device;
        this.shaders = shaders;
        pass = new VulkanRenderPass(device, colorFormat, depthFormat, samples);
    }

    /** The render pass in which these pipelines draw. */
    public VulkanRenderPass pass() {
        return pass;
    }

    /** Binds a pipeline, creating it first if needed. */
    public void bind(VkCommandBuffer commands, VulkanPipelineKey key) {
        VK10.vkCmdBindPipeline(commands, VK10.VK_PIPELINE_BIND_POINT_GRAPHICS, pipelines.computeIfAbsent(key, factory));
    }

    private long create(VulkanPipelineKey key) {
        try (MemoryStack stack = stackPush()) {
            VkGraphicsPipelineCreateInfo.Buffer info = VkGraphicsPipelineCreateInfo.calloc(1, stack)
                    .sType$Default()
                    .renderPass(pass.handle())
                    .layout(shaders.layoutOf(key.shader()))
                    .pStages(stages(key, stack))
                    .pVertexInputState(VertexInputLayouts.of(key, stack))
                    .pInputAssemblyState(VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .topology(
                                    key.shader() == StockShader.LINE
                                            ? VK10.VK_PRIMITIVE_TOPOLOGY_LINE_LIST
                                            : VK10.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST))
                    .pViewportState(VkPipelineViewportStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .viewportCount(1)
                            .scissorCount(1))
                    .pDynamicState(VkPipelineDynamicStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .pDynamicStates(stack.ints(VK10.VK_DYNAMIC_STATE_VIEWPORT, VK10.VK_DYNAMIC_STATE_SCISSOR)))
                    .pRasterizationState(rasterization(key, stack))
                    .pMultisampleState(VkPipelineMultisampleStateCreateInfo.calloc(stack)
                            .sType$Default()
                            .rasterizationSamples(pass.samples()))
                    .pDepthStencilState(depth(key, stack))
                    .pColorBlendState(pass.hasColor() ? blending(key, stack) : null);
            return device.create(
                    device.scope(),
                    info,
                    (owner, wanted, callbacks, handle) ->
                            VK10.vkCreateGraphicsPipelines(owner, VK10.VK_NULL_HANDLE, wanted, callbacks, handle),
                    VK10::vkDestroyPipeline);
        }
    }

    private VkPipelineShaderStageCreateInfo.Buffer stages(VulkanPipelineKey key, MemoryStack stack) {
        VkSpecializationInfo variant = VkSpecializationInfo.calloc(stack)
                .pMapEntries(VkSpecializationMapEntry.calloc(1, stack).size(Integer.BYTES))
                .pData(stack.malloc(Integer.BYTES).putInt(0, key.variant()));
        VkPipelineShaderStageCreateInfo.Buffer stages = VkPipelineShaderStageCreateInfo.calloc(2, stack);
        for (StockShader.Stage stage : StockShader.Stage.values()) {
            stages.get()
                    .sType$Default()
                    .stage(
                            stage == StockShader.Stage.VERTEX
                                    ? VK10.VK_SHADER_STAGE_VERTEX_BIT
                                    : VK10.VK_SHADER_STAGE_FRAGMENT_BIT)
                    .module(shaders.module(key, stage))
                    .pName(stack.UTF8("main"))
                    .pSpecializationInfo(variant);
        }
        return stages.flip();
    }

    private static VkPipelineRasterizationStateCreateInfo rasterization(VulkanPipelineKey key, MemoryStack stack) {
        return VkPipelineRasterizationStateCreateInfo.calloc(stack)
                .sType$Default()
                .cullMode(key.cullsBackFaces() ? VK10.VK_CULL_MODE_BACK_BIT : VK10.VK_CULL_MODE_NONE)
                .frontFace(key.mirrored() ? VK10.VK_FRONT_FACE_COUNTER_CLOCKWISE : VK10.VK_FRONT_FACE_CLOCKWISE)
                .lineWidth(1);
    }

    private static VkPipelineDepthStencilStateCreateInfo depth(VulkanPipelineKey key, MemoryStack stack) {
        return VkPipelineDepthStencilStateCreateInfo.calloc(stack)
                .sType$Default()
                .depthTestEnable(key.drawsMeshes())
                .depthWriteEnable(key.drawsMeshes() && !key.blends())
                .depthCompareOp(
                        key.shader() == StockShader.SURFACE ? VK10.VK_COMPARE_OP_GREATER : VK10.VK_COMPARE_OP_LESS);
    }

    private static VkPipelineColorBlendStateCreateInfo blending(VulkanPipelineKey key, MemoryStack stack) {
        return VkPipelineColorBlendStateCreateInfo.calloc(stack)
                .sType$Default()
                .pAttachments(VkPipelineColorBlendAttachmentState.calloc(1, stack)
                        .colorWriteMask(ALL_CHANNELS)
                        .blendEnable(key.blends())
                        .srcColorBlendFactor(VK10.VK_BLEND_FACTOR_SRC_ALPHA)
                        .dstColorBlendFactor(VK10.VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA)
                        .dstAlphaBlendFactor(VK10.VK_BLEND_FACTOR_ONE));
    }
}
