/** Plans and runs frames, alone or inside any Java game loop. */
module dev.detent.tick.scheduler {
    requires transitive dev.detent.tick.api;
    requires static org.jspecify;

    exports dev.detent.tick.scheduler;
    exports dev.detent.tick.scheduler.host to
            dev.detent.engine;
    exports dev.detent.tick.scheduler.probe to
            dev.detent.engine;
    exports dev.detent.tick.scheduler.save to
            dev.detent.engine;

    opens dev.detent.tick.scheduler.call to
            dev.detent.state;
    opens dev.detent.tick.scheduler.graph to
            dev.detent.state;
    opens dev.detent.tick.scheduler.plan to
            dev.detent.state;
    opens dev.detent.tick.scheduler.run to
            dev.detent.state;
    opens dev.detent.tick.scheduler.time to
            dev.detent.state;
}
