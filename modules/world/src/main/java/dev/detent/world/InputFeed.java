package dev.detent.world;

import dev.detent.plugin.Data;

/**
 * The service through which a window, a replay or a test sends input. Events show in {@link Input} in the next frame,
 * or in this one if a frame-start hook sends them. Pressing a button that is already down, or releasing one that is up,
 * does nothing. Numbers must be finite. During a replay, frames get the recorded input, and these events reach only the
 * presentations. Only the SDK implements it. Safe on any thread.
 */
public interface InputFeed {
    /** A key or a mouse button goes down. */
    void press(Button button);

    /** A key or a mouse button comes up. */
    void release(Button button);

    /** All keys and mouse buttons come up, as when a window loses the focus. */
    void releaseAll();

    /** Sets {@link Input#cursor}. */
    void placeCursor(float x, float y);

    /** Adds to {@link Input#mouseMotion}. */
    void moveMouse(float right, float down);

    /** Adds to {@link Input#scroll}. */
    void scroll(float x, float y);

    /** Adds to {@link Input#typedText}. */
    void type(String text);

    /**
     * Adds to {@link Input#commands}. This is how another thread, or a presentation, hands something to the game so
     * that a recording holds it: a loaded file's content, a server's answer or a choice in a menu.
     *
     * @param payload may be absent
     * @throws IllegalArgumentException if it has more than 65,536 values and characters, or 32 levels of nesting
     */
    void send(String name, Data payload);

    /** A gamepad's button goes down. Any button or axis event for a slot also marks it as connected. */
    void press(int slot, GamepadButton button);

    /** A gamepad's button comes up. */
    void release(int slot, GamepadButton button);

    /** A stick or a trigger moves. The value is clamped to the range of the axis. */
    void moveAxis(int slot, GamepadAxis axis, float value);

    /** A gamepad leaves its slot: its buttons come up and its axes return to 0. */
    void disconnect(int slot);
}
