/** The render backend SPI, snapshots, and the mesh, camera and light components. */
module dev.detent.render {
    requires transitive dev.detent.assets;
    requires transitive dev.detent.world;
    requires static org.jspecify;

    exports dev.detent.render;
    exports dev.detent.render.gpu;

    opens dev.detent.render.component to
            dev.detent.state;

    uses dev.detent.render.RenderBackend;
    uses dev.detent.render.WindowSystem;

    provides dev.detent.plugin.Plugin with
            dev.detent.render.plugin.RenderPlugin;
    provides dev.detent.world.ComponentType with
            dev.detent.render.component.CameraComponentType,
            dev.detent.render.component.LightComponentType,
            dev.detent.render.component.MeshComponentType;
}
