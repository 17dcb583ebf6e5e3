package dev.detent.plugin.host;

import dev.detent.plugin.Data;
import dev.detent.tick.TickRegistry;
import dev.detent.tick.Timers;
import java.util.Set;

/** What the plugins' host needs of its engine. Only the SDK implements it. For the game thread. */
public interface HostEngine {
    /** Where plugins' functions go. */
    TickRegistry ticks();

    /** Where plugins' timers go. */
    Timers timers();

    /** Unregisters the functions, cancels the timers and frees the scene keys of a plugin. */
    void release(String pluginId);

    /** Returns an action that destroys the actors which have been spawned since this call. */
    Runnable markActors();

    /** Starts the world's part in a reload of some plugins. */
    WorldSwap startSwap(Set<String> pluginIds);

    /** Gives a plugin a top-level key of the scene, and returns its value. */
    Data claimSceneKey(String pluginId, String key);

    /** Notes a set that a plugin may give members. */
    void declareSet(String name);

    /** Shows a warning. Any thread may call this. */
    void warn(String message);

    /** Runs a frame hook, which a profile shows under a label. */
    void runHook(String label, String pluginId, Runnable hook);

    /**
     * Takes the failure of a frame hook.
     *
     * @return whether to drop the hook
     */
    boolean hookFailed(String hook, String pluginId, Throwable failure);
}
