/** A JUnit 5 extension that runs scenes in tests, and the conformance kits for backends. */
module dev.detent.testkit {
    requires transitive dev.detent.engine;
    requires transitive dev.detent.animation;
    requires transitive dev.detent.physics;
    requires transitive dev.detent.render;
    requires transitive org.junit.jupiter.api;
    requires static org.jspecify;

    exports dev.detent.testkit;
}
