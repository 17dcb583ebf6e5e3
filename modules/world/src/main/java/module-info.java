/** Levels, actors, poses, templates and the component SPI. */
module dev.detent.world {
    requires transitive dev.detent.plugin.api;
    requires transitive org.joml;
    requires static org.jspecify;

    exports dev.detent.world;
    exports dev.detent.world.runtime to
            dev.detent.scene,
            dev.detent.engine;
    exports dev.detent.world.actions to
            dev.detent.engine;
    exports dev.detent.world.display to
            dev.detent.render,
            dev.detent.engine;
    exports dev.detent.world.input to
            dev.detent.state,
            dev.detent.engine;
    exports dev.detent.world.replay to
            dev.detent.physics,
            dev.detent.engine;
    exports dev.detent.world.pose to
            dev.detent.animation,
            dev.detent.physics,
            dev.detent.render;
    exports dev.detent.world.source to
            dev.detent.animation,
            dev.detent.scene,
            dev.detent.physics,
            dev.detent.engine;

    opens dev.detent.world.pose to
            dev.detent.state;
    opens dev.detent.world.runtime to
            dev.detent.state;

    uses dev.detent.world.ComponentType;
}
