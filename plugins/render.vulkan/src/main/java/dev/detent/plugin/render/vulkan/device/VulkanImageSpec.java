package dev.detent.plugin.render.vulkan.device;

import org.lwjgl.vulkan.VK10;

/** The format and dimensions of a Vulkan image. */
public record VulkanImageSpec(int format, int width, int height, int levels, int layers, int samples) {
    /** An image with one mip level and one layer. */
    public static VulkanImageSpec simple(int format, int width, int height, int samples) {
        return new VulkanImageSpec(format, width, height, 1, 1, samples);
    }

    int aspect() {
        boolean depth = format == VK10.VK_FORMAT_D32_SFLOAT || format == VK10.VK_FORMAT_X8_D24_UNORM_PACK32;
        return depth ? VK10.VK_IMAGE_ASPECT_DEPTH_BIT : VK10.VK_IMAGE_ASPECT_COLOR_BIT;
    }
}
