package dev.detent.world.runtime;

import static java.util.Objects.requireNonNull;

import dev.detent.tick.TickHandle;
import dev.detent.tick.TimerHandle;
import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.tick.api.state.StateVisitor;
import dev.detent.tick.api.state.Stateful;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The extra tick functions, timers and listeners that one component has registered through its context. Anything that
 * is added after the component has stopped is stopped at once.
 */
final class ComponentResources {
    private static final int MIN_PRUNE_SIZE = 16;

    final List<TickHandle> ticks = new ArrayList<>();
    final List<PresentationFunctions.Registration> presentations = new ArrayList<>();
    final List<TimerHandle> timers = new ArrayList<>();
    final List<Runnable> moveListeners = new ArrayList<>();
    final List<Runnable> destroyListeners = new ArrayList<>();

    /**
     * What the factory has registered and a save cannot hold by itself: callbacks that are not serializable, and the
     * handles of presentation functions. A load finds them again by running the factory. It is replaced on every
     * change.
     */
    transient List<Object> fromFactory = List.of();

    private int pruneAtSize = MIN_PRUNE_SIZE;
    private boolean released;

    ComponentResources(boolean released) {
        this.released = released;
    }

    void noteFromFactory(Object registered) {
        Object[] longer = fromFactory.toArray(new Object[fromFactory.size() + 1]);
        longer[fromFactory.size()] = registered;
        fromFactory = Arrays.asList(longer);
    }

    void add(TickHandle tick) {
        if (released) {
            tick.unregister();
        } else {
            pruneFinished();
            ticks.add(tick);
        }
    }

    void add(PresentationFunctions.Registration function) {
        if (released) {
            function.end();
        } else {
            pruneFinished();
            presentations.add(function);
        }
    }

    void add(TimerHandle timer) {
        if (released) {
            timer.cancel();
        } else {
            pruneFinished();
            timers.add(timer);
        }
    }

    void onMoved(Runnable listener) {
        moveListeners.add(requireNonNull(listener, "listener"));
    }

    void onDestroyed(Runnable listener) {
        if (released) {
            ContextLoader.run(listener);
        } else {
            destroyListeners.add(requireNonNull(listener, "listener"));
        }
    }

    void notifyMoved() {
        for (int i = 0; i < moveListeners.size() && !released; i++) {
            ContextLoader.run(moveListeners.get(i));
        }
    }

    void setTimeDilation(double factor) {
        ticks.forEach(tick -> tick.setTimeDilation(factor));
    }

    /** Stops the ticks and timers without calling the destroy listeners. */
    void stopTicksAndTimers() {
        released = true;
        ticks.forEach(TickHandle::unregister);
        presentations.forEach(PresentationFunctions.Registration::end);
        timers.forEach(TimerHandle::cancel);
    }

    void tellDestroyed(FailureCollector failures) {
        destroyListeners.forEach(listener -> failures.attempt(() -> ContextLoader.run(listener)));
        destroyListeners.clear();
    }

    /** The scheduler lists the timers. */
    void visitState(StateVisitor visitor) {
        for (int i = 0; i < ticks.size(); i++) {
            ((Stateful) ticks.get(i)).visitState(visitor);
        }
        visitor.listeners("onMoved", moveListeners);
        visitor.listeners("onDestroyed", destroyListeners);
    }

    /** Keeps the lists short, since a long-lived component may start any number of short timers. */
    private void pruneFinished() {
        if (handleCount() >= pruneAtSize) {
            ticks.removeIf(tick -> !tick.isRegistered());
            presentations.stream()
                    .filter(function -> !function.handle.isRegistered())
                    .forEach(PresentationFunctions.Registration::end);
            presentations.removeIf(function -> !function.handle.isRegistered());
            timers.removeIf(timer -> !timer.isActive());
            pruneAtSize = MIN_PRUNE_SIZE + 2 * handleCount();
        }
    }

    private int handleCount() {
        return ticks.size() + presentations.size() + timers.size();
    }
}
