package dev.detent.render.component;

import java.util.function.Consumer;

/** Gives a warning only the first time, for a problem that may recur in every frame. */
public final class OneTimeWarning {
    private final Consumer<String> warnings;
    private boolean given;

    public OneTimeWarning(Consumer<String> warnings) {
        this.warnings = warnings;
    }

    public void warn(String message) {
        if (!given) {
            given = true;
            warnings.accept(message);
        }
    }
}
