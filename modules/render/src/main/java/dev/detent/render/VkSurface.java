package dev.detent.render;

import java.util.List;

/** What a Vulkan renderer needs from a window. Users implement it. For the game thread. */
public interface VkSurface {
    /** The extensions that the instance must enable. */
    List<String> instanceExtensions();

    /**
     * Creates a {@code VkSurfaceKHR}. The renderer destroys it, at the latest when it closes.
     *
     * @param instance the address of a {@code VkInstance}
     */
    long create(long instance);

    /** Whether the swap chain should wait for the display. It is false where the window itself waits, as on Wayland. */
    boolean vsync();
}
