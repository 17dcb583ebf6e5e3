package dev.detent.world.runtime;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Collects what users' code throws during a clean-up, so that the clean-up can finish and report afterwards. */
final class FailureCollector {
    private @Nullable Throwable first;

    void attempt(Runnable action) {
        try {
            action.run();
        } catch (Exception | Error e) {
            add(e);
        }
    }

    void add(Throwable failure) {
        if (first == null) {
            first = failure;
        } else if (first != failure) {
            first.addSuppressed(failure);
        }
    }

    boolean hasFailures() {
        return first != null;
    }

    /** Gives one warning, with the first failure's message and the number of further failures. */
    void reportAsWarning(Consumer<String> warnings) {
        if (first != null) {
            int more = first.getSuppressed().length;
            warnings.accept(first.getMessage() + (more == 0 ? "" : " (and " + more + " more)"));
        }
    }

    /** Throws the first failure, if there is one, and forgets it. */
    void rethrow() {
        Throwable failure = first;
        first = null;
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure instanceof RuntimeException exception) {
            throw exception;
        }
        if (failure != null) {
            // Kotlin and Lombok throw checked exceptions without declaring them.
            throw new IllegalStateException(failure);
        }
    }
}
