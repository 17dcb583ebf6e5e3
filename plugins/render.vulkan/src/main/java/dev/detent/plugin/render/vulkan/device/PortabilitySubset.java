package dev.detent.plugin.render.vulkan.device;

import java.util.List;
import java.util.function.Consumer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.KHRPortabilitySubset;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures2;
import org.lwjgl.vulkan.VkPhysicalDevicePortabilitySubsetFeaturesKHR;

/**
 * A driver on top of another API, such as MoltenVK, makes some parts of Vulkan optional. Of those, the renderer uses
 * only comparison samplers that are written into a descriptor set, for shadows.
 */
final class PortabilitySubset {
    static final String EXTENSION = KHRPortabilitySubset.VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME;

    private PortabilitySubset() {}

    /** Whether a device that has the extension has the feature too. The query fills in a chain of features. */
    static boolean hasComparisonSamplers(Consumer<VkPhysicalDeviceFeatures2> query) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkPhysicalDevicePortabilitySubsetFeaturesKHR offered = features(stack);
            query.accept(VkPhysicalDeviceFeatures2.calloc(stack).sType$Default().pNext(offered));
            return offered.mutableComparisonSamplers();
        }
    }

    /** Enables the extension and the feature. */
    static void request(VkDeviceCreateInfo info, List<String> extensions, MemoryStack stack) {
        extensions.add(EXTENSION);
        info.pNext(features(stack).mutableComparisonSamplers(true));
    }

    private static VkPhysicalDevicePortabilitySubsetFeaturesKHR features(MemoryStack stack) {
        return VkPhysicalDevicePortabilitySubsetFeaturesKHR.calloc(stack).sType$Default();
    }
}
