/** Plugins, their context, and data that knows its file and line. */
module dev.detent.plugin.api {
    requires transitive dev.detent.tick.api;
    requires static org.jspecify;

    exports dev.detent.plugin;
}
