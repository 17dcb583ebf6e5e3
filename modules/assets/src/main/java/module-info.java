/** Mesh, material and image data, the asset loader SPI and the cache. */
module dev.detent.assets {
    requires transitive dev.detent.plugin.api;
    requires transitive org.joml;
    requires com.github.benmanes.caffeine;
    requires static org.jspecify;

    exports dev.detent.assets;
    exports dev.detent.assets.pose to
            dev.detent.animation,
            dev.detent.render;

    uses dev.detent.assets.AssetLoader;
    uses dev.detent.assets.GeometryDecoder;
    uses dev.detent.assets.ImageDecoder;

    provides dev.detent.plugin.Plugin with
            dev.detent.assets.cache.AssetsPlugin;
}
