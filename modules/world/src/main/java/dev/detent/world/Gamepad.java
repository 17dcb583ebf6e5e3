package dev.detent.world;

/**
 * The state of one gamepad slot in this frame. In an empty slot, all buttons are up and all axes are 0. Only the SDK
 * implements it. Its threading is that of {@link Input}: use it on the game thread or in an any-thread function.
 */
public interface Gamepad extends Buttons<GamepadButton> {
    /** Whether a gamepad is in the slot. */
    boolean isConnected();

    /** The position of a stick or trigger, with no dead zone. */
    float axis(GamepadAxis axis);
}
