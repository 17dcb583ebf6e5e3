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

    /** Unregisters the functions and hooks, cancels the timers and frees the scene keys of a plugin. */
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

    /** Adds a plugin's hook to the start of every frame. */
    void onFrameStart(String pluginId, Runnable hook);

    /** Adds a plugin's hook to the end of every frame. */
    void onFrameEnd(String pluginId, Runnable hook);
}
