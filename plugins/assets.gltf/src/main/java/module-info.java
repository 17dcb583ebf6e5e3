/** Loads glTF models. */
module dev.detent.plugin.assets.gltf {
    requires dev.detent.assets;
    requires dev.detent.json;
    requires org.lwjgl.meshoptimizer;
    requires org.lwjgl.stb;
    // Nothing else requires the native libraries, so neither the launcher nor jlink would take them.
    requires org.lwjgl.meshoptimizer.natives;
    requires org.lwjgl.natives;
    requires org.lwjgl.stb.natives;
    requires static org.jspecify;

    provides dev.detent.assets.AssetLoader with
            dev.detent.plugin.assets.gltf.GltfLoader;
}
