/** A window and its input, on GLFW. */
module dev.detent.plugin.window.glfw {
    requires dev.detent.render;
    requires org.lwjgl.glfw;
    // Nothing else requires the native libraries, so neither the launcher nor jlink would take them.
    requires org.lwjgl.natives;
    requires org.lwjgl.glfw.natives;
    requires static org.jspecify;

    provides dev.detent.render.WindowSystem with
            dev.detent.plugin.window.glfw.GlfwWindowSystem;
}
