package dev.detent.world.live;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Lets a clean-up run to its end though users' code throws, and reports the failures afterwards. */
final class Mishaps {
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

    boolean any() {
        return first != null;
    }

    /** Tells of the first failure, and how many followed it. */
    void report(Consumer<String> warnings) {
        if (first != null) {
            int more = first.getSuppressed().length;
            warnings.accept(first.getMessage() + (more == 0 ? "" : " (and " + more + " more)"));
        }
    }

    void rethrow() {
        if (first instanceof Error error) {
            throw error;
        }
        if (first instanceof RuntimeException exception) {
            throw exception;
        }
        if (first != null) {
            // Kotlin and Lombok throw checked exceptions without declaring them.
            throw new IllegalStateException(first);
        }
    }
}
