package dev.detent.plugin.render.vulkan.device;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Configuration;
import org.lwjgl.vulkan.VK;

/** The Vulkan loader, which all engines in a JVM share. */
final class Natives {
    /** A class that failed to load does not give its reason a second time. */
    private static final @Nullable String FAILURE = tryLoading();

    private Natives() {}

    static void load() {
        if (FAILURE != null) {
            throw VulkanErrors.noDriver("cannot load Vulkan (" + FAILURE + ")");
        }
    }

    private static @Nullable String tryLoading() {
        try {
            if (Configuration.DEBUG_STREAM.get() == null && !Configuration.DEBUG.get(false)) {
                // LWJGL prints its own advice when a library is missing, which is no fault while there is a fallback.
                Configuration.DEBUG_STREAM.set(
                        new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
            }
            VK.getFunctionProvider();
            return null;
        } catch (LinkageError | RuntimeException e) {
            return String.valueOf((e.getCause() != null ? e.getCause() : e).getMessage());
        }
    }
}
