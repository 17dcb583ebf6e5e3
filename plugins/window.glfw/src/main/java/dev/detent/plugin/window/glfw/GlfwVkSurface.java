package dev.detent.plugin.window.glfw;

import static org.lwjgl.system.MemoryStack.stackPush;

import dev.detent.plugin.InputException;
import dev.detent.render.VkSurface;
import java.nio.LongBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWVulkan;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** Creates the Vulkan surface of a GLFW window. */
record GlfwVkSurface(long window, List<String> instanceExtensions, boolean vsync) implements VkSurface {
    static List<String> requiredExtensions() {
        PointerBuffer names = GLFWVulkan.glfwGetRequiredInstanceExtensions();
        if (names == null) {
            throw new InputException("no Vulkan driver can draw into a window; install your GPU's driver"
                    + (Platform.get() == Platform.LINUX
                            ? ", or Mesa (Debian and Ubuntu: apt install libvulkan1 mesa-vulkan-drivers)"
                            : ""));
        }
        return IntStream.range(0, names.remaining())
                .mapToObj(names::getStringUTF8)
                .toList();
    }

    @Override
    public long create(long instance) {
        try (MemoryStack stack = stackPush()) {
            LongBuffer surface = stack.callocLong(1);
            if (GLFWVulkan.nglfwCreateWindowSurface(instance, window, MemoryUtil.NULL, MemoryUtil.memAddress(surface))
                    != 0) {
                throw new InputException("cannot make a Vulkan surface (" + GlfwNatives.lastError() + ")");
            }
            return surface.get(0);
        }
    }
}
