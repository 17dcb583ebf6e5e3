package dev.detent.plugin.render.vulkan.pipeline;

import dev.detent.render.gpu.ShaderInputs;
import java.util.List;
import java.util.function.IntUnaryOperator;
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

    private static final VertexBinding VERTICES =
            new VertexBinding(VK10.VK_VERTEX_INPUT_RATE_VERTEX, ShaderInputs.vertexAttributes());
    private static final VertexBinding INSTANCES =
            new VertexBinding(VK10.VK_VERTEX_INPUT_RATE_INSTANCE, List.of(4, 4, 4, 4));
    private static final VertexBinding POSE_OFFSETS =
            new VertexBinding(VK10.VK_VERTEX_INPUT_RATE_INSTANCE, List.of(2), size -> VK10.VK_FORMAT_R32G32_SINT);

    /** One vertex buffer, with the number of 32-bit components in each of its attributes. */
    private record VertexBinding(int rate, List<Integer> attributes, IntUnaryOperator formatBySize) {
        /** A buffer of floats. */
        VertexBinding(int rate, List<Integer> attributes) {
            this(rate, attributes, FORMAT_BY_FLOATS::get);
        }
    }

    private VertexInputLayouts() {}

    static VkPipelineVertexInputStateCreateInfo of(VulkanPipelineKey key, MemoryStack stack) {
        List<VertexBinding> buffers = buffers(key);
        int locations =
                buffers.stream().mapToInt(buffer -> buffer.attributes().size()).sum();
        VkVertexInputBindingDescription.Buffer bindings = VkVertexInputBindingDescription.calloc(buffers.size(), stack);
        VkVertexInputAttributeDescription.Buffer attributes =
                VkVertexInputAttributeDescription.calloc(locations, stack);
        for (int binding = 0, location = 0; binding < buffers.size(); binding++) {
            int offset = 0;
            for (int size : buffers.get(binding).attributes()) {
                int format = buffers.get(binding).formatBySize().applyAsInt(size);
                attributes.get(location).set(location, binding, format, offset);
                location++;
                offset += size * Float.BYTES;
            }
            bindings.get(binding).set(binding, offset, buffers.get(binding).rate());
        }
        return VkPipelineVertexInputStateCreateInfo.calloc(stack)
                .sType$Default()
                .pVertexBindingDescriptions(bindings)
                .pVertexAttributeDescriptions(attributes);
    }

    private static List<VertexBinding> buffers(VulkanPipelineKey key) {
        return switch (key.shader()) {
            case SURFACE, SHADOW ->
                key.deformed() ? List.of(VERTICES, INSTANCES, POSE_OFFSETS) : List.of(VERTICES, INSTANCES);
            case LINE -> List.of(new VertexBinding(VK10.VK_VERTEX_INPUT_RATE_VERTEX, List.of(3, 3)));
            case RECTANGLE -> List.of(new VertexBinding(VK10.VK_VERTEX_INPUT_RATE_INSTANCE, List.of(4, 4)));
            case RESOLVE, ENCODE -> List.of();
        };
    }
}
