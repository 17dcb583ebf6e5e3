package dev.detent.render;

import dev.detent.plugin.InputException;
import java.util.function.Consumer;

/**
 * The ways to draw into a window, of which a renderer takes exactly one. Each throws {@link InputException} if this
 * machine cannot do it, with what to install. Users implement it, in a {@link PlatformWindow}. For the game thread.
 */
public interface Surfaces {
    /** A core-profile OpenGL context of at least a version, on an 8-bit, single-sampled default framebuffer. */
    default GlSurface gl(int major, int minor) {
        throw lacks("OpenGL");
    }

    /** The means to make a Vulkan surface. */
    default VkSurface vk() {
        throw lacks("Vulkan");
    }

    /** The operating system's own handles, for any other graphics API. */
    default NativeSurface nativeHandles() {
        throw lacks("native handles");
    }

    /** A way to show finished pictures, with which a backend that knows nothing of windows runs in one. */
    default Consumer<Picture> pictures() {
        throw lacks("showing pictures");
    }

    private static InputException lacks(String way) {
        return new InputException("the window system does not support " + way);
    }
}
