/** Finds, orders, loads and isolates plugins. */
module dev.detent.plugin.host {
    requires transitive dev.detent.plugin.api;
    requires static org.jspecify;

    exports dev.detent.plugin.host to
            dev.detent.engine,
            dev.detent.cli;
    exports dev.detent.plugin.host.find to
            dev.detent.engine;
    exports dev.detent.plugin.host.load to
            dev.detent.engine;

    uses dev.detent.plugin.Plugin;
}
