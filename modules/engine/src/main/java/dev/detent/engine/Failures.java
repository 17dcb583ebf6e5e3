package dev.detent.engine;

import dev.detent.tick.TickFailedException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Collects what throws during a frame, so that the frame can finish first. */
final class Failures {
    private final @Nullable Consumer<TickFailedException> report;
    private @Nullable TickFailedException first;
    private long frame;

    /** With somewhere to report them, failures are not thrown. */
    Failures(@Nullable Consumer<TickFailedException> report) {
        this.report = report;
    }

    void startFrame(long number) {
        frame = number;
        first = null;
    }

    boolean keepsGoing() {
        return report != null;
    }

    void add(String function, String owner, Throwable cause) {
        add(new TickFailedException(function, owner, frame, cause));
    }

    void add(TickFailedException failure) {
        if (report != null) {
            report.accept(failure);
        } else if (first == null) {
            first = failure;
        } else {
            first.addSuppressed(failure);
        }
    }

    void rethrow() {
        if (first != null) {
            throw first;
        }
    }
}
