package dev.detent.world.runtime;

import dev.detent.tick.TickFunction;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickSpec;
import dev.detent.tick.api.state.ExternalState;
import dev.detent.tick.api.state.Rewound;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The presentation functions that the components of one world, the plugins and the frames have registered. They run on
 * a scheduler that is never rewound, so this brings back those that a snapshot had, and unregisters the others.
 *
 * <p>A plugin is also where menus and overlays live. So what a presentation has done to a function of no component is
 * not undone.
 */
final class PresentationFunctions implements ExternalState {
    private static final Copy NONE = new Copy(List.of(), new BitSet());
    private static final int MIN_PRUNE_SIZE = 64;

    private final GameWorld world;
    private final transient Set<Registration> registered = new LinkedHashSet<>();

    /** Those of no component. */
    private final transient List<Registration> watched = new ArrayList<>();

    private transient Copy lastCaptured = NONE;
    private transient long count;
    private transient int pruneAtSize = MIN_PRUNE_SIZE;

    /** One function, as it was registered. */
    @Rewound(false)
    final class Registration {
        final TickSpec spec;
        final TickFunction function;
        final TickHandle handle;

        /** How many were registered before it. */
        final long order = count++;

        private final boolean ofComponent;
        private boolean enabledBeforePresentation;
        private boolean switchedByPresentation;
        private boolean endedByPresentation;

        private Registration(TickSpec spec, TickFunction function, TickHandle handle, boolean ofComponent) {
            this.ofComponent = ofComponent;
            this.spec = spec;
            this.function = function;
            this.handle = handle;
        }

        void end() {
            handle.unregister();
            registered.remove(this);
        }

        private boolean isOver() {
            return !handle.isRegistered();
        }
    }

    /** The functions of one moment, and the indices of those that were enabled. Snapshots share it. */
    @Rewound(false)
    private record Copy(List<Registration> functions, BitSet enabled) {}

    PresentationFunctions(GameWorld world) {
        this.world = world;
    }

    Registration register(TickSpec spec, TickFunction function, GameLevel level) {
        return add(
                new Registration(spec, function, world.cosmetics().registerPresentation(spec, function, level), true));
    }

    /** Adds a function of no component, which is registered already. */
    void watch(TickSpec spec, TickFunction function, TickHandle handle) {
        watched.add(add(new Registration(spec, function, handle, false)));
    }

    void presentationStarted() {
        watched.removeIf(Registration::isOver);
        watched.forEach(each -> each.enabledBeforePresentation = each.handle.isEnabled());
    }

    void presentationEnded() {
        for (int i = 0; i < watched.size(); i++) {
            Registration each = watched.get(i);
            each.endedByPresentation = each.isOver();
            each.switchedByPresentation |= each.handle.isEnabled() != each.enabledBeforePresentation;
        }
    }

    @Override
    public Object capture(@Nullable Object spare) {
        forgetUnregistered();
        if (!isUnchanged()) {
            lastCaptured = new Copy(List.copyOf(registered), new BitSet());
            for (int i = 0; i < registered.size(); i++) {
                lastCaptured.enabled.set(i, lastCaptured.functions.get(i).handle.isEnabled());
            }
        }
        return lastCaptured;
    }

    @Override
    public void restore(Object captured) {
        if (captured == capture(null)) {
            return;
        }
        lastCaptured = (Copy) captured;
        List<Registration> wanted = lastCaptured.functions;
        wanted.forEach(registered::remove);
        List.copyOf(registered).forEach(Registration::end);
        registered.addAll(wanted);
        watched.clear();
        for (int i = 0; i < wanted.size(); i++) {
            Registration each = wanted.get(i);
            if (each.endedByPresentation) {
                continue;
            }
            if (each.isOver()) {
                world.cosmetics().registerPresentationAgain(each.handle, each.spec, each.function);
            }
            if (!each.switchedByPresentation) {
                each.handle.setEnabled(lastCaptured.enabled.get(i));
            }
            if (!each.ofComponent) {
                watched.add(each);
            }
        }
    }

    /** Lets go of the functions that only the last snapshot had. */
    void forgetCaptured() {
        lastCaptured = NONE;
        forgetUnregistered();
    }

    private Registration add(Registration added) {
        if (registered.size() >= pruneAtSize) {
            forgetUnregistered();
            pruneAtSize = MIN_PRUNE_SIZE + 2 * registered.size();
        }
        registered.add(added);
        return added;
    }

    private void forgetUnregistered() {
        if (!registered.isEmpty()) {
            registered.removeIf(Registration::isOver);
        }
        watched.removeIf(Registration::isOver);
    }

    private boolean isUnchanged() {
        for (int i = 0; i < lastCaptured.functions.size(); i++) {
            Registration each = lastCaptured.functions.get(i);
            if (!registered.contains(each) || each.handle.isEnabled() != lastCaptured.enabled.get(i)) {
                return false;
            }
        }
        return registered.size() == lastCaptured.functions.size();
    }
}
