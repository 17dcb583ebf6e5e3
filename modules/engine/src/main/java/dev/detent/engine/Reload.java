package dev.detent.engine;

import dev.detent.plugin.host.ReloadOutcome;
import java.util.List;
import java.util.Optional;

/** The outcome of one attempt to reload a changed plugin. Immutable, and safe on any thread. */
public final class Reload {
    private final ReloadOutcome outcome;

    Reload(ReloadOutcome outcome) {
        this.outcome = outcome;
    }

    /**
     * The ids of the plugins that were swapped, in the order of installing. After a failure it has the changed plugin,
     * or nothing if the changed file belongs to none.
     */
    public List<String> plugins() {
        return outcome.plugins();
    }

    /** Why the change was not taken, with the file and the cause in its message. What ran before goes on running. */
    public Optional<RuntimeException> failure() {
        return outcome.failure();
    }

    /** A sentence for the user. */
    @Override
    public String toString() {
        return failure()
                .map(cause -> "not reloaded: " + cause.getMessage())
                .orElse("reloaded " + String.join(", ", plugins()));
    }
}
