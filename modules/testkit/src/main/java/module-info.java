/** A JUnit 5 extension that runs scenes in tests. */
module dev.detent.testkit {
    requires transitive dev.detent.engine;
    requires transitive org.junit.jupiter.api;
    requires static org.jspecify;

    exports dev.detent.testkit;
}
