/** Finds, orders, isolates and reloads plugins. */
module dev.detent.plugin.host {
    requires transitive dev.detent.plugin.api;
    requires static org.jspecify;

    exports dev.detent.plugin.host to
            dev.detent.engine,
            dev.detent.cli;

    uses dev.detent.plugin.Plugin;
}
