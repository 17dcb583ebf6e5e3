package dev.detent.plugin.render.vulkan.device;

import java.util.List;
import java.util.function.Consumer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.KHRPortabilitySubset;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures2;
import org.lwjgl.vulkan.VkPhysicalDevicePortabilitySubsetFeaturesKHR;

/**
 * Handles {@code VK_KHR_portability_subset}, with which a driver built on another API, such as MoltenVK, makes parts of
 * Vulkan optional. The renderer needs only one of those parts: comparison samplers in descriptor sets, for shadows.
 */
final class PortabilitySubset {
    static final String EXTENSION = KHRPortabilitySubset.VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME;

    private PortabilitySubset() {}

    /** Whether a device with the extension has that feature. {@code query} fills in the device's features. */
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
