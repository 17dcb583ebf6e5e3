package dev.detent.plugin.render.vulkan.draw;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.detent.assets.Texture;
import dev.detent.plugin.render.vulkan.device.NativeResourceScope;
import dev.detent.plugin.render.vulkan.device.VulkanDevice;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkSamplerCreateInfo;

/** Makes samplers. Textures share theirs, since a driver may allow only a few thousand. */
final class VulkanSamplerCache {
    /** Vulkan's way to turn mipmaps off: this rounds to the first level, and still counts as minifying. */
    private static final float NO_MIPMAPS = 0.25f;

    private final VulkanDevice device;
    private final NativeResourceScope scope;
    private final Map<Style, Long> made = new HashMap<>();

    private record Style(Texture.Wrap wrapU, Texture.Wrap wrapV, Filters filters, boolean compares) {}

    private record Filters(boolean enlarged, boolean shrunk, boolean mipmaps, boolean blendsMipmaps) {
        static Filters withoutMipmaps(boolean smooth) {
            return new Filters(smooth, smooth, false, false);
        }
    }

    VulkanSamplerCache(VulkanDevice device, NativeResourceScope scope) {
        this.device = device;
        this.scope = scope;
    }

    long of(Texture texture) {
        Filters filters = new Filters(
                texture.isSmooth(),
                texture.isSmoothWhenShrunk(),
                texture.hasMipmaps(),
                texture.hasMipmaps() && texture.blendsMipmaps());
        return of(new Style(texture.wrapU(), texture.wrapV(), filters, false));
    }

    long forShadows() {
        return of(new Style(Texture.Wrap.CLAMP, Texture.Wrap.CLAMP, Filters.withoutMipmaps(true), true));
    }

    long forFetching() {
        return of(new Style(Texture.Wrap.CLAMP, Texture.Wrap.CLAMP, Filters.withoutMipmaps(false), false));
    }

    private long of(Style style) {
        return made.computeIfAbsent(style, this::create);
    }

    private long create(Style style) {
        Filters filters = style.filters();
        try (MemoryStack stack = stackPush()) {
            VkSamplerCreateInfo info = VkSamplerCreateInfo.calloc(stack)
                    .sType$Default()
                    .magFilter(filter(filters.enlarged()))
                    .minFilter(filter(filters.shrunk()))
                    .mipmapMode(
                            filters.blendsMipmaps()
                                    ? VK10.VK_SAMPLER_MIPMAP_MODE_LINEAR
                                    : VK10.VK_SAMPLER_MIPMAP_MODE_NEAREST)
                    .maxLod(filters.mipmaps() ? VK10.VK_LOD_CLAMP_NONE : NO_MIPMAPS)
                    .addressModeU(mode(style.wrapU()))
                    .addressModeV(mode(style.wrapV()))
                    .compareEnable(style.compares())
                    .compareOp(VK10.VK_COMPARE_OP_LESS_OR_EQUAL);
            return device.create(scope, info, VK10::vkCreateSampler, VK10::vkDestroySampler);
        }
    }

    private static int filter(boolean smooth) {
        return smooth ? VK10.VK_FILTER_LINEAR : VK10.VK_FILTER_NEAREST;
    }

    private static int mode(Texture.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> VK10.VK_SAMPLER_ADDRESS_MODE_REPEAT;
            case MIRROR -> VK10.VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT;
            case CLAMP -> VK10.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
        };
    }
}
