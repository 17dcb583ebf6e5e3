package dev.detent.world;

import dev.detent.plugin.Data;
import java.util.List;
import org.joml.Vector2f;

/**
 * The keyboard, mouse and gamepads, published as a service. The state is sampled once in each frame, after the
 * frame-start hooks, so all tick functions of a frame get the same answers. A presentation function sees a view of its
 * own, in which "the frame before" means the presentation before. Only the SDK implements it. For the game thread and
 * any-thread functions.
 */
public interface Input extends Buttons<Button> {
    /** The number of gamepad slots. */
    int GAMEPADS = 4;

    /** Fills {@code dest} with the cursor's position, in pixels from the picture's top left corner, and returns it. */
    Vector2f cursor(Vector2f dest);

    /**
     * Fills {@code dest} with how far the mouse moved since the frame before, and returns it. Right and down are
     * positive. The unit is a pixel at a display scale of 1.
     */
    Vector2f mouseMotion(Vector2f dest);

    /**
     * Fills {@code dest} with how many notches the wheel turned since the frame before, and returns it. Turning it away
     * from the user gives a positive y.
     */
    Vector2f scroll(Vector2f dest);

    /** The text typed since the frame before, in the user's layout and with key repeat. */
    String typedText();

    /**
     * The payloads of the commands with a name that were {@linkplain InputFeed#send sent} since the frame before,
     * oldest first.
     */
    List<Data> commands(String name);

    /** The gamepad in a slot from 0 to {@link #GAMEPADS} - 1. The object stays valid, so it can be kept. */
    Gamepad gamepad(int slot);
}
