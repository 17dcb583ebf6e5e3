package dev.detent.world;

import dev.detent.plugin.Data;
import dev.detent.plugin.InputException;
import org.joml.Vector3fc;

/**
 * The service through which a presentation, a bot or a test acts for a player. What it sets shows in the next frame,
 * together with the player's controls, and is recorded. Each method throws {@link InputException} if there is no action
 * of that name and kind. Only the SDK implements it. Safe on any thread.
 */
public interface ActionFeed {
    /** Holds a button down, until {@link #release}. */
    void press(int slot, String action);

    /** Lets a button go. */
    void release(int slot, String action);

    /** Adds a value from -1 to 1 to an axis, until it is set again. */
    void setAxis(int slot, String action, float value);

    /** Adds an amount to a motion, once. */
    void addMotion(int slot, String action, float amount);

    /**
     * Sets a point, until it is set again. This is how an aim that depends on the camera or the window enters the game.
     *
     * @throws IllegalArgumentException if it is not finite
     */
    void setPoint(int slot, String action, Vector3fc point);

    /**
     * Sends a one-off input of a player, such as a choice in a menu. The limits are those of {@link InputFeed#send}.
     */
    void send(int slot, String command, Data payload);
}
