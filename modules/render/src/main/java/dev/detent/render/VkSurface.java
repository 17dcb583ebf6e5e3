package dev.detent.render;

import java.util.List;

/** What Vulkan needs of a window. Users implement it. For the game thread. */
public interface VkSurface {
    /** The extensions that the instance must enable. */
    List<String> instanceExtensions();

    /**
     * Makes a {@code VkSurfaceKHR}, which the caller destroys before its renderer has closed.
     *
     * @param instance the address of a {@code VkInstance}
     */
    long create(long instance);

    /** Whether the swap chain should wait for the display. It is false where the window does that, as on Wayland. */
    boolean vsync();
}
