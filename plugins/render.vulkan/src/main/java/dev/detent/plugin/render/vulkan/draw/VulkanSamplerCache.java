package dev.detent.plugin.render.vulkan.draw;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.detent.assets.Texture;
import dev.detent.assets.Texture.Wrap;
import dev.detent.plugin.render.vulkan.device.VulkanDevice;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkSamplerCreateInfo;

/** Creates samplers, and shares them among textures, since a driver may allow only a few thousand. */
final class VulkanSamplerCache {
    /** Vulkan turns mipmaps off with this maximum level: it rounds to level 0, but keeps the minification filter. */
    private static final float NO_MIPMAPS = 0.25f;

    private final VulkanDevice device;
    private final Map<SamplerKey, Long> samplers = new HashMap<>();

    private record SamplerKey(
            Wrap wrapU,
            Wrap wrapV,
            boolean linearMag,
            boolean linearMin,
            boolean mipmaps,
            boolean blendsMipmaps,
            boolean compares) {}

    VulkanSamplerCache(VulkanDevice device) {
        this.device = device;
    }

    long of(Texture texture) {
        return of(new SamplerKey(
                texture.wrapU(),
                texture.wrapV(),
                texture.isSmooth(),
                texture.isSmoothWhenShrunk(),
                texture.hasMipmaps(),
                texture.hasMipmaps() && texture.blendsMipmaps(),
                false));
    }

    long forShadows() {
        return of(new SamplerKey(Wrap.CLAMP, Wrap.CLAMP, true, true, false, false, true));
    }

    long forFetching() {
        return of(new SamplerKey(Wrap.CLAMP, Wrap.CLAMP, false, false, false, false, false));
    }

    private long of(SamplerKey key) {
        return samplers.computeIfAbsent(key, this::create);
    }

    private long create(SamplerKey key) {
        try (MemoryStack stack = stackPush()) {
            VkSamplerCreateInfo info = VkSamplerCreateInfo.calloc(stack)
                    .sType$Default()
                    .magFilter(filter(key.linearMag()))
                    .minFilter(filter(key.linearMin()))
                    .mipmapMode(
                            key.blendsMipmaps()
                                    ? VK10.VK_SAMPLER_MIPMAP_MODE_LINEAR
                                    : VK10.VK_SAMPLER_MIPMAP_MODE_NEAREST)
                    .maxLod(key.mipmaps() ? VK10.VK_LOD_CLAMP_NONE : NO_MIPMAPS)
                    .addressModeU(addressMode(key.wrapU()))
                    .addressModeV(addressMode(key.wrapV()))
                    .compareEnable(key.compares())
                    .compareOp(VK10.VK_COMPARE_OP_LESS_OR_EQUAL);
            return device.create(device.scope(), info, VK10::vkCreateSampler, VK10::vkDestroySampler);
        }
    }

    private static int filter(boolean smooth) {
        return smooth ? VK10.VK_FILTER_LINEAR : VK10.VK_FILTER_NEAREST;
    }

    private static int addressMode(Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> VK10.VK_SAMPLER_ADDRESS_MODE_REPEAT;
            case MIRROR -> VK10.VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT;
            case CLAMP -> VK10.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
        };
    }
}
