package dev.detent.tick.scheduler.call;

import dev.detent.tick.TickFailedException;
import dev.detent.tick.scheduler.time.Clocks;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Collects what is thrown during a frame, and reports it when the frame is whole (C7). For the game thread. */
public final class Failures {
    private final Clocks clocks;
    private final @Nullable Consumer<TickFailedException> listener;
    private final List<TickFailedException> failures = new ArrayList<>();

    /** With a listener, what throws is stopped and reported to it; without one, the frame's end throws. */
    public Failures(Clocks clocks, @Nullable Consumer<TickFailedException> listener) {
        this.clocks = clocks;
        this.listener = listener;
    }

    /** Records a failure, and returns whether what threw must be stopped. */
    public boolean add(String name, String owner, Throwable cause) {
        failures.add(new TickFailedException(name, owner, clocks.frame(), cause));
        return listener != null;
    }

    /** Reports and forgets the failures so far. */
    public void report() {
        if (failures.isEmpty()) {
            return;
        }
        List<TickFailedException> all = List.copyOf(failures);
        failures.clear();
        if (listener != null) {
            all.forEach(listener);
            return;
        }
        TickFailedException first = all.get(0);
        all.subList(1, all.size()).forEach(first::addSuppressed);
        throw first;
    }
}
