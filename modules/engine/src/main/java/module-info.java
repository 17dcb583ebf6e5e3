/** Puts a scheduler, a world and plugins together, and runs frames. */
module dev.detent.engine {
    requires transitive dev.detent.tick.scheduler;
    requires transitive dev.detent.world;
    requires dev.detent.json;
    requires dev.detent.plugin.host;
    requires dev.detent.scene;
    requires dev.detent.state;
    requires static java.management;
    requires static jdk.jfr;
    requires static org.jspecify;

    exports dev.detent.engine;
    exports dev.detent.engine.declarations to
            dev.detent.cli;
    exports dev.detent.engine.pacing to
            dev.detent.launcher;
    exports dev.detent.engine.verify to
            dev.detent.launcher,
            dev.detent.testkit;

    opens dev.detent.engine.plugins to
            dev.detent.state;
}
