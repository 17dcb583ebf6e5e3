package dev.detent.plugin.render.vulkan.device;

import static org.lwjgl.system.MemoryStack.stackPush;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.KHRSurface;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK11;
import org.lwjgl.vulkan.VkFormatProperties;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkQueueFamilyProperties;

/**
 * A GPU or software device that can draw, with its limits.
 *
 * @param type its {@code VkPhysicalDeviceType}
 * @param sampleCounts the supported numbers of samples, which are powers of two, as a bit mask
 * @param maxStorageRows the most rows of 16 bytes that a shader can read from a storage buffer
 */
public record VulkanPhysicalDevice(
        VkPhysicalDevice handle,
        int type,
        int queueFamily,
        int maxImageSize,
        int sampleCounts,
        int depthFormat,
        long maxStorageRows) {
    private static final List<Integer> PREFERENCE = List.of(
            VK10.VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU,
            VK10.VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU,
            VK10.VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU,
            VK10.VK_PHYSICAL_DEVICE_TYPE_OTHER,
            VK10.VK_PHYSICAL_DEVICE_TYPE_CPU);

    /** Chooses the fastest type of device that can draw. Unless the surface is null, it must also present to that. */
    public static VulkanPhysicalDevice choose(VkInstance instance, long surface) {
        try (MemoryStack stack = stackPush()) {
            IntBuffer count = stack.callocInt(1);
            VK10.vkEnumeratePhysicalDevices(instance, count, null);
            PointerBuffer handles = stack.callocPointer(count.get(0));
            VK10.vkEnumeratePhysicalDevices(instance, count, handles);
            return IntStream.range(0, Math.min(count.get(0), handles.capacity()))
                    .mapToObj(i -> examine(new VkPhysicalDevice(handles.get(i), instance), surface))
                    .flatMap(Optional::stream)
                    .filter(VulkanPhysicalDevice::hasComparisonSamplers)
                    .min(Comparator.comparingInt(gpu -> PREFERENCE.indexOf(gpu.type())))
                    .orElseThrow(() -> VulkanErrors.noDriver("no device offers Vulkan 1.1 with comparison samplers"
                            + (surface == VK10.VK_NULL_HANDLE ? "" : " in this window")));
        }
    }

    /** The smallest supported number of samples that is at least {@code wanted}, or else the largest. */
    public int samples(int wanted) {
        int enough = sampleCounts & -wanted;
        return enough != 0 ? Integer.lowestOneBit(enough) : Integer.highestOneBit(sampleCounts);
    }

    boolean hasExtension(String extension) {
        return VulkanInstanceFactory.listsExtension(
                (count, list) -> VK10.vkEnumerateDeviceExtensionProperties(handle, (ByteBuffer) null, count, list),
                extension);
    }

    private boolean hasComparisonSamplers() {
        return !hasExtension(PortabilitySubset.EXTENSION)
                || PortabilitySubset.hasComparisonSamplers(
                        features -> VK11.vkGetPhysicalDeviceFeatures2(handle, features));
    }

    private static Optional<VulkanPhysicalDevice> examine(VkPhysicalDevice handle, long surface) {
        try (MemoryStack stack = stackPush()) {
            VkPhysicalDeviceProperties properties = VkPhysicalDeviceProperties.calloc(stack);
            VK10.vkGetPhysicalDeviceProperties(handle, properties);
            int family = queueFamily(handle, surface, stack);
            if (family < 0 || properties.apiVersion() < VulkanInstanceFactory.API_VERSION) {
                return Optional.empty();
            }
            VkPhysicalDeviceLimits limits = properties.limits();
            return Optional.of(new VulkanPhysicalDevice(
                    handle,
                    properties.deviceType(),
                    family,
                    Math.min(
                            limits.maxImageDimension2D(),
                            Math.min(limits.maxFramebufferWidth(), limits.maxFramebufferHeight())),
                    limits.framebufferColorSampleCounts()
                            & limits.framebufferDepthSampleCounts()
                            & limits.sampledImageColorSampleCounts(),
                    depthFormat(handle, stack),
                    Integer.toUnsignedLong(limits.maxStorageBufferRange()) / (4 * Float.BYTES)));
        }
    }

    private static int queueFamily(VkPhysicalDevice handle, long surface, MemoryStack stack) {
        IntBuffer count = stack.callocInt(1);
        VK10.vkGetPhysicalDeviceQueueFamilyProperties(handle, count, null);
        VkQueueFamilyProperties.Buffer families = VkQueueFamilyProperties.calloc(count.get(0), stack);
        VK10.vkGetPhysicalDeviceQueueFamilyProperties(handle, count, families);
        for (int family = 0; family < families.capacity(); family++) {
            int[] presents = {VK10.VK_TRUE};
            if (surface != VK10.VK_NULL_HANDLE) {
                VulkanErrors.check(
                        KHRSurface.vkGetPhysicalDeviceSurfaceSupportKHR(handle, family, surface, presents),
                        "use the window");
            }
            if ((families.get(family).queueFlags() & VK10.VK_QUEUE_GRAPHICS_BIT) != 0 && presents[0] == VK10.VK_TRUE) {
                return family;
            }
        }
        return -1;
    }

    /** Vulkan guarantees that at least one of these two formats can be a depth attachment. */
    private static int depthFormat(VkPhysicalDevice handle, MemoryStack stack) {
        VkFormatProperties format = VkFormatProperties.calloc(stack);
        VK10.vkGetPhysicalDeviceFormatProperties(handle, VK10.VK_FORMAT_D32_SFLOAT, format);
        boolean floats = (format.optimalTilingFeatures() & VK10.VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT) != 0;
        return floats ? VK10.VK_FORMAT_D32_SFLOAT : VK10.VK_FORMAT_X8_D24_UNORM_PACK32;
    }
}
