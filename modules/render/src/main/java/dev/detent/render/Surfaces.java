package dev.detent.render;

import dev.detent.plugin.InputException;
import java.util.function.Consumer;

/**
 * The ways to draw into a window. A renderer calls exactly one of these methods. If the machine does not support it,
 * the method throws an {@link InputException} that says what to install. Users implement it, in a
 * {@link PlatformWindow}. For the game thread.
 */
public interface Surfaces {
    /** Creates a core-profile OpenGL context of this version or later, on an 8-bit, single-sampled framebuffer. */
    default GlSurface gl(int major, int minor) {
        throw lacks("OpenGL");
    }

    /** Prepares the window for a Vulkan surface. */
    default VkSurface vk() {
        throw lacks("Vulkan");
    }

    /** The operating system's own handles, for any other graphics API. */
    default NativeSurface nativeHandles() {
        throw lacks("native handles");
    }

    /** Returns a consumer that shows finished pictures. It lets a backend without window support run in a window. */
    default Consumer<Picture> pictures() {
        throw lacks("showing pictures");
    }

    private static InputException lacks(String way) {
        return new InputException("the window system does not support " + way);
    }
}
