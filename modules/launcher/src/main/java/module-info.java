/** The run command, for the tools and for linked runtimes. */
module dev.detent.launcher {
    requires dev.detent.engine;
    requires dev.detent.insight;
    requires dev.detent.json;
    requires dev.detent.animation;
    requires dev.detent.physics;
    requires dev.detent.render;
    requires dev.detent.state;
    requires jdk.unsupported;
    requires static java.management;
    requires static org.jspecify;

    exports dev.detent.launcher;
    exports dev.detent.launcher.output to
            dev.detent.cli;
}
