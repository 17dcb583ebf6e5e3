/** Digests and compares the state of a game, and reads and writes saves and recordings. */
module dev.detent.state {
    requires transitive dev.detent.world;
    requires jdk.unsupported;
    requires static org.jspecify;

    exports dev.detent.state.file to
            dev.detent.engine,
            dev.detent.launcher;
    exports dev.detent.state.lambda to
            dev.detent.engine;
    exports dev.detent.state.recording to
            dev.detent.engine;
    exports dev.detent.state.save to
            dev.detent.engine;
    exports dev.detent.state.save.file to
            dev.detent.engine;
    exports dev.detent.state.snapshot to
            dev.detent.engine;
    exports dev.detent.state.walk to
            dev.detent.engine;
}
