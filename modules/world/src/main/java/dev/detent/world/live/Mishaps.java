package dev.detent.world.live;

import org.jspecify.annotations.Nullable;

/** Lets a clean-up run to its end though users' code throws, and reports the failures afterwards. */
final class Mishaps {
    private @Nullable Throwable first;

    void attempt(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException | Error e) {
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

    void rethrow() {
        if (first instanceof Error error) {
            throw error;
        }
        if (first instanceof RuntimeException exception) {
            throw exception;
        }
    }
}
