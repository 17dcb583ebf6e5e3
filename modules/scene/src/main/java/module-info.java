/** Reads scene files into data, and that into a world. */
module dev.detent.scene {
    requires transitive dev.detent.world;
    requires dev.detent.json;
    requires static org.jspecify;

    exports dev.detent.scene.settings to
            dev.detent.engine;
    exports dev.detent.scene to
            dev.detent.engine;
}
