package dev.detent.world;

import dev.detent.plugin.Services;
import dev.detent.tick.SerializableRunnable;
import dev.detent.tick.TickFunction;
import dev.detent.tick.TickHandle;
import dev.detent.tick.TickRegistry;
import dev.detent.tick.Timers;
import java.util.random.RandomGenerator;

/**
 * Gives a component access to its actor and the engine. The ticks, timers and listeners registered through it stop when
 * the actor is destroyed or the component is removed. After a removal, asking for its tick handle or registering
 * anything throws {@link IllegalStateException}. Only the SDK implements it. For the game thread, except where a method
 * says otherwise.
 */
public interface ComponentContext extends Services {
    /** The actor that it belongs to. Any thread may ask. */
    Actor actor();

    /** The world of its actor. */
    World world();

    /** The component's name within its actor. By default that is the name of its type. Any thread may ask. */
    String name();

    /** Whether the engine is a dedicated server, which has no player of its own. Any thread may ask. */
    boolean isDedicatedServer();

    /**
     * The handle of the component's own tick function. It is available from {@link Component#begin} onwards.
     *
     * @throws IllegalStateException before then, or if the component is not a {@link TickFunction}
     */
    TickHandle tickHandle();

    /** Registers further tick functions in the actor's level. Their names are prefixed with the component's. */
    TickRegistry ticks();

    /**
     * Registers {@linkplain Presentation presentation functions} in the actor's level. Their names are prefixed with
     * the component's. Keep whatever they change in {@code transient} fields.
     */
    TickRegistry presentations();

    /** Starts timers, which are cancelled when the actor is destroyed. */
    Timers timers();

    /**
     * The component's own random stream, seeded from the scene's seed, the actor's name and the component's name. It
     * never repeats the stream of an earlier actor with the same name: where that could happen, the number of the frame
     * in which the actor was created goes into the seed too. The component's any-thread or parallel function may use
     * it.
     */
    RandomGenerator random();

    /** Adds a listener that is called when the actor is moved, rotated or scaled, or moves with an ancestor. */
    void onMoved(Runnable listener);

    /** Like {@link #onMoved(Runnable)}, for a lambda or method reference, which can then be saved. */
    default void onMoved(SerializableRunnable listener) {
        onMoved((Runnable) listener);
    }

    /**
     * Adds a listener that is called as soon as the actor is destroyed or the component is removed. During a frame,
     * {@link Component#end} follows only at the end of that frame.
     */
    void onDestroyed(Runnable listener);

    /** Like {@link #onDestroyed(Runnable)}, for a lambda or method reference, which can then be saved. */
    default void onDestroyed(SerializableRunnable listener) {
        onDestroyed((Runnable) listener);
    }
}
