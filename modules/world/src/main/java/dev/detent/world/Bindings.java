package dev.detent.world;

import dev.detent.plugin.InputException;
import dev.detent.tick.PresentationOnly;
import java.util.List;

/**
 * The service that shows and changes which controls a player uses for each action. In a run with a window, each change
 * is saved for the user. Bindings are not part of the game's state, so use them in a presentation function: in a frame,
 * each method throws {@link IllegalStateException}. Only the SDK implements it. For the game thread.
 */
@PresentationOnly
public interface Bindings {
    /** The names of the actions that can have controls, in the order in which they were declared. */
    List<String> actions();

    /**
     * A player's controls for an action.
     *
     * @throws InputException if there is no such action
     */
    List<Binding> of(int slot, String action);

    /** Replaces a player's controls for an action. */
    void set(int slot, String action, List<Binding> controls);

    /**
     * Waits for the next key, button, turn of the wheel or push of a stick, and binds that. Escape cancels. Meanwhile
     * no control affects any action, and one that is still held at the end counts only after it has been let go.
     *
     * @param index which binding of {@link #of} to replace, keeping its scale; their number adds one
     * @throws IllegalArgumentException if there is no such index, or that binding is not {@linkplain
     *     Binding#isRebindable rebindable}
     */
    void rebind(int slot, String action, int index);

    /** Whether {@link #rebind} is still waiting. */
    boolean isWaiting();

    /** Stops the waiting, and changes nothing. */
    void cancel();

    /** Gives a player the game's own controls again. */
    void reset(int slot);
}
