package dev.detent.cli.project;

import java.util.Locale;

/** What a new plugin does. Each has a folder of templates. */
enum Kind {
    TICK("detent-world"),
    PHYSICS("detent-physics"),
    RENDER("detent-render");

    private final String api;

    Kind(String api) {
        this.api = api;
    }

    /** The artifact that it is compiled against. */
    String api() {
        return api;
    }

    /** What {@code run} needs to use it. A picture is otherwise drawn by the best renderer that there is. */
    String runFlags(String id) {
        return "--plugins target/" + id + ".jar" + (this == RENDER ? " --renderer " + id : "");
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
