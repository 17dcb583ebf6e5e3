/** Reads and writes JSON. */
module dev.detent.json {
    requires transitive dev.detent.plugin.api;
    requires tools.jackson.core;
    requires static org.jspecify;

    // For all, since a qualified export does not reach a plugin in a module layer of its own.
    exports dev.detent.json.strict;
    exports dev.detent.json to
            dev.detent.cli,
            dev.detent.engine,
            dev.detent.insight,
            dev.detent.launcher,
            dev.detent.scene;
}
