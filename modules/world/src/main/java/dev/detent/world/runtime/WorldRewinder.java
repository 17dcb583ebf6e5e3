package dev.detent.world.runtime;

import static java.util.Objects.requireNonNull;

import dev.detent.plugin.Restorable;
import dev.detent.tick.api.loader.ContextLoader;
import dev.detent.tick.api.state.Rewound;
import dev.detent.world.actions.ActionCopy;
import dev.detent.world.input.InputCopy;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Does what a snapshot needs of the world beyond a copy of its objects: it keeps the input, ends the components that a
 * restore removes, and tells those that stay. For the game thread.
 */
@Rewound(false)
public final class WorldRewinder {
    /** A component's {@code end} may spawn another, which must end too. */
    private static final int MAX_ROUNDS = 100;

    private static final ClassValue<Boolean> LISTENS = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            try {
                return type.getMethod("afterRestore").getDeclaringClass() != Restorable.class;
            } catch (NoSuchMethodException | LinkageError e) {
                // Another of its methods has a type from an optional dependency.
                return true;
            }
        }
    };

    private final WorldHost host;
    private final GameWorld world;
    private @Nullable LivingActors living;
    private long livingAtChange;

    /** The world's part of one snapshot. */
    public static final class WorldCopy {
        private final InputCopy input = new InputCopy();
        private final ActionCopy actions = new ActionCopy();
        private @Nullable LivingActors living;
        private long sampledAt;
    }

    public WorldRewinder(WorldHost host) {
        this.host = host;
        world = host.gameWorld();
    }

    /** Whether a class does anything in {@link Restorable#afterRestore}. */
    public static boolean listensForRestores(Class<?> type) {
        return Restorable.class.isAssignableFrom(type) && LISTENS.get(type);
    }

    public void capture(WorldCopy copy) {
        copy.living = living();
        copy.sampledAt = host.sampledAt;
        host.input().capture(copy.input);
        host.actions().capture(copy.actions);
    }

    /**
     * Restores a snapshot. All of it is done even if users' code throws, and the first failure is thrown afterwards.
     *
     * @param keepsControls whether the controls stay as the players hold them now
     * @param restoreObjects writes the copied objects back
     * @param listeners visits the {@link Restorable} objects, apart from the components
     */
    public void restore(
            WorldCopy copy, boolean keepsControls, Runnable restoreObjects, Consumer<Consumer<Object>> listeners) {
        LivingActors wanted = requireNonNull(copy.living);
        FailureCollector failures = new FailureCollector();
        for (int round = 0; round < MAX_ROUNDS && living() != wanted; round++) {
            List<GameActor> actors = living().actorsNotIn(wanted);
            List<ComponentSlot> slots = living().componentsNotIn(wanted);
            if (actors.isEmpty() && slots.isEmpty()) {
                break;
            }
            Collections.reverse(actors);
            world.destroyer().discard(actors, slots, failures);
        }
        failures.attempt(restoreObjects);
        living = wanted;
        livingAtChange = changes();
        world.poses().restored();
        world.neighbours().forgetIndex();
        host.sampledAt = copy.sampledAt;
        host.input().restore(copy.input, keepsControls);
        host.actions().restore(copy.actions, keepsControls);

        listeners.accept(
                listener -> failures.attempt(() -> ContextLoader.run((Restorable) listener, Restorable::afterRestore)));
        wanted.restoreListeners().forEach(slot -> failures.attempt(slot::afterRestore));
        failures.rethrow();
    }

    /** Lets go of the actors and functions that only the last snapshot had. */
    public void forgetCaptured() {
        living = null;
        world.presentationFunctions().forgetCaptured();
    }

    private LivingActors living() {
        if (living == null || livingAtChange != changes()) {
            living = new LivingActors(world);
            livingAtChange = changes();
        }
        return living;
    }

    private long changes() {
        return world.registry().changes + world.componentIndex().changes;
    }
}
