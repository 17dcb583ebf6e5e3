package dev.detent.plugin.window.glfw;

import dev.detent.plugin.InputException;
import dev.detent.render.PlatformWindow;
import dev.detent.render.WindowSettings;
import dev.detent.render.WindowSystem;
import java.util.Optional;

/** The window system {@code glfw}. */
public final class GlfwWindowSystem implements WindowSystem {
    @Override
    public String id() {
        return "glfw";
    }

    @Override
    public Optional<String> whyUnavailable() {
        try {
            GlfwNatives.acquire();
            GlfwNatives.release();
            return Optional.empty();
        } catch (InputException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    @Override
    public PlatformWindow open(WindowSettings settings) {
        return new GlfwWindow(settings);
    }
}
