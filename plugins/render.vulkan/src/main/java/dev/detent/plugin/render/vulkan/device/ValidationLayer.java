package dev.detent.plugin.render.vulkan.device;

import static org.lwjgl.system.MemoryStack.stackPush;

import java.util.List;
import java.util.function.Consumer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Platform;
import org.lwjgl.vulkan.EXTDebugUtils;
import org.lwjgl.vulkan.EXTValidationFeatures;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackDataEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCreateInfoEXT;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkValidationFeaturesEXT;

/** Enables Khronos's validation layer, with synchronisation checks, and passes on its messages. */
final class ValidationLayer {
    private final VkDebugUtilsMessengerCallbackEXT callback;

    ValidationLayer(ResourceScope scope, Consumer<String> listener) {
        callback = VkDebugUtilsMessengerCallbackEXT.create((severity, types, data, user) -> {
            listener.accept(String.valueOf(
                    VkDebugUtilsMessengerCallbackDataEXT.create(data).pMessageString()));
            return VK10.VK_FALSE;
        });
        scope.onClose(callback::free);
    }

    /** What to do when the layer is missing. */
    static String advice(Platform platform) {
        return "install the Vulkan SDK"
                + switch (platform) {
                    case LINUX -> " (Debian and Ubuntu: apt install vulkan-validationlayers)";
                    case MACOSX ->
                        ", and start Java with -Dorg.lwjgl.vulkan.libname=/usr/local/lib/libvulkan.1.dylib, or wherever"
                                + " its loader is; LWJGL otherwise loads MoltenVK itself, which loads no layers";
                    default -> "";
                };
    }

    /** Requests the layer. The messenger given here reports only on creating and destroying the instance. */
    void request(VkInstanceCreateInfo info, List<String> extensions, MemoryStack stack) {
        extensions.add(EXTDebugUtils.VK_EXT_DEBUG_UTILS_EXTENSION_NAME);
        extensions.add(EXTValidationFeatures.VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME);
        info.ppEnabledLayerNames(VulkanInstanceFactory.toPointers(List.of("VK_LAYER_KHRONOS_validation"), stack))
                .pNext(messenger(stack))
                .pNext(VkValidationFeaturesEXT.calloc(stack)
                        .sType$Default()
                        .pEnabledValidationFeatures(stack.ints(
                                EXTValidationFeatures.VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT)));
    }

    void listen(ResourceScope scope, VkInstance instance) {
        try (MemoryStack stack = stackPush()) {
            long[] handle = new long[1];
            VulkanErrors.check(
                    EXTDebugUtils.vkCreateDebugUtilsMessengerEXT(instance, messenger(stack), null, handle),
                    "listen to validation");
            scope.onClose(() -> EXTDebugUtils.vkDestroyDebugUtilsMessengerEXT(instance, handle[0], null));
        }
    }

    private VkDebugUtilsMessengerCreateInfoEXT messenger(MemoryStack stack) {
        return VkDebugUtilsMessengerCreateInfoEXT.calloc(stack)
                .sType$Default()
                .messageSeverity(EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT
                        | EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT)
                .messageType(EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT
                        | EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT)
                .pfnUserCallback(callback);
    }
}
