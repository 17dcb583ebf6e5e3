/** Decodes KTX2 textures. */
module dev.detent.plugin.assets.ktx {
    requires dev.detent.assets;
    requires org.lwjgl.ktx;
    // Nothing else requires the native libraries, so neither the launcher nor jlink would take them.
    requires org.lwjgl.ktx.natives;
    requires org.lwjgl.natives;
    requires static org.jspecify;

    provides dev.detent.assets.ImageDecoder with
            dev.detent.plugin.assets.ktx.KtxDecoder;
}
