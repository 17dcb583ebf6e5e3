/** Tick functions, timers, tick levels and frame control. */
module dev.detent.tick.api {
    requires static org.jspecify;

    exports dev.detent.tick;
    exports dev.detent.tick.api.host to
            dev.detent.tick.scheduler,
            dev.detent.world,
            dev.detent.state,
            dev.detent.animation,
            dev.detent.engine;
    exports dev.detent.tick.api.snapshot to
            dev.detent.tick.scheduler,
            dev.detent.state,
            dev.detent.engine;
    exports dev.detent.tick.api.state to
            dev.detent.tick.scheduler,
            dev.detent.world,
            dev.detent.state,
            dev.detent.assets,
            dev.detent.animation,
            dev.detent.physics,
            dev.detent.render,
            dev.detent.scene,
            dev.detent.engine;
    exports dev.detent.tick.api.workers to
            dev.detent.tick.scheduler,
            dev.detent.render,
            dev.detent.engine;
    exports dev.detent.tick.api.loader to
            dev.detent.tick.scheduler,
            dev.detent.plugin.api,
            dev.detent.plugin.host,
            dev.detent.world,
            dev.detent.state,
            dev.detent.assets,
            dev.detent.animation,
            dev.detent.physics,
            dev.detent.render,
            dev.detent.scene,
            dev.detent.engine;
}
