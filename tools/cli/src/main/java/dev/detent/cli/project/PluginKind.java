package dev.detent.cli.project;

import java.util.Locale;

/** The kinds of plugin that {@code detent new} writes. Each has a folder of templates. */
enum PluginKind {
    TICK("detent-world"),
    PHYSICS("detent-physics"),
    RENDER("detent-render");

    private final String api;

    PluginKind(String api) {
        this.api = api;
    }

    /** The artifact that such a plugin is compiled against. */
    String api() {
        return api;
    }

    /** The flags that make {@code run} use the plugin. A renderer must be named, or the best one would be chosen. */
    String runFlags(String id) {
        return "--plugins target/" + id + ".jar" + (this == RENDER ? " --renderer " + id : "");
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
