package dev.detent.plugin.render.vulkan.draw;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.detent.assets.Texture;
import dev.detent.plugin.render.vulkan.device.Device;
import dev.detent.plugin.render.vulkan.device.Scope;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkSamplerCreateInfo;

/** Makes samplers. Textures share theirs, since a driver may allow only a few thousand. */
final class Samplers {
    /** Vulkan's way to turn mipmaps off: this rounds to the first level, and still counts as minifying. */
    private static final float NO_MIPMAPS = 0.25f;

    private final Device device;
    private final Scope scope;
    private final Map<Style, Long> made = new HashMap<>();

    private record Style(Texture.Wrap wrapU, Texture.Wrap wrapV, boolean smooth, boolean mipmaps, boolean compares) {}

    Samplers(Device device, Scope scope) {
        this.device = device;
        this.scope = scope;
    }

    long of(Texture texture) {
        return of(new Style(texture.wrapU(), texture.wrapV(), texture.isSmooth(), texture.hasMipmaps(), false));
    }

    long forShadows() {
        return of(new Style(Texture.Wrap.CLAMP, Texture.Wrap.CLAMP, true, false, true));
    }

    long forFetching() {
        return of(new Style(Texture.Wrap.CLAMP, Texture.Wrap.CLAMP, false, false, false));
    }

    private long of(Style style) {
        return made.computeIfAbsent(style, this::create);
    }

    private long create(Style style) {
        int filter = style.smooth() ? VK10.VK_FILTER_LINEAR : VK10.VK_FILTER_NEAREST;
        try (MemoryStack stack = stackPush()) {
            VkSamplerCreateInfo info = VkSamplerCreateInfo.calloc(stack)
                    .sType$Default()
                    .magFilter(filter)
                    .minFilter(filter)
                    .mipmapMode(
                            style.mipmaps() ? VK10.VK_SAMPLER_MIPMAP_MODE_LINEAR : VK10.VK_SAMPLER_MIPMAP_MODE_NEAREST)
                    .maxLod(style.mipmaps() ? VK10.VK_LOD_CLAMP_NONE : NO_MIPMAPS)
                    .addressModeU(mode(style.wrapU()))
                    .addressModeV(mode(style.wrapV()))
                    .compareEnable(style.compares())
                    .compareOp(VK10.VK_COMPARE_OP_LESS_OR_EQUAL);
            return device.create(scope, info, VK10::vkCreateSampler, VK10::vkDestroySampler);
        }
    }

    private static int mode(Texture.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> VK10.VK_SAMPLER_ADDRESS_MODE_REPEAT;
            case MIRROR -> VK10.VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT;
            case CLAMP -> VK10.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
        };
    }
}
