package dev.detent.engine;

import dev.detent.engine.plugins.PluginReloader.ReloadResult;
import java.util.List;
import java.util.Optional;

/** The outcome of one attempt to reload a changed plugin. Immutable, and safe on any thread. */
public final class Reload {
    private final ReloadResult result;

    Reload(ReloadResult result) {
        this.result = result;
    }

    /**
     * The ids of the plugins that were reloaded, in install order. After a failure it has the changed plugin's id, or
     * nothing if the changed file belongs to no plugin.
     */
    public List<String> plugins() {
        return result.plugins();
    }

    /** Why the reload failed, with the file and the cause in the message. The old version keeps running. */
    public Optional<RuntimeException> failure() {
        return result.failure();
    }

    /** A sentence for the user. */
    @Override
    public String toString() {
        return failure()
                .map(cause -> "not reloaded: " + cause.getMessage())
                .orElse("reloaded " + String.join(", ", plugins()));
    }
}
