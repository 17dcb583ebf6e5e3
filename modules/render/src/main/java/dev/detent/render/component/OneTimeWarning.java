package dev.detent.render.component;

import java.util.function.Consumer;

/** Warns of something that may happen in every frame, the first time only. */
public final class OneTimeWarning {
    private final Consumer<String> warnings;
    private boolean given;

    /** It has not warned yet. */
    public OneTimeWarning(Consumer<String> warnings) {
        this.warnings = warnings;
    }

    /** Passes a message on, unless it has passed one on before. */
    public void warn(String message) {
        if (!given) {
            given = true;
            warnings.accept(message);
        }
    }
}
