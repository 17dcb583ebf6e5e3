/** Reads scene files into data, and that into a world. */
module dev.detent.scene {
    requires transitive dev.detent.world;
    requires tools.jackson.core;
    requires static org.jspecify;

    exports dev.detent.scene to
            dev.detent.engine;
    exports dev.detent.scene.json to
            dev.detent.engine,
            dev.detent.insight,
            dev.detent.cli;
}
