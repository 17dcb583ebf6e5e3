/** Decodes Draco geometry, in Java. */
module dev.detent.plugin.assets.draco {
    requires dev.detent.assets;
    requires static org.jspecify;

    provides dev.detent.assets.GeometryDecoder with
            dev.detent.plugin.assets.draco.DracoDecoder;
}
