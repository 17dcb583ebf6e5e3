package dev.detent.world.live;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.TickHandle;
import dev.detent.tick.TimerHandle;
import dev.detent.tick.api.loader.ContextLoader;
import java.util.ArrayList;
import java.util.List;

/** The further ticks, the timers and the listeners of one component. What is added after release stops at once. */
final class Belongings {
    private static final int FIRST_SWEEP = 16;

    private final List<TickHandle> ticks = new ArrayList<>();
    private final List<TimerHandle> timers = new ArrayList<>();
    private final List<Runnable> moveListeners = new ArrayList<>();
    private final List<Runnable> releaseListeners = new ArrayList<>();
    private int nextSweep = FIRST_SWEEP;
    private boolean released;

    Belongings(boolean released) {
        this.released = released;
    }

    void add(TickHandle tick) {
        if (released) {
            tick.unregister();
        } else {
            sweep();
            ticks.add(tick);
        }
    }

    void add(TimerHandle timer) {
        if (released) {
            timer.cancel();
        } else {
            sweep();
            timers.add(timer);
        }
    }

    void onMoved(Runnable listener) {
        moveListeners.add(requireNonNull(listener, "listener"));
    }

    void onRelease(Runnable listener) {
        if (released) {
            ContextLoader.run(listener);
        } else {
            releaseListeners.add(requireNonNull(listener, "listener"));
        }
    }

    void moved() {
        for (int i = 0; i < moveListeners.size(); i++) {
            ContextLoader.run(moveListeners.get(i));
        }
    }

    void setTimeDilation(double factor) {
        ticks.forEach(tick -> tick.setTimeDilation(factor));
    }

    /** Stops the ticks and timers, and tells no listener. */
    void withdraw() {
        released = true;
        ticks.forEach(TickHandle::unregister);
        timers.forEach(TimerHandle::cancel);
    }

    void release(Mishaps mishaps) {
        withdraw();
        releaseListeners.forEach(listener -> mishaps.attempt(() -> ContextLoader.run(listener)));
        releaseListeners.clear();
    }

    /** A long-lived component may start any number of short timers. */
    private void sweep() {
        if (ticks.size() + timers.size() >= nextSweep) {
            ticks.removeIf(tick -> !tick.isRegistered());
            timers.removeIf(timer -> !timer.isActive());
            nextSweep = FIRST_SWEEP + 2 * (ticks.size() + timers.size());
        }
    }
}
