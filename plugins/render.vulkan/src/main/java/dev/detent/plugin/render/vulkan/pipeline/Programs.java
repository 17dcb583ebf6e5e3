package dev.detent.plugin.render.vulkan.pipeline;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.detent.plugin.render.vulkan.device.Device;
import dev.detent.plugin.render.vulkan.device.Scope;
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

/** The stock shaders and the layouts of what they read, as {@link StockShader} lists it. */
public final class Programs {
    private final Device device;
    private final Scope scope;
    private final SpirV compiler;
    private final SetLayout frameSet;
    private final SetLayout materialSet;
    private final SetLayout sceneSet;
    private final long drawLayout;
    private final long resolveLayout;
    private final Map<Half, Long> modules = new HashMap<>();
    private final LongBuffer oneSet = BufferUtils.createLongBuffer(1);

    private record Half(StockShader shader, StockShader.Stage stage) {}

    /** Makes the layouts. Shaders wait until a pipeline needs them. */
    public Programs(Device device, Scope scope) {
        this.device = device;
        this.scope = scope;
        compiler = new SpirV(scope);
        frameSet = new SetLayout(device, scope, true, 1);
        materialSet = new SetLayout(device, scope, true, TextureSlot.values().length);
        sceneSet = new SetLayout(device, scope, false, 1);
        drawLayout = createLayout(frameSet.handle(), materialSet.handle());
        resolveLayout = createLayout(sceneSet.handle());
    }

    /** The block {@code Frame} and the shadow maps. */
    public SetLayout frameSet() {
        return frameSet;
    }

    /** The block {@code Material} and its textures. */
    public SetLayout materialSet() {
        return materialSet;
    }

    /** The target that is resolved. */
    public SetLayout sceneSet() {
        return sceneSet;
    }

    /** Records the use of a {@link #frameSet}. */
    public void bindFrame(VkCommandBuffer commands, long set) {
        bind(commands, drawLayout, 0, set);
    }

    /** Records the use of a {@link #materialSet}. */
    public void bindMaterial(VkCommandBuffer commands, long set) {
        bind(commands, drawLayout, 1, set);
    }

    /** Records the use of a {@link #sceneSet}. */
    public void bindScene(VkCommandBuffer commands, long set) {
        bind(commands, resolveLayout, 0, set);
    }

    /** Records which shadow map is being drawn. */
    public void selectShadowMap(VkCommandBuffer commands, int index) {
        VK10.vkCmdPushConstants(commands, drawLayout, VK10.VK_SHADER_STAGE_VERTEX_BIT, 0, new int[] {index});
    }

    long layoutOf(StockShader shader) {
        return shader == StockShader.RESOLVE || shader == StockShader.ENCODE ? resolveLayout : drawLayout;
    }

    long module(StockShader shader, StockShader.Stage stage) {
        return modules.computeIfAbsent(
                new Half(shader, stage), half -> compiler.createModule(device, scope, shader, stage));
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
            return device.create(scope, info, VK10::vkCreatePipelineLayout, VK10::vkDestroyPipelineLayout);
        }
    }
}
