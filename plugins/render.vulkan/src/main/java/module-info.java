/** The Vulkan render backend. */
module dev.detent.plugin.render.vulkan {
    requires dev.detent.render;
    requires org.lwjgl.shaderc;
    requires org.lwjgl.vma;
    requires org.lwjgl.vulkan;
    // Nothing else requires the native libraries, so neither the launcher nor jlink would take them.
    requires org.lwjgl.natives;
    requires org.lwjgl.shaderc.natives;
    requires org.lwjgl.vma.natives;
    requires static org.jspecify;

    provides dev.detent.render.RenderBackend with
            dev.detent.plugin.render.vulkan.VulkanBackend;
}
