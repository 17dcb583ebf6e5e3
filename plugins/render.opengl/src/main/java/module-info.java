/** The OpenGL render backend. */
module dev.detent.plugin.render.opengl {
    requires dev.detent.render;
    requires org.lwjgl.egl;
    requires org.lwjgl.opengl;
    // Nothing else requires the native libraries, so neither the launcher nor jlink would take them.
    requires org.lwjgl.natives;
    requires org.lwjgl.opengl.natives;
    requires static org.jspecify;

    provides dev.detent.render.RenderBackend with
            dev.detent.plugin.render.opengl.OpenGlBackend;
}
