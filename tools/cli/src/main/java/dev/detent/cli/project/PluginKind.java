package dev.detent.cli.project;

import java.util.Locale;

/** The kinds of plugin that {@code detent new} writes. Each has a folder of templates. */
enum PluginKind {
    TICK,
    PHYSICS,
    RENDER;

    /**
     * The flags that make {@code run} use the plugin. They name the jar's folder, so that the plugin gets the libraries
     * in its {@code lib}. A renderer must be named, or the best one would be chosen.
     */
    String runFlags(String id) {
        return "--plugins target" + (this == RENDER ? " --renderer " + id : "");
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
