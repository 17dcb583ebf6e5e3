package dev.detent.plugin.render.vulkan.pipeline;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryStack.stackPush;

import dev.detent.plugin.render.vulkan.device.VulkanDevice;
import dev.detent.render.gpu.StockShader;
import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.shaderc.Shaderc;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;

/** Compiles the stock shaders' GLSL to SPIR-V at run time, so that there are no precompiled copies to go stale. */
final class SpirVCompiler {
    private final VulkanDevice device;
    private final long compiler;

    SpirVCompiler(VulkanDevice device) {
        this.device = device;
        compiler = Shaderc.shaderc_compiler_initialize();
        device.scope().onClose(() -> Shaderc.shaderc_compiler_release(compiler));
    }

    long createModule(StockShader shader, StockShader.Stage stage, String glsl) {
        int kind = stage == StockShader.Stage.VERTEX ? Shaderc.shaderc_vertex_shader : Shaderc.shaderc_fragment_shader;
        ByteBuffer source = MemoryUtil.memUTF8(glsl, false);
        try (MemoryStack stack = stackPush()) {
            long result = Shaderc.shaderc_compile_into_spv(
                    compiler, source, kind, stack.UTF8(shader + " " + stage), stack.UTF8("main"), MemoryUtil.NULL);
            try {
                if (Shaderc.shaderc_result_get_compilation_status(result)
                        != Shaderc.shaderc_compilation_status_success) {
                    throw new IllegalStateException(
                            "A stock shader does not compile: " + Shaderc.shaderc_result_get_error_message(result));
                }
                VkShaderModuleCreateInfo info = VkShaderModuleCreateInfo.calloc(stack)
                        .sType$Default()
                        .pCode(requireNonNull(Shaderc.shaderc_result_get_bytes(result)));
                return device.create(device.scope(), info, VK10::vkCreateShaderModule, VK10::vkDestroyShaderModule);
            } finally {
                Shaderc.shaderc_result_release(result);
            }
        } finally {
            MemoryUtil.memFree(source);
        }
    }
}
