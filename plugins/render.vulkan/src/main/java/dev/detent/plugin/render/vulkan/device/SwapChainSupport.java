package dev.detent.plugin.render.vulkan.device;

import static org.lwjgl.system.MemoryStack.stackPush;

import java.nio.IntBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.KHRSurface;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkSurfaceCapabilitiesKHR;
import org.lwjgl.vulkan.VkSurfaceFormatKHR;

/** Queries the formats, present modes and capabilities that a device supports for a window's surface. */
record SwapChainSupport(VulkanPhysicalDevice gpu, long surface) {
    private static final String ATTEMPT = "use the window";

    /** Pictures are encoded as sRGB already, so the format must not encode them again. */
    private static final List<Integer> FORMATS = List.of(VK10.VK_FORMAT_B8G8R8A8_UNORM, VK10.VK_FORMAT_R8G8B8A8_UNORM);

    VkSurfaceCapabilitiesKHR capabilities(MemoryStack stack) {
        VkSurfaceCapabilitiesKHR capabilities = VkSurfaceCapabilitiesKHR.calloc(stack);
        VulkanErrors.check(
                KHRSurface.vkGetPhysicalDeviceSurfaceCapabilitiesKHR(gpu.handle(), surface, capabilities), ATTEMPT);
        return capabilities;
    }

    int format() {
        try (MemoryStack stack = stackPush()) {
            IntBuffer count = stack.callocInt(1);
            VulkanErrors.check(
                    KHRSurface.vkGetPhysicalDeviceSurfaceFormatsKHR(gpu.handle(), surface, count, null), ATTEMPT);
            VkSurfaceFormatKHR.Buffer formats = VkSurfaceFormatKHR.calloc(count.get(0), stack);
            VulkanErrors.check(
                    KHRSurface.vkGetPhysicalDeviceSurfaceFormatsKHR(gpu.handle(), surface, count, formats), ATTEMPT);
            boolean copies = (capabilities(stack).supportedUsageFlags() & VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT) != 0;
            return formats.stream()
                    .filter(offered -> copies && offered.colorSpace() == KHRSurface.VK_COLOR_SPACE_SRGB_NONLINEAR_KHR)
                    .map(VkSurfaceFormatKHR::format)
                    .filter(FORMATS::contains)
                    .findFirst()
                    .orElseThrow(() ->
                            VulkanErrors.noDriver("the Vulkan driver cannot copy 8-bit pictures into this window"));
        }
    }

    /**
     * Without vsync, mailbox is preferred since it never tears. That matters on Wayland, where vsync is always off
     * here.
     */
    int presentMode(boolean vsync) {
        int[] count = new int[1];
        VulkanErrors.check(
                KHRSurface.vkGetPhysicalDeviceSurfacePresentModesKHR(gpu.handle(), surface, count, null), ATTEMPT);
        int[] modes = new int[count[0]];
        VulkanErrors.check(
                KHRSurface.vkGetPhysicalDeviceSurfacePresentModesKHR(gpu.handle(), surface, count, modes), ATTEMPT);
        return IntStream.of(KHRSurface.VK_PRESENT_MODE_MAILBOX_KHR, KHRSurface.VK_PRESENT_MODE_IMMEDIATE_KHR)
                .filter(unsynced -> !vsync && IntStream.of(modes).anyMatch(mode -> mode == unsynced))
                .findFirst()
                .orElse(KHRSurface.VK_PRESENT_MODE_FIFO_KHR);
    }
}
