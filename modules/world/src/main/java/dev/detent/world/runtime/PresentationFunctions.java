package dev.detent.world.runtime;

import dev.detent.tick.TickFunction;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickSpec;
import dev.detent.tick.api.state.ExternalState;
import dev.detent.tick.api.state.Rewound;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The presentation functions that the components of one world have registered. They run on a scheduler that is never
 * rewound, so this brings back those that a snapshot had, and unregisters the others.
 */
final class PresentationFunctions implements ExternalState {
    private static final Registration[] NONE = {};

    private final GameWorld world;
    private final transient Set<Registration> registered = new LinkedHashSet<>();
    private transient Registration[] lastCaptured = NONE;
    private transient long count;

    /** One function, as its component has registered it. */
    @Rewound(false)
    final class Registration {
        final TickSpec spec;
        final TickFunction function;
        final TickHandle handle;

        /** How many were registered before it. */
        final long order = count++;

        private Registration(TickSpec spec, TickFunction function, TickHandle handle) {
            this.spec = spec;
            this.function = function;
            this.handle = handle;
        }

        void end() {
            handle.unregister();
            registered.remove(this);
        }
    }

    PresentationFunctions(GameWorld world) {
        this.world = world;
    }

    Registration register(TickSpec spec, TickFunction function, GameLevel level) {
        Registration added =
                new Registration(spec, function, world.cosmetics().registerPresentation(spec, function, level));
        registered.add(added);
        return added;
    }

    @Override
    public Object capture(@Nullable Object spare) {
        if (!registered.isEmpty()) {
            registered.removeIf(each -> !each.handle.isRegistered());
        }
        if (!isUnchanged()) {
            lastCaptured = registered.toArray(NONE);
        }
        return lastCaptured;
    }

    @Override
    public void restore(Object captured) {
        if (captured == capture(null)) {
            return;
        }
        lastCaptured = (Registration[]) captured;
        List<Registration> wanted = List.of(lastCaptured);
        wanted.forEach(registered::remove);
        List.copyOf(registered).forEach(Registration::end);
        registered.addAll(wanted);
        for (Registration each : wanted) {
            if (!each.handle.isRegistered()) {
                world.cosmetics().registerPresentationAgain(each.handle, each.spec, each.function);
            }
        }
    }

    /** Lets go of the functions that only the last snapshot had. */
    void forgetCaptured() {
        lastCaptured = NONE;
    }

    private boolean isUnchanged() {
        for (Registration each : lastCaptured) {
            if (!registered.contains(each)) {
                return false;
            }
        }
        return registered.size() == lastCaptured.length;
    }
}
