package dev.detent.render;

import dev.detent.plugin.Backend;

/**
 * A windowing implementation, such as GLFW. A plugin offers it as a {@code ServiceLoader} service. Users implement it.
 * It is called on the game thread.
 */
public interface WindowSystem extends Backend {
    /** Prepares a hidden window. */
    PlatformWindow open(WindowSettings settings);
}
