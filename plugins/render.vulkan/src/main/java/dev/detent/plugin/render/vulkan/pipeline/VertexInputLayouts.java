package dev.detent.plugin.render.vulkan.pipeline;

import dev.detent.render.gpu.ShaderInputs;
import dev.detent.render.gpu.StockShader;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkPipelineVertexInputStateCreateInfo;
import org.lwjgl.vulkan.VkVertexInputAttributeDescription;
import org.lwjgl.vulkan.VkVertexInputBindingDescription;

/** Describes the vertex buffers of the stock shaders. */
final class VertexInputLayouts {
    private static final List<Integer> FORMAT_BY_FLOATS = List.of(
            VK10.VK_FORMAT_UNDEFINED,
            VK10.VK_FORMAT_R32_SFLOAT,
            VK10.VK_FORMAT_R32G32_SFLOAT,
            VK10.VK_FORMAT_R32G32B32_SFLOAT,
            VK10.VK_FORMAT_R32G32B32A32_SFLOAT);

    /** One vertex buffer, with the number of floats in each of its attributes. */
    private record VertexBinding(int rate, List<Integer> attributes) {}

    private VertexInputLayouts() {}

    static VkPipelineVertexInputStateCreateInfo of(StockShader shader, MemoryStack stack) {
        List<VertexBinding> buffers = buffers(shader);
        int locations =
                buffers.stream().mapToInt(buffer -> buffer.attributes().size()).sum();
        VkVertexInputBindingDescription.Buffer bindings = VkVertexInputBindingDescription.calloc(buffers.size(), stack);
        VkVertexInputAttributeDescription.Buffer attributes =
                VkVertexInputAttributeDescription.calloc(locations, stack);
        for (int binding = 0, location = 0; binding < buffers.size(); binding++) {
            int offset = 0;
            for (int floats : buffers.get(binding).attributes()) {
                attributes.get(location).set(location, binding, FORMAT_BY_FLOATS.get(floats), offset);
                location++;
                offset += floats * Float.BYTES;
            }
            bindings.get(binding).set(binding, offset, buffers.get(binding).rate());
        }
        return VkPipelineVertexInputStateCreateInfo.calloc(stack)
                .sType$Default()
                .pVertexBindingDescriptions(bindings)
                .pVertexAttributeDescriptions(attributes);
    }

    private static List<VertexBinding> buffers(StockShader shader) {
        return switch (shader) {
            case SURFACE, SHADOW ->
                List.of(
                        new VertexBinding(VK10.VK_VERTEX_INPUT_RATE_VERTEX, ShaderInputs.vertexAttributes()),
                        new VertexBinding(VK10.VK_VERTEX_INPUT_RATE_INSTANCE, List.of(4, 4, 4, 4)));
            case LINE -> List.of(new VertexBinding(VK10.VK_VERTEX_INPUT_RATE_VERTEX, List.of(3, 3)));
            case RECTANGLE -> List.of(new VertexBinding(VK10.VK_VERTEX_INPUT_RATE_INSTANCE, List.of(4, 4)));
            case RESOLVE, ENCODE -> List.of();
        };
    }
}
